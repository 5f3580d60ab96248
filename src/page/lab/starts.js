// Runs the lab's dialog "Start from". It offers the starters, which are files for a student to begin with, and the
// student's earlier drafts.
import {openDialog} from '../dialogs.js';
import {element, make} from '../elements.js';
import {isSameFile} from './drafts.js';

/**
 * @typedef {import('../compiler/worker.js').CodeFile} CodeFile
 * @typedef {import('./drafts.js').SavedDraft} SavedDraft
 * @typedef {import('./lab.js').Lab} Lab
 */

/** `asset` names a file of assets/starters/, and `name` is what the editor calls it. The first is the default. */
const STARTERS = [
  {asset: 'move_box', name: 'mine.c', title: 'Floats', detail: 'SDL_FRect, float dx and dy'},
  {asset: 'ints', name: 'mine.c', title: 'Whole pixels', detail: 'SDL_Rect, int dx and dy'},
  {asset: 'velocity', name: 'mine.c', title: 'A bouncing ball', detail: 'SDL_FRect, SDL_FPoint *velocity'},
  {
    asset: 'int_velocity',
    name: 'mine.c',
    title: 'A bouncing ball in whole pixels',
    detail: 'SDL_Rect, SDL_Point *velocity',
  },
  {asset: 'cpp', name: 'mine.cpp', title: 'C++', detail: 'SDL_FRect, float dx and dy'},
];

/**
 * Returns the starters, each with its `text`, which is built into the program.
 * @param {import('../program.js').Program} program
 */
export function startersOf(program) {
  return STARTERS.map((starter) => ({...starter, text: String(program.text('starter', starter.asset))}));
}

/**
 * Returns the drafts that are worth going back to, newest first. A draft is left out if it is the same as the
 * editor's, as a starter or as a newer draft.
 * @param {Lab} lab
 */
export function earlierDrafts(lab) {
  /** @type {CodeFile[]} */
  const seen = [lab.draft(), ...startersOf(lab.display.program)];
  const earlier = [];
  for (const draft of lab.drafts.all()) {
    if (!seen.some((other) => isSameFile(other, draft))) {
      seen.push(draft);
      earlier.push(draft);
    }
  }
  return earlier;
}

/**
 * Returns when a draft was saved and how long it is, as in "3 Feb 2026, 14:05:09, 40 lines".
 * @param {SavedDraft} draft
 */
function describeDraft(draft) {
  const time = new Date(draft.at).toLocaleString('en-GB', {dateStyle: 'medium', timeStyle: 'medium'});
  const lines = draft.text.trimEnd().split('\n').length;
  return `${time}, ${lines} line${lines === 1 ? '' : 's'}`;
}

/**
 * Returns a button that closes the dialog and puts a file into the editor.
 * @param {Lab} lab
 * @param {CodeFile} source
 * @param {string} title
 * @param {string} detail
 */
function makeChoice(lab, source, title, detail) {
  const button = make('button', '', make('span', '', title), ' ', make('span', 'detail', detail));
  button.onclick = () => {
    element('dialog', 'starts').close();
    lab.replace(source);
  };
  return button;
}

/**
 * Resets the button that deletes the earlier drafts, so that it takes two presses.
 * @param {Lab} lab
 */
function resetDeleteButton(lab) {
  const button = element('button', 'forget-drafts');
  button.textContent = 'Delete the earlier drafts…';
  button.onclick = () => {
    button.textContent = 'Press again to delete them for good';
    button.onclick = (event) => {
      // The second half of a double click does not count as a confirmation.
      if (event.detail < 2) {
        lab.deleteEarlierDrafts();
        element('dialog', 'starts').close();
      }
    };
  };
}

/**
 * Fills the dialog and opens it.
 * @param {Lab} lab
 */
export function offerStarts(lab) {
  const starters = startersOf(lab.display.program);
  const drafts = earlierDrafts(lab);
  const starterButtons = starters.map((starter) => makeChoice(lab, starter, starter.title, starter.detail));
  const draftButtons = drafts.map((draft) => makeChoice(lab, draft, draft.name, describeDraft(draft)));
  element('div', 'starters').replaceChildren(...starterButtons);
  element('div', 'drafts').replaceChildren(...draftButtons);
  element('section', 'earlier').hidden = drafts.length === 0;
  resetDeleteButton(lab);
  openDialog(element('dialog', 'starts'));
}
