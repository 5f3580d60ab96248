// What must work from a file and from a server, at both scales.
import assert from 'node:assert/strict';
import {TOOLS_HEIGHT} from './browser.mjs';
import {assertIsNativeShot, assertIsNativeWindow} from './native.mjs';

const BOTH_STOP = /Move back to old position: Hit.*went back to x = 112.*\nPush to wall edge: Hit.*x = 116/;
const BOTH_TUNNEL = /Speed 48, frame 3\.\nMove back to old position: Tunnel.*\nPush to wall edge: Tunnel/;

/** @type {import('./run.mjs').Tests} */
export const CORE_TESTS = {
  async 'the demonstration by key, its picture, and the picture dropped back'(visit) {
    await visit.open();
    await visit.press('Space', 'r', 'n');
    await visit.says(BOTH_STOP);
    await visit.press('ArrowUp', 'ArrowUp', 'ArrowUp');
    await visit.says(BOTH_TUNNEL);
    const picture = await visit.download(() => visit.press('s'));
    assertIsNativeShot(visit, picture, 'thin-wall', '--speed', '48', '--frame', '3');
    await visit.press('ArrowUp');
    await visit.says(/Speed 60.*\n.*: Hit/);
    await visit.drop(picture);
    await visit.says(BOTH_TUNNEL);
  },

  async 'the demonstration by touch, and a link to it with a wall dragged'(visit) {
    await visit.open('#scene=thin-wall&frame=8');
    await visit.tap('Right');
    await visit.says(BOTH_STOP);
    await visit.tap('5');
    await visit.says(BOTH_TUNNEL);
    await visit.tap('2');
    await visit.swipe([{x: 352, y: 270}], [{x: 330, y: 270}], [{x: 300, y: 270}]);
    const address = await visit.copyLink();
    assert.match(address, /hitstep\.html#scene=thin-wall&rect=wall:/);
    const shown = (await visit.page.textContent('[aria-live]')).replace('The link is copied.\n', '');
    await visit.open(new URL(address).hash);
    assert.equal(await visit.page.textContent('[aria-live]'), shown);
    assert.equal(visit.address + await visit.link(), address);
  },

  async 'the canvas fills its area with the pixels of the native window'(visit) {
    const link = `#scene=thin-wall&speed=30&frame=4${visit.address.startsWith('file') ? '' : '&theme=dark'}`;
    await visit.page.setViewportSize({width: 1600, height: 900 + TOOLS_HEIGHT});
    await visit.open(link);
    await assertIsNativeWindow(visit, link, `${1600 * visit.scale}x${900 * visit.scale}`);
  },
};
