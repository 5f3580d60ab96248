// Runs the lab's dialog "Start from". It offers the starters, which are files for a student to begin with, and the
// student's earlier drafts.
import {openDialog} from '../dialogs.js';
import {element, make} from '../elements.js';
import {isSameFile, whose} from './drafts.js';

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
  {asset: 'sdl3', name: 'mine.c', title: 'SDL3', detail: 'SDL3/SDL.h, SDL_FRect, float dx and dy'},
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
 * Returns whose a draft is, when it was saved and how long it is, as in "Your own · 3 Feb 2026, 14:05 · 40 lines".
 * @param {SavedDraft} draft
 */
export function describeDraft(draft) {
  const time = new Date(draft.at).toLocaleString('en-GB', {dateStyle: 'medium', timeStyle: 'short'});
  const lines = draft.text.trimEnd().split('\n').length;
  const length = `${lines} line${lines === 1 ? '' : 's'}`;
  return `${whose(draft)} · ${time} · ${length}${draft.downloaded ? ' · downloaded' : ''}`;
}

/** @param {CodeFile} file */
const linesOf = ({text}) => text.split('\n').map((line) => line.trim()).filter((line) => line !== '');

/**
 * Returns a function that gives the line by which a draft is best told from the others. That is the first of its lines
 * that no starter has and the fewest files share, or '' if it has only a starter's lines.
 * @param {CodeFile[]} files These are all the files that the user may mix up.
 * @param {CodeFile[]} starters
 * @returns {(draft: CodeFile) => string}
 */
function tellingLines(files, starters) {
  const given = new Set(starters.flatMap(linesOf));
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const line of files.flatMap((file) => [...new Set(linesOf(file))])) {
    counts.set(line, (counts.get(line) ?? 0) + 1);
  }
  const countOf = (/** @type {string} */ line) => counts.get(line) ?? Infinity;
  /** @type {(best: string, line: string) => string} */
  const rarer = (best, line) => (countOf(line) < countOf(best) ? line : best);
  return (draft) => linesOf(draft).filter((line) => !given.has(line)).reduce(rarer, '');
}

/**
 * Returns a button that closes the dialog and puts a file into the editor.
 * @param {Lab} lab
 * @param {CodeFile} source
 * @param {string} title
 * @param {string} detail
 * @param {string} [line] The button also shows this line of the file.
 */
function makeChoice(lab, source, title, detail, line = '') {
  const button = make('button', '', make('span', '', title), ' ', make('span', 'detail', detail));
  if (line !== '') {
    button.append(' ', make('code', '', line));
  }
  button.onclick = () => {
    element('dialog', 'starts').close();
    lab.replace(source);
  };
  return button;
}

/**
 * Fills the dialog and opens it.
 * @param {Lab} lab
 */
export function offerStarts(lab) {
  const starters = startersOf(lab.display.program);
  const drafts = earlierDrafts(lab);
  const lineOf = tellingLines([lab.draft(), ...drafts], starters);
  const starterButtons = starters.map((starter) => makeChoice(lab, starter, starter.title, starter.detail));
  const draftButtons = drafts.map((draft) => makeChoice(lab, draft, draft.name, describeDraft(draft), lineOf(draft)));
  element('div', 'starters').replaceChildren(...starterButtons);
  element('div', 'drafts').replaceChildren(...draftButtons);
  element('section', 'earlier').hidden = drafts.length === 0;
  openDialog(element('dialog', 'starts'));
}
