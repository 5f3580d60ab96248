// The native build, which the page must agree with.
import assert from 'node:assert/strict';
import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import {mkdtempSync, readdirSync} from 'node:fs';
import {join} from 'node:path';
import {eventually} from './visit.mjs';

/** @typedef {import('./visit.mjs').Visit} Visit */

/**
 * @param {Visit} visit
 * @param {string[]} words
 */
export function native(visit, ...words) {
  return execFileSync(visit.program, words, {cwd: visit.folder, encoding: 'utf8', maxBuffer: Infinity});
}

/**
 * @param {string} path
 * @param {string[]} steps What ImageMagick is to do to it first.
 */
function pixelsOf(path, ...steps) {
  return execFileSync('convert', [path, ...steps, '-alpha', 'off', '-depth', '8', 'ppm:-'], {maxBuffer: Infinity, stdio: 'pipe'});
}

/**
 * @param {string} path
 * @param {string} other
 * @param {string[]} steps For both.
 */
function assertSamePixels(path, other, ...steps) {
  assert.ok(pixelsOf(path, ...steps).equals(pixelsOf(other, ...steps)), `${path} differs from ${other}`);
}

/**
 * @param {Visit} visit
 * @param {string} path A PNG from the page.
 * @param {string[]} words The scene and options that it should show.
 */
export function assertIsNativeShot(visit, path, ...words) {
  const expected = join(mkdtempSync(join(visit.folder, 'shot-')), 'native.png');
  native(visit, 'shot', ...words, '-o', expected);
  assertSamePixels(path, expected);
}

/**
 * Compares what the browser shows in the canvas's area with that part of the native window, whose every picture
 * SDL's dummy driver saves.
 * @param {Visit} visit
 * @param {string} link
 * @param {string} size The window's.
 * @param {string} part Its size less the bar.
 */
export async function assertIsNativeWindow(visit, link, size, part) {
  const folder = mkdtempSync(join(visit.folder, 'window-'));
  const env = {...process.env, SDL_VIDEODRIVER: 'dummy', SDL_VIDEO_DUMMY_SAVE_FRAMES: '1'};
  const window = spawn(visit.program, [link, '--size', size], {cwd: folder, env, stdio: 'ignore'});
  const ended = once(window, 'exit');
  const path = join(visit.folder, 'canvas.png');
  try {
    await eventually(async () => {
      await visit.page.locator('#lesson').screenshot({path});
      assertSamePixels(path, join(folder, readdirSync(folder).sort().at(-1)), '-crop', `${part}+0+0`, '+repage');
    });
  } finally {
    window.kill('SIGKILL');
    await ended;
  }
}

/** @param {string} path */
export function textOfPdf(path) {
  return execFileSync('pdftotext', [path, '-'], {encoding: 'utf8'});
}
