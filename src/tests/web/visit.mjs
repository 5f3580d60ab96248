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
export async function eventually(check, patienceMs = PATIENCE_MS) {
  for (const end = Date.now() + patienceMs; Date.now() < end; await pause(30)) {
    try {
      return await check();
    } catch {
      // The last try, below, reports it.
    }
  }
  return check();
}

/** What a browser leaves to a page on these, in CSS pixels, and their scale. */
export const DEVICES = {
  'small phone': [360, 560, 3], 'phone': [390, 664, 3], 'tall phone': [412, 839, 2.625],
  'small phone sideways': [667, 300, 2], 'phone sideways': [750, 342, 3], 'low phone sideways': [802, 293, 3],
  'small tablet': [768, 1024, 2], 'tablet': [820, 1180, 2], 'tablet sideways': [1180, 746, 2],
  'Chromebook': [1366, 657, 1], '4K': [3840, 2160, 1],
};

/** @typedef {{x: number, y: number}} Point */

export class Visit {
  /**
   * @param {import('playwright-core').Page} page On a laptop.
   * @param {{newPage: Function, address: string, scale: number, folder: string, program: string}} setting The folder is the test's own.
   */
  constructor(page, {newPage, address, scale, folder, program}) {
    Object.assign(this, {page, newPage, address, scale, folder, program});
    /** Where the lesson is: the page, or a frame in it. */
    this.frame = page;
    this.byTouch = false;
    this.taps = 0;
  }

  /**
   * Goes on with a device that has only a touch screen.
   * @param {keyof DEVICES} name
   */
  async hold(name) {
    const [width, height, deviceScaleFactor] = DEVICES[name];
    await this.page.context().close();
    this.frame = this.page = await this.newPage({viewport: {width, height}, deviceScaleFactor, hasTouch: true, isMobile: true});
    this.byTouch = true;
  }

  /** @param {string} course A page that has the lesson in a frame. */
  async openIn(course) {
    await this.page.goto(this.address.replace('hitstep.html', course));
    this.frame = this.page.frames()[1];
    await started(this.frame);
  }

  async reload() {
    await this.page.reload();
    this.frame = this.page.frames()[1] ?? this.page;
    await started(this.frame);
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
    return eventually(async () => assert.match(await this.speech(), pattern));
  }

  speech() {
    return this.frame.textContent('#speech[aria-live]');
  }

  /** @param {RegExp} pattern For the message on screen. */
  tells(pattern) {
    return eventually(async () => assert.match(await this.frame.innerText('[role=status]'), pattern));
  }

  /** @param {RegExp} pattern */
  isTitled(pattern) {
    return eventually(async () => assert.match(await this.page.title(), pattern));
  }

  /** The address's fragment. */
  link() {
    return this.frame.evaluate(() => location.hash);
  }

  /** @param {RegExp | string} expected */
  isAt(expected) {
    return eventually(async () => assert[typeof expected === 'string' ? 'equal' : 'match'](await this.link(), expected));
  }

  /** @param {string | RegExp} name Of a button in the open dialog, or else on the page. */
  button(name) {
    return this.frame.locator('dialog[open], body:not(:has(dialog[open]))').getByRole('button', {name, exact: true});
  }

  /**
   * Presses buttons. A finger lands off their centres, and rolls.
   * @param {(string | RegExp)[]} names
   */
  async tap(...names) {
    for (const name of names) {
      if (this.byTouch) {
        await this.button(name).scrollIntoViewIfNeeded();
        const box = await this.button(name).boundingBox();
        const [across, down] = [[-13, 9], [11, -12], [-8, -10], [12, 7]][this.taps++ % 4];
        await this.tapAt({x: box.x + box.width / 2 + across, y: box.y + box.height / 2 + down});
      } else {
        await this.button(name).click();
      }
    }
  }

  /** @param {Point} at */
  async tapAt(at) {
    await this.swipe([at], [{x: at.x + 2, y: at.y - 1}], [{x: at.x + 4, y: at.y - 3}]);
    await this.letPicturesPass(3);
  }

  /**
   * @param {Point} from
   * @param {number} across
   * @param {number} down
   */
  drag(from, across, down) {
    return this.swipe(...[0, 0.2, 0.4, 0.6, 0.8, 1].map((part) => [{x: from.x + across * part, y: from.y + down * part}]));
  }

  /** @param {Point[][]} steps Where the fingers are, from touching to lifting. */
  async swipe(...steps) {
    const input = await this.page.context().newCDPSession(this.page);
    for (const [i, fingers] of steps.entries()) {
      await input.send('Input.dispatchTouchEvent', {type: i === 0 ? 'touchStart' : 'touchMove', touchPoints: fingers.map((at, id) => ({...at, id}))});
    }
    // After more than a tap, they stand still before they lift, or what they scroll would fly on.
    await this.letPicturesPass(steps.length > 3 ? 10 : 0);
    await input.send('Input.dispatchTouchEvent', {type: 'touchEnd', touchPoints: []});
    await input.detach();
  }

  /**
   * Finds the first pane's wall by its colour: the first upright strip of a wall that is lit.
   * @returns {Promise<{left: number, right: number, top: number, bottom: number}>} In the page's coordinates.
   */
  async wall() {
    const canvas = await this.frame.locator('#lesson').boundingBox();
    const [left, right, top, bottom] = await this.frame.evaluate(() => {
      const {width, height} = hitstep.canvas;
      const pixels = new Uint32Array(hitstep.context.getImageData(0, 0, width, height).data.buffer);
      const isWall = (x, y) => (pixels[y * width + x] & 0xFFFFFF) === 0x82D5FB;
      const run = (x, y, across, down) => (isWall(x + across, y + down) ? 1 + run(x + across, y + down, across, down) : 0);
      let [x, y] = [0, 0];
      while (x < width && !(isWall(x, y) && run(x, y, 0, 1) > height / 30)) {
        [x, y] = y + 1 < height ? [x, y + 1] : [x + 1, 0];
      }
      const last = [...Array(Math.floor(Math.min(height / 3, height - y))).keys()].findLast((down) => isWall(x, y + down));
      return [x - 1, x + run(x, y + 3, 1, 0) + 2, y, y + last].map((length) => length / hitstep.density);
    });
    return {left: canvas.x + left, right: canvas.x + right, top: canvas.y + top, bottom: canvas.y + bottom};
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
    await this.page.dispatchEvent('#lesson', 'drop', {dataTransfer});
  }

  /** @param {string[]} paths */
  async choose(...paths) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.tap(/^More/, 'Open')]);
    await chooser.setFiles(paths);
  }

  async copyLink() {
    await this.tap(/^More/, 'Copy link');
    await this.tells(/The link is copied/);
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
