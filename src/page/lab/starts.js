// The dialog "Start from": the starters, and the earlier drafts.
import {openDialog} from '../dialogs.js';
import {element, make} from '../elements.js';

/** @typedef {import('../compiler/worker.js').Source} Source */

/** `asset` names a file of assets/starters/. */
const STARTERS = [
  {asset: 'move_box', name: 'mine.c', title: 'Floats', detail: 'SDL_FRect, float dx and dy'},
  {asset: 'ints', name: 'mine.c', title: 'Whole pixels', detail: 'SDL_Rect, int dx and dy'},
  {asset: 'velocity', name: 'mine.c', title: 'A bouncing ball', detail: 'SDL_FRect, SDL_FPoint *velocity'},
  {asset: 'int_velocity', name: 'mine.c', title: 'A bouncing ball in whole pixels', detail: 'SDL_Rect, SDL_Point *velocity'},
  {asset: 'cpp', name: 'mine.cpp', title: 'C++', detail: 'SDL_FRect, float dx and dy'},
];

/** @param {import('../program.js').Program} program */
export const startersOf = (program) => STARTERS.map((starter) => ({...starter, text: String(program.text('starter', starter.asset))}));

/**
 * @param {{title: string, detail: string}} words
 * @param {() => void} action
 */
function choice({title, detail}, action) {
  return Object.assign(make('button', '', make('span', '', title), ' ', make('span', 'detail', detail)), {onclick: action});
}

/**
 * The drafts that are worth going back to.
 * @param {import('./lab.js').Lab} lab
 */
export function earlierDrafts(lab) {
  const seen = [lab.draft(), ...startersOf(lab.display.program)];
  return lab.drafts.all().filter((draft) => !seen.some(({name, text}) => name === draft.name && text === draft.text) && seen.push(draft));
}

/** @param {import('./lab.js').Lab} lab */
export function offerStarts(lab) {
  const [dialog, forget] = [element('dialog', 'starts'), element('button', 'forget-drafts')];
  const taking = (/** @type {Source} */ source) => () => {
    dialog.close();
    lab.replace(source);
  };
  const drafts = earlierDrafts(lab);
  element('div', 'starters').replaceChildren(...startersOf(lab.display.program).map((starter) => choice(starter, taking(starter))));
  element('div', 'drafts').replaceChildren(...drafts.map((draft) => {
    const time = new Date(draft.at).toLocaleString('en-GB', {dateStyle: 'medium', timeStyle: 'medium'});
    const lines = draft.text.trimEnd().split('\n').length;
    return choice({title: draft.name, detail: `${time}, ${lines} line${lines === 1 ? '' : 's'}`}, taking(draft));
  }));
  element('section', 'earlier').hidden = drafts.length === 0;
  forget.textContent = 'Delete the earlier drafts…';
  forget.onclick = () => {
    forget.textContent = 'Press again to delete them for good';
    forget.onclick = (event) => {
      // The second half of a double click is no second thought.
      if (event.detail < 2) {
        lab.deleteEarlierDrafts();
        dialog.close();
      }
    };
  };
  openDialog(dialog);
}
