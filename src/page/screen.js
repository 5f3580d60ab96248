// Runs the page's main loop. It gives the program (hitstep's C code) time to work, copies the program's picture to the
// canvas, and tells the page's other parts when something has changed.
import {element} from './elements.js';

/** @typedef {import('./program.js').Program} Program */

/** The canvas has at most the pixels of a 4K screen, since phones refuse larger ones. Beyond that it is stretched. */
const MOST_PIXELS = 3840 * 2160;

/** A stream of inputs, such as a drag, is over once none has come for this long. */
const REST_MS = 250;

/** A user who drives a body with the arrow keys may never stop, so a drive counts as resting this often. */
const DRIVE_REST_SECONDS = 2;

/** A shorter wait than this is not worth a timer: the browser's next animation frame is soon enough. */
const SHORTEST_TIMER_SECONDS = 0.02;

/** Returns the seconds since the page began to load. */
export const seconds = () => performance.now() / 1000;

/**
 * The Display joins the program to the canvas. It sends three events:
 * - 'picture' after new pixels have been drawn;
 * - 'state' when `state` has changed, or the canvas has been resized;
 * - 'rest' when an input or a run is over and nothing is being dragged or waited for. Slow or intrusive work, such as
 *   writing the address or speaking, waits for this one.
 */
export class Display extends EventTarget {
  /** @param {Program} program The program must have been started. */
  constructor(program) {
    super();
    this.program = program;
    this.canvas = element('canvas', 'lesson');
    this.context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext('2d', {alpha: false}));
    /** The page's elements should show this, as of the last `draw`. */
    this.state = program.state();
    /** `state` was parsed from this JSON. Setting it to '' forces a 'state' event. */
    this.stateText = '';
    /** The program was last given these measures, joined by commas. Setting it to '' forces a whole new picture. */
    this.size = '';
    /** The canvas has this many pixels for each CSS pixel. */
    this.density = 1;
    /** This timer wakes the loop when the program next has something to do. */
    this.timer = 0;
    /** An update has been requested for the next animation frame. */
    this.waiting = false;
    /** This timer runs during a stream of inputs, and is 0 at other times. */
    this.restTimer = 0;
    /** The last 'rest' event was sent at this time, in seconds. */
    this.restedAt = 0;
    /** Something has happened since the last 'rest' event. */
    this.restIsDue = false;
    /** The user has had these warnings of `warnOnce`. @type {Set<string>} */
    this.warnings = new Set();
    new ResizeObserver(() => this.refresh()).observe(this.canvas);
    document.addEventListener('visibilitychange', () => this.refresh());
    // A browser that is short of memory may drop a canvas's pixels.
    const redrawAll = () => {
      this.size = '';
      this.refresh();
    };
    this.canvas.addEventListener('contextrestored', redrawAll);
    window.addEventListener('pageshow', redrawAll);
    document.addEventListener('fullscreenchange', () => {
      program.set('fullscreen', document.fullscreenElement !== null);
      this.update();
    });
  }

  /** Asks for an update at the browser's next animation frame. Several requests lead to one update. */
  refresh() {
    if (!this.waiting) {
      this.waiting = true;
      requestAnimationFrame(() => {
        this.waiting = false;
        this.update();
      });
    }
  }

  /** Lets the program do what is due, draws what has changed, and schedules the next update if one is needed. */
  update() {
    this.fit();
    const wait = this.program.call('update', seconds(), document.hidden);
    this.draw();
    const restedLately = seconds() - this.restedAt < DRIVE_REST_SECONDS;
    const drivesOn = this.state.driving && wait < DRIVE_REST_SECONDS && restedLately;
    if (this.restIsDue && this.restTimer === 0 && !this.state.unsettled && !drivesOn) {
      this.restIsDue = false;
      this.restedAt = seconds();
      this.dispatchEvent(new Event('rest'));
    }
    clearTimeout(this.timer);
    if (wait < SHORTEST_TIMER_SECONDS) {
      this.refresh();
    } else if (wait < Infinity) {
      this.timer = window.setTimeout(() => this.refresh(), wait * 1000);
    }
  }

  /** Gives the canvas the pixels that its size on screen calls for, and tells the program if that is a change. */
  fit() {
    const box = this.canvas.getBoundingClientRect();
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (box.width * box.height)));
    const lengths = [box.width, box.height, element('nav', 'bar').getBoundingClientRect().height];
    const [width, height, barHeight] = lengths.map((length) => Math.max(1, Math.round(length * density)));
    const size = [width, height, barHeight, density].join();
    if (this.size !== size) {
      this.size = size;
      this.density = density;
      this.stateText = '';
      this.canvas.width = width;
      this.canvas.height = height;
      this.program.call('resize', width, height, barHeight, density);
      // The window may move to a monitor of another scale and keep its size, which no ResizeObserver notices.
      const resolution = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      resolution.addEventListener('change', () => this.refresh(), {once: true});
    }
  }

  /** Brings the canvas and `state` up to date, and sends the 'state' and 'picture' events that are due. */
  draw() {
    const pixels = this.program.call('draw');
    if (pixels !== 0) {
      this.copyChangedBoxes(pixels);
    }
    const text = this.program.ask('state');
    if (text !== this.stateText) {
      const before = this.state;
      this.stateText = text;
      this.state = JSON.parse(text);
      // The title changes when a run stops by itself, but not with each frame that is played.
      if (this.state.title !== before.title) {
        this.restIsDue = true;
      }
      this.dispatchEvent(new Event('state'));
    }
    if (pixels !== 0) {
      this.dispatchEvent(new Event('picture'));
    }
  }

  /**
   * Copies to the canvas only those parts of the picture that the program has just drawn on.
   * @param {number} pixels The picture is at this address in the program's memory.
   */
  copyChangedBoxes(pixels) {
    const {program} = this;
    const image = program.image(pixels, this.canvas);
    const {HEAP32: numbers, _page_next_change: nextChange} = program.module;
    for (let box = nextChange(program.page); box !== 0; box = nextChange(program.page)) {
      // A box is four integers: x, y, width and height.
      const i = box / Int32Array.BYTES_PER_ELEMENT;
      this.context.putImageData(image, 0, 0, numbers[i], numbers[i + 1], numbers[i + 2], numbers[i + 3]);
    }
  }

  /**
   * Shows a message over the picture, in place of any other.
   * @param {string} message
   * @param {boolean} [isError] An error stays until the user closes it. Other messages fade.
   */
  tell(message, isError = false) {
    this.program.call('tell', message, isError);
    this.refresh();
  }

  /**
   * Shows a warning, unless the user has had it already or an error is on screen.
   * @param {string} warning
   * @param {boolean} [stays] The warning stays until the user closes it.
   */
  warnOnce(warning, stays = true) {
    if (!this.warnings.has(warning) && !this.state.message.isError) {
      this.warnings.add(warning);
      this.tell(warning, stays);
    }
  }

  /**
   * Shows the effect of an input that the program has been given. Call it within the event of the key or tap, because
   * browsers allow full screen only then.
   * @param {boolean} [streams] The input is one of many, as from a held key, a drag or the wheel. The update then
   *   waits for the next animation frame, and the 'rest' event for the end of the stream.
   */
  afterInput(streams = false) {
    this.restIsDue = true;
    clearTimeout(this.restTimer);
    if (streams) {
      this.restTimer = window.setTimeout(() => this.afterInput(), REST_MS);
      this.refresh();
    } else {
      this.restTimer = 0;
      this.update();
      this.followFullscreen();
    }
  }

  /** Enters or leaves full screen if the program wants that, and tells the user if the browser refuses. */
  async followFullscreen() {
    if (this.state.fullscreen === Boolean(document.fullscreenElement)) {
      return;
    }
    try {
      if (this.state.fullscreen) {
        await document.documentElement.requestFullscreen();
      } else {
        await document.exitFullscreen();
      }
    } catch {
      this.program.set('fullscreen', Boolean(document.fullscreenElement));
      this.tell('The browser does not allow full screen here.');
    }
  }

  /**
   * Carries out a user's action by calling page.c's function page_NAME, and shows its effect at once.
   * @param {string} name
   * @param {(string | number | boolean)[]} values
   */
  act(name, ...values) {
    this.program.call(name, ...values);
    this.afterInput();
  }
}
