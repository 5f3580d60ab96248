// One visit to the page: what a user can do there, and what they can see.
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import {setTimeout as pause} from 'node:timers/promises';
import {started} from './browser.mjs';

/** Only a failing test waits this long. */
export const PATIENCE_MS = 30000;

/**
 * Tries until the check throws nothing.
 * @param {() => unknown} check
 */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await pause(30)) {
    try {
      return await check();
    } catch {
      // The last try, below, reports it.
    }
  }
  return check();
}

export class Visit {
  /**
   * @param {import('playwright-core').Page} page
   * @param {{address: string, scale: number, folder: string, program: string}} setting The folder is the test's own.
   */
  constructor(page, {address, scale, folder, program}) {
    Object.assign(this, {page, address, scale, folder, program});
  }

  /** Loads the page afresh. */
  async open(fragment = '') {
    await this.page.goto('about:blank');
    await this.page.goto(this.address + fragment);
    await started(this.page);
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  /** @param {RegExp} pattern For the live region. */
  says(pattern) {
    return eventually(async () => assert.match(await this.page.textContent('[aria-live]'), pattern));
  }

  /** @param {RegExp} pattern */
  isTitled(pattern) {
    return eventually(async () => assert.match(await this.page.title(), pattern));
  }

  link() {
    return this.page.evaluate(() => hitstep.program.ask('link'));
  }

  /** The buttons drawn on the canvas, in the page's coordinates. */
  async buttons() {
    const canvas = await this.page.locator('canvas').boundingBox();
    const lines = await this.page.evaluate(() => hitstep.program.ask('buttons'));
    return lines.trim().split('\n').map((line) => line.split(',')).map(([key, ...pixels]) => {
      const [x, y, width, height] = pixels.map((number) => number / this.scale);
      return {key, x: canvas.x + x, y: canvas.y + y, width, height};
    });
  }

  /** @param {string[]} keys Of the buttons. */
  async tap(...keys) {
    for (const key of keys) {
      const button = (await this.buttons()).find((candidate) => candidate.key === key);
      await this.page.touchscreen.tap(button.x + button.width / 2, button.y + button.height / 2);
    }
  }

  /** @param {{x: number, y: number}[][]} steps Where the fingers are, from touching to lifting. */
  async swipe(...steps) {
    const input = await this.page.context().newCDPSession(this.page);
    for (const [i, fingers] of steps.entries()) {
      await input.send('Input.dispatchTouchEvent', {type: i === 0 ? 'touchStart' : 'touchMove', touchPoints: fingers.map((at, id) => ({...at, id}))});
    }
    await input.send('Input.dispatchTouchEvent', {type: 'touchEnd', touchPoints: []});
  }

  /**
   * @param {() => Promise<unknown>} action
   * @returns {Promise<string>} The path of what it downloaded.
   */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    const path = join(this.folder, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** @param {string[]} paths */
  async drop(...paths) {
    const files = paths.map((path) => [basename(path), readFileSync(path, 'base64')]);
    const dataTransfer = await this.page.evaluateHandle((contents) => {
      const transfer = new DataTransfer();
      contents.forEach(([name, base64]) => transfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name)));
      return transfer;
    }, files);
    await this.page.dispatchEvent('canvas', 'drop', {dataTransfer});
  }

  /** @param {string[]} paths */
  async choose(...paths) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.page.click('#open')]);
    await chooser.setFiles(paths);
  }

  async copyLink() {
    await this.page.click('#link');
    await this.says(/The link is copied/);
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** @param {number} count Of the display's pictures. */
  letPicturesPass(count) {
    return this.page.evaluate(async (pictures) => {
      for (let i = 0; i < pictures; i++) {
        await new Promise(requestAnimationFrame);
      }
    }, count);
  }

  /** Whether the browser would ask before leaving. */
  async asksBeforeLeaving() {
    let asked = false;
    const answer = (dialog) => {
      asked = dialog.type() === 'beforeunload';
      dialog.accept();
    };
    this.page.on('dialog', answer);
    await this.page.goto('about:blank');
    this.page.off('dialog', answer);
    return asked;
  }
}
