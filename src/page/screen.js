// Runs the program: keeps the canvas in line with it, and tells the page's other parts of its state.
import {element} from './elements.js';

/** @typedef {import('./program.js').Program} Program */

/** A 4K screen. More is drawn smaller and stretched, which phones' canvases need. */
const MOST_PIXELS = 3840 * 2160;

/** An input that comes in a stream has come to rest after this many milliseconds. */
const REST_MS = 250;
/** A drive may never stand still, so it counts as resting this often. */
const DRIVE_REST_SECONDS = 2;

export const seconds = () => performance.now() / 1000;

/** Its events: 'picture' after each drawing, 'state' when that has changed, 'rest' when all has come to rest. */
export class Display extends EventTarget {
  /** @param {Program} program */
  constructor(program) {
    super();
    this.program = program;
    this.canvas = element('canvas', 'lesson');
    this.context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext('2d', {alpha: false}));
    this.state = program.state();
    this.stateText = '';
    /** What the program was last told of its size. */
    this.size = '';
    this.density = 1;
    this.timer = 0;
    this.waiting = false;
    this.restTimer = 0;
    this.restedAt = 0;
    /** Something has happened that no 'rest' has told of yet. */
    this.stirred = false;
    new ResizeObserver(() => this.refresh()).observe(this.canvas);
    document.addEventListener('visibilitychange', () => this.refresh());
    // A browser that is short of memory may drop a canvas's pixels.
    for (const [target, type] of /** @type {const} */ ([[this.canvas, 'contextrestored'], [window, 'pageshow']])) {
      target.addEventListener(type, () => {
        this.size = '';
        this.refresh();
      });
    }
    document.addEventListener('fullscreenchange', () => {
      program.set('fullscreen', document.fullscreenElement !== null);
      this.turn();
    });
  }

  /** Asks for a turn at the next picture of the display. */
  refresh() {
    if (!this.waiting) {
      this.waiting = true;
      requestAnimationFrame(() => {
        this.waiting = false;
        this.turn();
      });
    }
  }

  /** Does what is due, draws if anything has changed, and sleeps until more is due. */
  turn() {
    this.fit();
    const wait = this.program.call('update', seconds(), document.hidden);
    this.draw();
    const drivesOn = this.state.driving && wait < DRIVE_REST_SECONDS && seconds() - this.restedAt < DRIVE_REST_SECONDS;
    if (this.stirred && this.restTimer === 0 && !this.state.unsettled && !drivesOn) {
      this.stirred = false;
      this.restedAt = seconds();
      this.dispatchEvent(new Event('rest'));
    }
    clearTimeout(this.timer);
    if (wait < 0.02) {
      this.refresh();
    } else if (wait < Infinity) {
      this.timer = window.setTimeout(() => this.refresh(), wait * 1000);
    }
  }

  fit() {
    const box = this.canvas.getBoundingClientRect();
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (box.width * box.height)));
    const lengths = [box.width, box.height, element('nav', 'bar').getBoundingClientRect().height];
    const [width, height, barHeight] = lengths.map((length) => Math.max(1, Math.round(length * density)));
    if (this.size !== [width, height, barHeight, density].join()) {
      this.size = [width, height, barHeight, density].join();
      this.density = density;
      this.stateText = '';
      Object.assign(this.canvas, {width, height});
      this.program.call('resize', width, height, barHeight, density);
      // The window may move to a display of another scale, and keep its size.
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => this.refresh(), {once: true});
    }
  }

  draw() {
    const {program} = this;
    const address = program.call('draw');
    if (address !== 0) {
      const image = program.image(address, this.canvas);
      const {HEAP32: numbers, _page_next_change: nextChange} = program.module;
      for (let box = nextChange(program.page) / 4; box !== 0; box = nextChange(program.page) / 4) {
        this.context.putImageData(image, 0, 0, numbers[box], numbers[box + 1], numbers[box + 2], numbers[box + 3]);
      }
    }
    const text = program.ask('state');
    if (text !== this.stateText) {
      const before = this.state;
      this.stateText = text;
      this.state = JSON.parse(text);
      // A run that stops by itself changes the title, and a frame that is played does not.
      this.stirred ||= this.state.title !== before.title;
      this.dispatchEvent(new Event('state'));
    }
    if (address !== 0) {
      this.dispatchEvent(new Event('picture'));
    }
  }

  /**
   * @param {string} message
   * @param {boolean} [isError]
   */
  tell(message, isError = false) {
    this.program.call('tell', message, isError);
    this.refresh();
  }

  /**
   * Call it within the event of each key or tap: browsers allow full screen only then.
   * @param {boolean} [streams] It is one of many, as from a held key, a drag or the wheel.
   */
  afterInput(streams = false) {
    this.stirred = true;
    clearTimeout(this.restTimer);
    this.restTimer = streams ? window.setTimeout(() => this.afterInput(), REST_MS) : 0;
    if (streams) {
      this.refresh();
    } else {
      this.turn();
      this.followFullscreen();
    }
  }

  async followFullscreen() {
    try {
      if (this.state.fullscreen !== Boolean(document.fullscreenElement)) {
        await (this.state.fullscreen ? document.documentElement.requestFullscreen() : document.exitFullscreen());
      }
    } catch {
      this.program.set('fullscreen', Boolean(document.fullscreenElement));
      this.tell('The browser does not allow full screen here.');
    }
  }

  /**
   * Calls a function of page.c for the user, and shows the result.
   * @param {string} name
   * @param {(string | number | boolean)[]} values
   */
  act(name, ...values) {
    this.program.call(name, ...values);
    this.afterInput();
  }
}
