// This module has what a student can do in the lab, and the students' files that the tests try there.
import assert from 'node:assert/strict';
import {readFileSync, readdirSync} from 'node:fs';
import {native} from './native.mjs';
import {eventually} from './visit.mjs';

/**
 * A Case is a student's file. The report on it must contain `words`.
 * @typedef {{name: string, text: string, words?: string}} Case
 */

const FOLDER = new URL('../students/', import.meta.url);
const STARTERS = new URL('../../../assets/starters/', import.meta.url);

/** Only a failing test waits this long. The first Run loads the compiler, on a machine that may be busy. */
export const RUN_PATIENCE_MS = 240000;

/** @type {(name: string, folder?: URL) => string} */
const read = (name, folder = FOLDER) => readFileSync(new URL(name, folder), 'utf8');

export const STARTER = read('move_box.c', STARTERS);

/**
 * Returns the starter with that code added at the start of move_box.
 * @param {string} code
 */
export const starterWith = (code) => STARTER.replace('const SDL_FRect old = *box;', (line) => `${line} ${code}`);

/** FLUSH is the starter as a student brings it to level 5. */
export const FLUSH = STARTER.replace(/wall = (wall_hit.*);\n {2}if \(wall != NULL\)/g, 'while ((wall = $1))')
  .replace('= old.x;', '= dx > 0 ? wall->x - box->w : wall->x + wall->w;')
  .replace('= old.y;', '= dy > 0 ? wall->y - box->h : wall->y + wall->h;');

/** IN_STEPS is at level 6. */
export const IN_STEPS = `${FLUSH.replace('void move_box', 'static void step')}
void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int n) {
  const int parts = 1 + (int)fmaxf(fabsf(dx), fabsf(dy));
  for (int i = 0; i < parts; i++) step(box, dx / parts, dy / parts, walls, n);
}`;

/** starterWith adds its code to the line with this number. */
export const ADDED_LINE = STARTER.split('\n').findIndex((line) => line.includes('SDL_FRect old')) + 1;

/**
 * Returns the cases in a file of tests/students/, each with prelude.h in front of its code.
 * @param {string} list
 * @returns {Case[]}
 */
export function casesIn(list) {
  return read(list).split(/^== /m).slice(1).map((part) => {
    const [, name, words, code] = /^(\S+) (.*)\n([^]*)/.exec(part);
    return {name, words, text: read('prelude.h') + code};
  });
}

/** Returns the cases of alike.txt. If a case has `mayLack`, some compiler gives it no level. */
export function alikeCases() {
  const [front, ...parts] = read('alike.txt').split(/^--\n/m)[1].split(/^== /m);
  return parts.map((part) => {
    const [, name, level, mayLack, words, code] = /^(\S+) (\d)(\??) ?(.*)\n([^]*)/.exec(part);
    return {name, text: front + code, words: words || `Level ${level} of 6`, mayLack: mayLack !== ''};
  });
}

/**
 * CASES has a function for each group of cases, which returns the group. The page compiles only one file, so the cases'
 * headers are pasted in.
 * @type {Record<string, (visit: import('./visit.mjs').Visit) => Case[]>}
 */
export const CASES = {
  'examples': () => readdirSync(FOLDER).filter((name) => name.endsWith('.c'))
    .map((name) => ({name, text: read(name).replace(/^#include "(.*)"/m, (_, header) => read(header).replace('#pragma once', ''))})),
  'beginners': () => casesIn('beginners.txt').map(({name, text, words}) => ({name: `${name}.c`, text, words: `Level ${words[0]} of 6`})),
  'mistakes': () => casesIn('mistakes.txt'),
  'files that meet the compiler and the system': () => alikeCases().filter(({mayLack}) => !mayLack),
  'starters and answers': (visit) => [
    ...readdirSync(STARTERS).filter((name) => !name.startsWith('.')).map((name) => ({name, text: read(name, STARTERS), words: 'Level 1 of 6'})),
    ...native(visit, 'methods').match(/^\S+/gm).map((method) => ({name: `${method}.c`, text: native(visit, 'show', method)})),
  ],
};

/** A Student works in the lab during a visit to the page. */
export class Student {
  /** @param {import('./visit.mjs').Visit} visit */
  constructor(visit) {
    this.visit = visit;
  }

  /**
   * Opens the page and its lab, and returns the Student who works there.
   * @param {import('./visit.mjs').Visit} visit
   */
  static async at(visit, fragment = '') {
    const student = new Student(visit);
    await visit.open(fragment);
    await student.edit();
    return student;
  }

  box() {
    return this.visit.frame.getByRole('textbox', {name: 'Your code'});
  }

  async edit() {
    await this.visit.tap(...await this.visit.button('Edit code').isVisible() ? [] : [/^More/], 'Edit code');
    await this.box().waitFor();
  }

  /** Waits until the page has got the compiler ready, or has given that up. Only the tab's storage tells of this. */
  async letCompilerPrepare() {
    const hasEnded = () => {
      const lab = Object.keys(sessionStorage).filter((key) => key.endsWith(' lab'));
      return lab.some((key) => /"isPreparing":false/.test(sessionStorage[key]));
    };
    await this.visit.frame.waitForFunction(hasEnded, null, {timeout: RUN_PATIENCE_MS});
  }

  /**
   * Pastes the text over all that is in the editor. A name, if given, becomes the file's name.
   * @type {(text: string, name?: string) => Promise<void>}
   */
  async write(text, name) {
    if (name !== undefined) {
      await this.visit.frame.getByRole('textbox', {name: 'File name'}).fill(name);
    }
    await this.box().focus();
    await this.visit.press('Control+a');
    await this.box().evaluate((box, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      box.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true, cancelable: true}));
    }, text);
  }

  /** Returns all the code in the editor. It downloads it, because the editor has elements only for visible lines. */
  async code() {
    return readFileSync(await this.visit.download(() => this.visit.tap('Download')), 'utf8');
  }

  /** @param {string} text */
  hasCode(text) {
    return eventually(async () => assert.equal(await this.code(), text));
  }

  /**
   * Waits until Run has finished, and returns the text under the levels.
   * @returns {Promise<string>}
   */
  async outcome() {
    await this.visit.frame.locator('#work').waitFor({state: 'hidden', timeout: RUN_PATIENCE_MS});
    return this.visit.frame.innerText('#results');
  }

  /**
   * Writes the text, if one is given, and presses Run. Returns the text that then stands under the levels.
   * @type {(text?: string, name?: string) => Promise<string>}
   */
  async run(text, name) {
    if (text !== undefined) {
      await this.write(text, name);
    }
    await this.visit.tap('Run');
    return this.outcome();
  }

  /** Returns the label of each level's button, such as "1 Stop: passed". */
  ticks() {
    return this.visit.frame.locator('#levels button').evaluateAll((buttons) => buttons.map((button) => button.ariaLabel));
  }

  /** @type {(selector: string, pattern: RegExp) => Promise<void>} */
  sees(selector, pattern) {
    return eventually(async () => assert.match(await this.visit.frame.innerText(selector), pattern));
  }
}
