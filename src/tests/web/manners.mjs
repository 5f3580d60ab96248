// How the page gets on with the browser and the device.
import assert from 'node:assert/strict';
import {started} from './browser.mjs';
import {eventually} from './visit.mjs';

/** @typedef {import('./visit.mjs').Visit} Visit */

const PAUSED = '#scene=thin-wall&frame=8';
/** The least that WCAG 2.2 allows a target, in CSS pixels. */
const SMALLEST_BUTTON = 24;

/** @param {Visit} visit */
async function assertButtonsFit(visit) {
  const {width, height} = visit.page.viewportSize();
  const tools = await Promise.all((await visit.page.locator('nav button').all()).map((button) => button.boundingBox()));
  for (const box of [...tools, ...await visit.buttons()]) {
    assert.ok(Math.min(box.width, box.height) >= SMALLEST_BUTTON, `too small: ${JSON.stringify(box)}`);
    assert.ok(box.x + box.width <= width + 0.5 && box.y + box.height <= height + 0.5, `off the screen: ${JSON.stringify(box)}`);
  }
}

/** @type {import('./run.mjs').Tests} */
export const MANNERS_TESTS = {
  async 'the browser keeps its keys, and Esc then Tab leaves the canvas'(visit) {
    await visit.open();
    // Made-up events, since the real ones would reload or close the page.
    const prevents = (key) => visit.page.locator('canvas').evaluate(
      (canvas, init) => !canvas.dispatchEvent(new KeyboardEvent('keydown', {...init, cancelable: true, bubbles: true})), key);
    const chords = [...'rtfwlp+-0', 'Tab', 'PageDown'].flatMap((key) => [{key, ctrlKey: true}, {key, metaKey: true}]);
    for (const key of [...chords, {key: 'F5'}, {key: 'F11'}, {key: 'F12'}, {key: 'ArrowLeft', altKey: true}]) {
      assert.equal(await prevents(key), false, JSON.stringify(key));
    }
    assert.equal(await prevents({key: 'ArrowRight'}), true);
    const focused = () => visit.page.evaluate(() => document.activeElement.tagName);
    await visit.press('Tab');
    await visit.isTitled(/^(?!Thin wall)/);
    assert.equal(await focused(), 'CANVAS');
    await visit.press('Escape', 'Tab');
    assert.notEqual(await focused(), 'CANVAS');
    await visit.page.focus('canvas');
    await visit.press('Escape', 'Shift+Tab');
    assert.equal(await focused(), 'BUTTON');
  },

  async 'a phone works held either way'(visit) {
    await visit.open('#scene=thin-wall&frame=0');
    for (const [width, height, frame] of [[390, 750, 1], [844, 340, 2], [320, 568, 3]]) {
      await visit.page.setViewportSize({width, height});
      await eventually(() => assertButtonsFit(visit));
      await visit.letPicturesPass(3);
      await visit.tap('Right');
      await visit.isTitled(new RegExp(`frame ${frame},`));
    }
  },

  async 'it works in a frame that allows neither full screen nor the clipboard'(visit) {
    await visit.page.goto(visit.address.replace('hitstep.html', 'course.html'));
    const frame = visit.page.frames()[1];
    await started(frame);
    assert.notEqual(await visit.page.evaluate(() => document.activeElement.tagName), 'IFRAME');
    await frame.click('canvas', {position: {x: 3, y: 3}});
    await visit.press('ArrowRight');
    await frame.getByText('Speed 12, frame 9').waitFor();
    await visit.press('f');
    await frame.getByText('does not allow full screen').waitFor();
    await frame.click('#link');
    await frame.locator('dialog').waitFor();
    assert.equal(await frame.inputValue('#address'), `${visit.address}#scene=thin-wall&frame=9`);
  },

  async 'two fingers and the wheel zoom'(visit) {
    await visit.open(PAUSED);
    await visit.swipe(...[20, 40, 80].map((reach) => [{x: 200 - reach, y: 260}, {x: 200 + reach, y: 260}]));
    await eventually(async () => assert.match(await visit.link(), /camera=/));
    await visit.press('0');
    assert.equal(await visit.link(), PAUSED);
    await visit.page.mouse.move(200, 260);
    await visit.page.mouse.wheel(0, -200);
    await eventually(async () => assert.match(await visit.link(), /camera=/));
  },

  async 'full screen comes by the button, keeps the live region, and goes by F'(visit) {
    await visit.open(PAUSED);
    await visit.page.click('#fullscreen');
    await visit.page.waitForFunction(() => document.fullscreenElement?.querySelector('[aria-live]') && hitstep.canvas.height === innerHeight * devicePixelRatio);
    await visit.press('f');
    await visit.page.waitForFunction(() => document.fullscreenElement === null && hitstep.canvas.height < innerHeight * devicePixelRatio);
  },

  async 'the live region keeps the answer to a question back'(visit) {
    await visit.open(PAUSED);
    await visit.press('p');
    await visit.isTitled(/predict/);
    assert.doesNotMatch(await visit.page.textContent('[aria-live]'), /x = 116/);
    await visit.press('ArrowRight');
    await visit.says(/x = 116/);
  },

  async 'a page that is loading, or cannot run, says so'(visit) {
    await visit.page.addInitScript(() => {
      WebAssembly.instantiate = () => new Promise((_, reject) => Object.assign(window, {reject}));
    });
    await visit.page.goto(visit.address);
    await visit.page.waitForFunction(() => 'reject' in window);
    await visit.page.getByText('Loading hitstep').waitFor();
    await visit.page.evaluate(() => window.reject(new Error('out of memory')));
    await visit.page.getByText(/cannot run here.*out of memory/).waitFor();
    const context = await visit.page.context().browser().newContext({javaScriptEnabled: false});
    const scriptless = await context.newPage();
    await scriptless.goto(visit.address);
    assert.match(await scriptless.innerText('#status'), /JavaScript switched off/);
    await context.close();
  },

  async 'nothing is drawn while paused'(visit) {
    await visit.open(PAUSED);
    await visit.page.waitForFunction(() => !hitstep.waiting);
    const pictures = await visit.page.evaluateHandle(() => {
      const seen = [];
      hitstep.context.putImageData = () => seen.push(0);
      return seen;
    });
    await visit.letPicturesPass(30);
    assert.equal((await pictures.jsonValue()).length, 0);
    await visit.press('ArrowRight');
    await eventually(async () => assert.notEqual((await pictures.jsonValue()).length, 0));
  },
};
