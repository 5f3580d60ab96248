// Keeps the canvas, the title, the live region and full screen in line with the program.

/** @typedef {import('./program.js').Program} Program */

/** A 4K screen. More is drawn smaller and stretched, which phones' canvases need. */
const MOST_PIXELS = 3840 * 2160;

export const seconds = () => performance.now() / 1000;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [id]
 */
export function element(tag, id) {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (document.querySelector(id ? `${tag}#${id}` : tag));
}

export class Display {
  /** @param {Program} program */
  constructor(program) {
    this.program = program;
    this.canvas = element('canvas');
    this.context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext('2d', {alpha: false}));
    this.density = 0;
    this.timer = 0;
    this.waiting = false;
    new ResizeObserver(() => this.refresh()).observe(this.canvas);
    document.addEventListener('visibilitychange', () => this.refresh());
    document.addEventListener('fullscreenchange', () => {
      program.call('set_fullscreen', document.fullscreenElement !== null);
      this.refresh();
    });
  }

  /** Asks for a turn at the next picture of the display. */
  refresh() {
    if (!this.waiting) {
      this.waiting = true;
      requestAnimationFrame(() => this.turn());
    }
  }

  /** Does what is due, draws if anything has changed, and sleeps until more is due. */
  turn() {
    this.waiting = false;
    this.fit();
    const wait = this.program.call('update', seconds(), document.hidden);
    this.draw();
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
    const width = Math.max(1, Math.round(box.width * density));
    const height = Math.max(1, Math.round(box.height * density));
    if (width !== this.canvas.width || height !== this.canvas.height || density !== this.density) {
      Object.assign(this.canvas, {width, height});
      this.density = density;
      this.program.call('resize', width, height, density);
      // The window may move to a display of another scale, and keep its size.
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => this.refresh(), {once: true});
    }
  }

  draw() {
    const {program, canvas} = this;
    const address = program.call('draw');
    if (address === 0) {
      return;
    }
    const pixels = new Uint8ClampedArray(program.module.HEAPU8.buffer, address, canvas.width * canvas.height * 4);
    this.context.putImageData(new ImageData(pixels, canvas.width), 0, 0);
    canvas.style.cursor = program.ask('cursor');
    const [title, speech] = [program.ask('title'), program.ask('speech')];
    if (document.title !== title) {
      document.title = title;
    }
    if (element('p', 'speech').textContent !== speech) {
      element('p', 'speech').textContent = speech;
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

  /** Call it when a key or a tap is over: browsers allow full screen only then. */
  async afterInput() {
    this.refresh();
    const wanted = this.program.call('wants_fullscreen') !== 0;
    try {
      if (wanted !== Boolean(document.fullscreenElement)) {
        await (wanted ? element('main').requestFullscreen() : document.exitFullscreen());
      }
    } catch {
      this.program.call('set_fullscreen', Boolean(document.fullscreenElement));
      this.tell('The browser does not allow full screen here.');
    }
  }
}
