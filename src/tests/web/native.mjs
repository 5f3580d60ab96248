// These helpers run the native build, and compare the page with it.
import assert from 'node:assert/strict';
import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import {mkdtempSync, readdirSync} from 'node:fs';
import {join} from 'node:path';
import {eventually} from './visit.mjs';

/** @typedef {import('./visit.mjs').Visit} Visit */

/**
 * Runs the native hitstep in the test's folder, and returns what it prints. Throws if the command fails.
 * @param {Visit} visit
 * @param {string[]} words
 */
export function native(visit, ...words) {
  return execFileSync(visit.program, words, {cwd: visit.folder, encoding: 'utf8', maxBuffer: Infinity});
}

/**
 * Returns the pixels of a picture file, in PAM format, which includes their transparency.
 * @param {string} path
 * @param {string[]} steps ImageMagick applies these options to the picture first.
 */
function pixelsOf(path, ...steps) {
  return execFileSync('convert', [path, ...steps, '-alpha', 'set', '-depth', '8', 'pam:-'], {maxBuffer: Infinity, stdio: 'pipe'});
}

/**
 * @param {string} path
 * @param {string} other
 * @param {string[]} steps ImageMagick applies these options to both pictures first.
 */
function assertSamePixels(path, other, ...steps) {
  assert.ok(pixelsOf(path, ...steps).equals(pixelsOf(other, ...steps)), `${path} differs from ${other}`);
}

/**
 * Checks that a PNG from the page has the pixels that the native `hitstep shot` draws.
 * @param {Visit} visit
 * @param {string} path The page's PNG is at this path.
 * @param {string[]} words `hitstep shot` gets this scene and these options.
 */
export function assertIsNativeShot(visit, path, ...words) {
  const expected = join(mkdtempSync(join(visit.folder, 'shot-')), 'native.png');
  native(visit, 'shot', ...words, '-o', expected);
  assertSamePixels(path, expected);
}

/**
 * Compares what the browser shows in the canvas's area with the same part of the native window. SDL's dummy driver
 * saves every picture of that window to a file.
 * @param {Visit} visit
 * @param {string} link
 * @param {string} size The native window has this size, such as "1920x1080".
 * @param {string} part The compared part has this size, which is the window's without its bar.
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
