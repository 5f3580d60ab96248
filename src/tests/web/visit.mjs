// This module has what a user can do and see during one visit to the page.
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import {setTimeout as pause} from 'node:timers/promises';
import {started} from './browser.mjs';

/** Only a failing test waits this long. */
export const PATIENCE_MS = 30000;

/** A glide of the panes is over after this long. */
const GLIDE_MS = 333;

/**
 * Repeats the check until it throws nothing, and returns its value. Once the time is up, its error is thrown.
 * @param {() => unknown} check
 */
export async function eventually(check, patienceMs = PATIENCE_MS) {
  for (const end = Date.now() + patienceMs; Date.now() < end; await pause(30)) {
    try {
      return await check();
    } catch {
      // The last try, after the loop, throws the error.
    }
  }
  return check();
}

/**
 * DEVICES gives the width and height that each device's browser leaves to a page, in CSS pixels, and the device's
 * display scale.
 */
export const DEVICES = {
  'small phone': [360, 560, 3], 'phone': [390, 664, 3], 'tall phone': [412, 839, 2.625],
  'small phone sideways': [667, 300, 2], 'phone sideways': [750, 342, 3], 'low phone sideways': [802, 293, 3],
  'small tablet': [768, 1024, 2], 'tablet': [820, 1180, 2], 'tablet sideways': [1180, 746, 2],
  'Chromebook': [1366, 657, 1], '4K': [3840, 2160, 1],
};

/** @typedef {{x: number, y: number}} Point */

/** A Visit is one test's browser tab. Its methods act as a user does, and check what the user gets. */
export class Visit {
  /**
   * @param {import('playwright-core').Page} page The visit starts in this tab, which is on a laptop.
   * @param {{newPage: Function, address: string, courseSite: string, scale: number, folder: string, program: string}} setting
   *   `courseSite` has another origin than `address`, `folder` is the test's own folder, and `program` is the path of the native hitstep.
   */
  constructor(page, {newPage, address, courseSite, scale, folder, program}) {
    Object.assign(this, {page, newPage, address, courseSite, scale, folder, program});
    /** hitstep runs in this frame, which is the tab's own page or an iframe in it. */
    this.frame = page;
    this.byTouch = false;
    this.taps = 0;
  }

  /**
   * Continues the visit in a new tab, on a device that has only a touch screen.
   * @param {keyof DEVICES} name
   */
  async hold(name) {
    const [width, height, deviceScaleFactor] = DEVICES[name];
    await this.page.context().close();
    this.frame = this.page = await this.newPage({viewport: {width, height}, deviceScaleFactor, hasTouch: true, isMobile: true});
    this.byTouch = true;
  }

  /**
   * Opens a page of a course site that has hitstep in an iframe.
   * @param {string} course The course's page has this file name.
   */
  async openIn(course) {
    await this.page.goto(this.address.replace('hitstep.html', course));
    this.frame = this.page.frames()[1];
    await started(this.frame);
  }

  /**
   * Opens a page of a course site of another origin than hitstep's. Only the ports differ, because the tests' private
   * window gives no storage to an iframe of another host. others.mjs tries that.
   * @param {string} course The course's page has this file name.
   * @param {string} fragment The iframe's address has this fragment.
   */
  async openElsewhere(course, fragment) {
    await this.page.goto(`${this.courseSite}${course}?lesson=${encodeURIComponent(this.address + fragment)}`);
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
    this.frame = this.page;
    await started(this.page);
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  /**
   * Waits until the live region, which a screen reader speaks, matches the pattern.
   * @param {RegExp} pattern
   */
  says(pattern) {
    return eventually(async () => assert.match(await this.speech(), pattern));
  }

  speech() {
    return this.frame.textContent('#speech[aria-live]');
  }

  /**
   * Waits until the message on screen matches the pattern.
   * @param {RegExp} pattern
   */
  tells(pattern) {
    return eventually(async () => assert.match(await this.frame.innerText('[role=status]'), pattern));
  }

  /** @param {RegExp} pattern */
  isTitled(pattern) {
    return eventually(async () => assert.match(await this.page.title(), pattern));
  }

  /** Returns the fragment of the page's address, with its "#". */
  link() {
    return this.frame.evaluate(() => location.hash);
  }

  /**
   * Waits until the address's fragment equals the string, or matches the pattern.
   * @param {RegExp | string} expected
   */
  isAt(expected) {
    return eventually(async () => assert[typeof expected === 'string' ? 'equal' : 'match'](await this.link(), expected));
  }

  /**
   * Finds the button of that name in the open dialog, or on the page if no dialog is open.
   * @param {string | RegExp} name
   */
  button(name) {
    return this.frame.locator('dialog[open], body:not(:has(dialog[open]))').getByRole('button', {name, exact: true});
  }

  /**
   * Presses the buttons, one after another. On a touch screen, the finger lands off centre and rolls.
   * @param {(string | RegExp)[]} names
   */
  async tap(...names) {
    for (const name of names) {
      if (this.byTouch) {
        // A tap straight after one that opened or closed a dialog might count as the second half of a double tap.
        await this.frame.locator('.shield').waitFor({state: 'detached'});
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

  /**
   * Touches the screen, moves the fingers, and lifts them.
   * @param {Point[][]} steps Each entry has the position of every finger at one time.
   */
  async swipe(...steps) {
    const input = await this.page.context().newCDPSession(this.page);
    for (const [i, fingers] of steps.entries()) {
      await input.send('Input.dispatchTouchEvent', {type: i === 0 ? 'touchStart' : 'touchMove', touchPoints: fingers.map((at, id) => ({...at, id}))});
    }
    // After anything longer than a tap, the fingers rest before they lift. Otherwise what they scroll would fly on.
    await this.letPicturesPass(steps.length > 3 ? 10 : 0);
    await input.send('Input.dispatchTouchEvent', {type: 'touchEnd', touchPoints: []});
    await input.detach();
  }

  /**
   * Finds the wall in the first pane. It looks for the leftmost upright strip in the colour of a highlighted wall.
   * @returns {Promise<{left: number, right: number, top: number, bottom: number}>} The sides are in the page's
   *   coordinates.
   */
  async wall() {
    await this.letGlideEnd();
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
   * Does the action, and waits for the download that it starts. Returns the path of the downloaded file.
   * @param {() => Promise<unknown>} action
   * @returns {Promise<string>}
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
    const dataTransfer = await this.frame.evaluateHandle((contents) => {
      const transfer = new DataTransfer();
      contents.forEach(([name, base64]) => transfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name)));
      return transfer;
    }, files);
    await this.frame.dispatchEvent('#lesson', 'drop', {dataTransfer});
  }

  /**
   * Pastes the text into whatever has the focus.
   * @param {string} text
   */
  async paste(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.press('Control+v');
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

  /**
   * Waits until the browser has refreshed the display that many times.
   * @param {number} count
   */
  letPicturesPass(count) {
    return this.page.evaluate(async (pictures) => {
      for (let i = 0; i < pictures; i++) {
        await new Promise(requestAnimationFrame);
      }
    }, count);
  }

  /** Waits for as long as the panes may glide to a new framing, and until that has been drawn. */
  async letGlideEnd() {
    await this.letPicturesPass(1);
    await pause(GLIDE_MS);
    await this.letPicturesPass(3);
  }

  /** Leaves the page, and returns whether the browser asked before leaving. */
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
