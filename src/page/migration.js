// Takes over what the page of format 3 left in a tab: its files, and a place for each scene or slide that was changed.
// page_migration.h describes a place. That page also put one into each entry of the history.
import {decode} from './bytes.js';

/**
 * @typedef {object} FormerPlace
 * @property {string} moment
 * @property {string} scenePath
 * @property {string} sceneLink
 * @property {string} lecturePath
 * @property {string} lectureLink
 * @property {number} slide
 * @property {number} press
 * @property {boolean} predicting
 * @property {boolean} changed The user had edited the scene or slide, or chosen another speed or method.
 */

const FORMER_PARTS = ['files', 'changes', 'left'];

/**
 * Goes to a place. With `bringsChanges`, its scene or slide gets the changes that the user had made there.
 * @param {import('./program.js').Program} program
 * @param {FormerPlace} place
 * @param {boolean} bringsChanges
 */
export function visitFormerPlace(program, place, bringsChanges) {
  const {moment, scenePath, sceneLink, lecturePath, lectureLink, slide, press, predicting} = place;
  const fields = [moment, scenePath, sceneLink, lecturePath, lectureLink, slide, press, predicting];
  program.call('visit_former', ...fields, bringsChanges);
}

/**
 * If the visit began in format 3, gives its files and changes to the program, and stores them as a workspace.
 * @param {import('./keeper.js').Keeper} keeper
 * @param {FormerPlace | undefined} current The history's current entry has this place.
 * @returns {{warning: string} | null} The result is null if there was nothing to take over. `warning` says what was
 *   wrong with any of the files, or is ''.
 */
export function migrate(keeper, current) {
  const {storage, display: {program}} = keeper;
  /** @type {Record<string, string>} */
  const files = storage.read('files') ?? {};
  /** @type {Record<string, FormerPlace>} */
  const changes = storage.read('changes') ?? {};
  /** @type {FormerPlace | undefined} */
  const last = current ?? storage.read('left');
  if (storage.stored.workspace !== null || (!last && Object.keys({...files, ...changes}).length === 0)) {
    return null;
  }
  program.openFiles(Object.entries(files).map(([name, base64]) => ({name, bytes: decode(base64)})));
  const {text, isError} = program.state().message;
  Object.values(changes).forEach((place) => visitFormerPlace(program, place, place.changed));
  if (last) {
    // What a link changed in a built-in scene did not count as a change then.
    visitFormerPlace(program, last, last.changed || last.scenePath.startsWith('link '));
  }
  // The old parts go first, because the storage may have no room for both.
  FORMER_PARTS.forEach((part) => storage.remove(part));
  keeper.save();
  return {warning: isError ? text : ''};
}
