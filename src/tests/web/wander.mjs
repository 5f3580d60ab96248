// This module does seeded, random things in the page, as a teacher who prepares a lecture might. Now and then it
// reloads, and checks that this changes nothing. After every action it checks that no old version of a file is shown.
import assert from 'node:assert/strict';
import {write} from './files.mjs';
import {eventually} from './visit.mjs';

/** @typedef {import('./visit.mjs').Visit} Visit */

const KEYS = [
  'PageDown', 'PageDown', 'PageDown', 'PageUp', 'ArrowRight', 'ArrowLeft', 'Shift+ArrowRight', 'ArrowUp', '5', 'n', 'm', 'k',
  'c', 'o', 'p', 't', 'w', 'u', 'l', 'z', 'x', 'Control+z', 'Control+z', 'Control+z', 'q', 'Home',
];

const SLIDES = [
  'scene = own.ini\nspeed = 48\npredict = yes', 'scene = thin-wall\nspeed = 30\ntheme = dark', 'scene = own.ini\nwalk = steps',
  'scene = corner\nwalk = frames 2 to 4\nhide = trail', 'scene = own.ini\nframe = 5\naxes = yes', 'text = Words\ntext = More words',
];

/**
 * Returns a function that gives the same whole numbers from 0 to below `count` for the same seed.
 * @param {number} seed
 */
function randomOf(seed) {
  let state = seed;
  return (/** @type {number} */ count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor(state / 2 ** 32 * count);
  };
}

class Wanderer {
  /** @type {(visit: Visit, seed: number) => void} */
  constructor(visit, seed) {
    this.visit = visit;
    this.random = randomOf(seed);
    this.isFramed = visit.frame !== visit.page;
    /** Each version of the lecture has its number in every title, and each version of its scene in the caption. */
    this.versions = {lecture: 0, scene: 0};
    /** A frame's own link leads to this topic. */
    this.home = '';
    /** These are the names of the actions so far. */
    this.done = [];
  }

  /** Waits until the picture is at rest, and returns all that the user can see or undo. */
  sight() {
    return this.visit.frame.evaluate(async () => {
      do {
        await new Promise(requestAnimationFrame);
      } while (hitstep.state.unsettled || hitstep.waiting);
      const {program, state, canvas, context} = hitstep;
      const pixels = new Uint32Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
      const {link, standing, topic} = program.whereabouts();
      return {
        pixels: pixels.reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) >>> 0, 0),
        speech: state.speech,
        buttons: [...document.querySelectorAll('#bar button')].map((button) => `${button.innerText} ${button.ariaPressed}`),
        link, standing, topic,
        // Where a slide or a lecture was left is noted only when the user goes elsewhere.
        work: program.ask('workspace').split('\npane left\n')[0].replace(/^(left-at|frame|step|predict|probe|x|y) .*\n/gm, ''),
      };
    });
  }

  /** Gives the picture the focus, and takes the mouse off it, since it would draw handles there. */
  async focus() {
    await this.visit.frame.focus('#lesson');
    const bar = await this.visit.frame.locator('#bar').boundingBox();
    await this.visit.page.mouse.move(bar.x + 1, bar.y + bar.height - 1);
  }

  async reload() {
    const before = await this.sight();
    await this.visit.reload();
    await this.focus();
    if (this.isFramed) {
      assert.equal((await this.sight()).topic, this.home);
      // The scene that was in front must still be there, just as it was.
      if (before.topic !== this.home) {
        await this.visit.frame.evaluate((standing) => hitstep.act('return', standing), before.standing);
      }
    }
    const after = await this.sight();
    // Going to a frame's own link may end a lecture's detour, which shows a scene for the first time.
    const comparable = (sight) => ({...sight, work: sight.work.replace(/^shown 1\n/gm, '')});
    assert.deepEqual(comparable(after), comparable(before));
  }

  async choose() {
    await this.visit.press('j');
    if (this.random(2) && await this.visit.button('Scenes').count() > 0) {
      await this.visit.button('Scenes').press('Enter');
    }
    const cards = this.visit.frame.locator('#items button');
    const count = await cards.count();
    // The user's own lecture is among the first cards, and her scenes are the last.
    await cards.nth([this.random(Math.min(count, 6)), count - 1 - this.random(Math.min(count, 2))][this.random(2)]).press('Enter');
    await this.focus();
  }

  /** Drags whatever can be dragged near a random point. Returns false if nothing can. */
  async drag() {
    const canvas = await this.visit.frame.locator('#lesson').boundingBox();
    const spots = await this.visit.frame.evaluate(() => {
      const found = [];
      const {width, height} = hitstep.canvas;
      for (let y = Math.round(height * 0.35); y < height * 0.7; y += 40) {
        for (let x = 60; x < width / 2; x += 24) {
          if (hitstep.program.call('grip_at', x, y, false) > 2) {
            found.push([x / hitstep.density, y / hitstep.density]);
          }
        }
      }
      return found;
    });
    if (spots.length === 0) {
      return false;
    }
    const [x, y] = spots[this.random(spots.length)];
    const {mouse} = this.visit.page;
    await mouse.move(canvas.x + x, canvas.y + y);
    await mouse.down();
    await mouse.move(canvas.x + x - 15 - this.random(30), canvas.y + y, {steps: 2});
    await mouse.up();
    await this.focus();
    return true;
  }

  /** Checks without the workspace's help that a reload keeps a drag as one step of Undo. */
  async dragReloadUndo() {
    const trace = () => this.visit.frame.evaluate(() => hitstep.program.command('trace', hitstep.program.whereabouts().picture, '--frames', '30').output);
    const versions = async () => (await this.sight()).work.match(/^version /gm)?.length ?? 0;
    const [before, count] = [await trace(), await versions()];
    if (await this.drag() && await versions() > count) {
      await this.reload();
      await this.visit.press('Control+z');
      assert.notEqual(before, '');
      assert.equal(await trace(), before);
    }
  }

  /** Edits the lecture, its scene or both, and opens what was edited again. */
  async edit() {
    const {versions, visit} = this;
    const which = versions.scene === 0 ? 0 : this.random(3);
    const paths = [];
    if (which !== 1) {
      const wall = `wall = ${130 + this.random(20)}, 20, 10, 110`;
      paths.push(write(visit, 'own.ini', `[scene]\ntitle = Own\ncaption = Scene ${++versions.scene}\nsize = 260, 150\n[body]\nrect = 16, 63, 24, 24\nvelocity = 12, 0\n[walls]\n${wall}\n`));
    }
    if (which !== 2) {
      versions.lecture++;
      const slides = ['text = First', ...SLIDES.filter(() => this.random(4) > 0)];
      paths.push(write(visit, 'own.lecture', slides.map((slide) => `[slide]\ntitle = Lecture ${versions.lecture}\n${slide}\n`).join('')));
    }
    await visit.drop(...paths);
    const marks = [`caption = Scene ${versions.scene}%0A`, `title = Lecture ${versions.lecture}%0A`];
    await eventually(async () => assert.ok(await visit.frame.evaluate((wanted) => wanted.every((mark) => hitstep.program.ask('workspace').includes(mark)), marks)));
  }

  /** @param {'back' | 'forward'} way */
  async travel(way) {
    const {work} = await this.sight();
    await this.visit.frame.evaluate(async (direction) => {
      // An entry of another document is not the lesson's.
      if (navigation.entries()[navigation.currentEntry.index + (direction === 'back' ? -1 : 1)]?.sameDocument) {
        const arrived = new Promise((resolve) => {
          addEventListener('popstate', resolve, {once: true});
          // An entry that the page adds just now, after its wait for Safari's limit, cancels the journey.
          setTimeout(resolve, 10000);
        });
        history[direction]();
        await arrived;
      }
    }, way);
    const changesOf = (text) => text.match(/^(changed|version|speed|left|right) .*/gm);
    assert.deepEqual(changesOf((await this.sight()).work), changesOf(work), `going ${way} changed a scene`);
  }

  /** Checks that a slide has the lecture's latest title, and that the scene is the latest unless Undo says otherwise. */
  async assertIsLatest() {
    const {speech, topic} = await this.sight();
    if (topic === 'own.lecture') {
      assert.match(speech, new RegExp(`^Lecture ${this.versions.lecture}\\.`, 'm'));
    }
    const isChanged = await this.visit.frame.isVisible('#changed');
    const isOwn = topic.startsWith('own.') && /^Scene \d+/m.test(speech);
    if (isOwn && !isChanged) {
      assert.match(speech, new RegExp(`^Scene ${this.versions.scene}\\b`, 'm'));
    }
  }

  /** Takes one action. */
  async act() {
    const key = KEYS[this.random(KEYS.length)];
    /** Each action has a weight, which says how likely it is. */
    const actions = [
      [44, key, () => this.visit.press(key)],
      [10, 'a choice', () => this.choose()],
      [8, 'a drag', () => this.drag()],
      [3, 'a drag, a reload and Undo', () => this.dragReloadUndo()],
      [9, 'an edit', () => this.edit()],
      [8, 'Back', () => this.travel('back')],
      [5, 'Forward', () => this.travel('forward')],
      [13, 'a reload', () => this.reload()],
    ];
    let lot = this.random(actions.reduce((sum, [weight]) => sum + weight, 0));
    const [, name, action] = actions.find(([weight]) => (lot -= weight) < 0);
    this.done.push(name);
    await action();
  }
}

/**
 * Takes `count` random actions in the page that the visit has open. The visit must prefer reduced motion, so that no run
 * plays while it is compared.
 * @type {(visit: Visit, seed: number, count: number) => Promise<void>}
 */
export async function wander(visit, seed, count) {
  const wanderer = new Wanderer(visit, seed);
  await wanderer.focus();
  wanderer.home = (await wanderer.sight()).topic;
  try {
    for (let i = 0; i < count; i++) {
      await wanderer.act();
      await wanderer.assertIsLatest();
    }
    await wanderer.reload();
  } catch (error) {
    error.stack = `after ${wanderer.done.length} actions, which ended with ${wanderer.done.slice(-12).join(', ')}:\n${error.stack}`;
    throw error;
  }
}
