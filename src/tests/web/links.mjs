// A link is a moment.
import assert from 'node:assert/strict';
import {assertIsNativeShot} from './native.mjs';

/** Links that a class may have been sent. They must go on working: add to them, and change none. */
const STORED = {
  '#scene=thin-wall&speed=48&frame=3': /^Thin wall\. Speed 48, frame 3\.\n.*: Tunnel/,
  '#scene=thin-wall&rect=wall:100,20,10,110&frame=6': /Push to wall edge: Hit\. Tried x = 88.* to x = 76/,
  '#name=mine&ini=%5Bscene%5D%0Atitle%20%3D%20Mine%0Asize%20%3D%20200,100%0A%5Bbody%5D%0Arect%20%3D%200,0,10,10%0Avelocity%20%3D%207,0%0A%5Bwalls%5D%0Aw%20%3D%2020,0,10,50&frame=2':
    /^Mine\. Speed 7, frame 2\.\n.*: Hit\. Tried x = 14/,
  '#scene=collisions&slide=2': /^How a game moves a ball\./,
  '#bullet': /^Bullet/i,
};

/** @type {import('./run.mjs').Tests} */
export const LINK_TESTS = {
  async 'stored links open, also in a page that is running'(visit) {
    await visit.open();
    for (const [link, pattern] of Object.entries(STORED)) {
      await visit.page.goto(visit.address + link);
      await visit.says(pattern);
    }
  },

  async 'a link keeps the view, the step and the theme'(visit) {
    await visit.open('#scene=thin-wall&frame=9');
    await visit.press('m', 'c', 't', 'Shift+ArrowLeft');
    const picture = await visit.download(() => visit.press('s'));
    const link = new URL(await visit.copyLink()).hash;
    assertIsNativeShot(visit, picture, link);
    await visit.open(link);
    assert.equal(await visit.link(), link);
  },

  async 'a link to a slide of text shows that slide'(visit) {
    await visit.open('#scene=collisions&slide=32');
    assert.match(await visit.download(() => visit.page.click('#deck')), /collisions-slides\.pdf$/);
    await visit.open(await visit.link());
    await visit.says(/^Why it fell through\. Each push put/);
  },

  async 'a bad link gets a message and the default scene'(visit) {
    await visit.open('#scene=thin-wal');
    await visit.says(/'thin-wal' is not a built-in scene.*\nThin wall\./);
    await visit.page.goto(`${visit.address}#scene=bounce&frame=2`);
    await visit.says(/frame 2\./);
    await visit.page.goto(`${visit.address}#scene=bounce&speed=fast`);
    await visit.says(/fast.*\nThin wall\./);
  },

  async 'text from a link stays text'(visit) {
    const markup = '<b id="bold">%s</b>';
    await visit.open(`#frame=1&title=${encodeURIComponent(markup)}`);
    await visit.says(/^<b id="bold">%s<\/b>\./);
    await visit.isTitled(/^<b id="bold">%s<\/b>:/);
    assert.equal(await visit.page.locator('#bold').count(), 0);
    await visit.page.goto(`${visit.address}#scene=${encodeURIComponent(markup)}`);
    await visit.says(/'<b id="bold">%s<\/b>' is not/);
    assert.equal(await visit.page.locator('#bold').count(), 0);
  },

  async 'a title in a script that the font lacks gets a warning'(visit) {
    await visit.open(`#frame=1&title=${encodeURIComponent('碰撞')}`);
    await visit.says(/font.*\n碰撞\./);
  },
};
