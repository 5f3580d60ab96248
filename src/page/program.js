// The C program, as the page sees it. page.c has the other side.
import {unpack} from './bytes.js';

/**
 * @typedef {object} FileSystem
 * @property {(path: string) => Uint8Array<ArrayBuffer>} readFile
 * @property {(path: string, bytes: Uint8Array) => void} writeFile
 * @property {(path: string) => void} unlink
 *
 * @typedef {object} Runtime
 * @property {FileSystem} FS
 * @property {Uint8Array<ArrayBuffer>} HEAPU8
 * @property {Int32Array<ArrayBuffer>} HEAP32
 * @property {(address: number) => string} UTF8ToString
 * @property {(size: number) => number} _malloc
 * @property {(address: number) => void} _free
 *
 * @typedef {Runtime & Record<`_page_${string}`, (...values: number[]) => number>} Module
 * @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>}} WrittenFile
 * @typedef {{status: number, output: string, errors: string, files: WrittenFile[]}} Result
 */

/**
 * What page_state.c writes.
 * @typedef {{key: string, hint: string, label: string, icon: string, group: string, chosen: boolean, switches: boolean, idle: boolean}} Button
 * @typedef {{key: string, label: string, box: [number, number, number, number]}} Title With no key, it shows the other pane.
 * @typedef {{index: number, style: string, group: string, title: string, detail: string, number: number,
 *   current: boolean, changed: boolean, needsKeyboard: boolean}} MenuItem
 * @typedef {{kind: string, title: string, buttons: Button[], items: MenuItem[]}} Menu
 * @typedef {{text: string, isError: boolean, progress: number}} Message
 *
 * @typedef {object} State
 * @property {string} speech
 * @property {string} title
 * @property {boolean} lecturing
 * @property {string} counter As in "3/14". Empty off a slide.
 * @property {string} hint
 * @property {Message} message
 * @property {Button[]} buttons
 * @property {Title[]} titles
 * @property {number} timelineEnd
 * @property {{frame: number, kind: string}[]} marks
 * @property {Record<string, string>} colours
 * @property {boolean} dark
 * @property {boolean} question
 * @property {boolean} blank
 * @property {boolean} fullscreen
 * @property {boolean} typing The key for typing a speed was pressed.
 * @property {boolean} second
 * @property {boolean} unsettled A drag or some work is under way.
 * @property {boolean} driving
 * @property {number} faded
 * @property {string} ownFile The name of the student's file in a pane, or ''.
 * @property {number} printout Of that pane, up to the frame on screen: see lab/printouts.js.
 * @property {Menu} [menu]
 *
 * @typedef {object} Place From `moment` on, it is session/address.h's Standing.
 * @property {string} link
 * @property {string} name Fit for a file's name.
 * @property {boolean} changed
 * @property {boolean} unsaved
 * @property {string} moment
 * @property {string} scenePath
 * @property {string} sceneLink
 * @property {string} lecturePath
 * @property {string} lectureLink
 * @property {number} slide
 * @property {number} press
 * @property {boolean} predicting
 * @property {boolean} second
 */

/** In the order of page.c's Question and Switch. */
const QUESTIONS = /** @type {const} */ (['state', 'place', 'cursor']);
const SWITCHES = /** @type {const} */ (['fullscreen', 'second', 'clicker', 'calm']);

/**
 * @param {Runtime} runtime
 * @param {string} text
 * @returns {number} The address of a C string, to be freed.
 */
export function copyInto(runtime, text) {
  const bytes = new TextEncoder().encode(`${text}\0`);
  const address = runtime._malloc(bytes.length);
  runtime.HEAPU8.set(bytes, address);
  return address;
}

export class Program {
  /** @param {(file: WrittenFile) => void} onSaved Gets each file that a key or button saves. */
  constructor(onSaved) {
    this.onSaved = onSaved;
    /** What the command that is running has done so far. @type {Result | null} */
    this.result = null;
    this.module = /** @type {Module} */ ({});
    this.page = 0;
  }

  /** @param {string} base64 The WebAssembly, gzipped. */
  async load(base64) {
    this.module = await Reflect.get(globalThis, 'createHitstep')({
      wasmBinary: await unpack(base64).arrayBuffer(),
      print: (/** @type {string} */ line) => this.result && (this.result.output += `${line}\n`),
      printErr: (/** @type {string} */ line) => this.result && (this.result.errors += `${line}\n`),
      onFileWritten: (/** @type {string} */ path) => this.takeFile(path),
    });
  }

  /** Opens the lesson. Only commands and the judge do without. */
  start() {
    this.page = this.module._page_start();
    if (this.page === 0) {
      throw new Error('its fonts could not be loaded');
    }
  }

  /** @param {string} path */
  takeFile(path) {
    const file = {name: path.slice(path.lastIndexOf('/') + 1), bytes: this.module.FS.readFile(path)};
    this.module.FS.unlink(path);
    if (this.result) {
      this.result.files.push(file);
    } else {
      this.onSaved(file);
    }
  }

  /**
   * @param {string} name Of a function of page.c, without its "page_".
   * @param {(string | number | boolean)[]} values
   */
  invoke(name, values) {
    const numbers = values.map((value) => (typeof value === 'string' ? copyInto(this.module, value) : Number(value)));
    const answer = this.module[`_page_${name}`](...numbers);
    numbers.filter((_, i) => typeof values[i] === 'string').forEach((address) => this.module._free(address));
    return answer;
  }

  /**
   * The same for a function that takes the page first.
   * @param {string} name
   * @param {(string | number | boolean)[]} values
   */
  call(name, ...values) {
    return this.invoke(name, [this.page, ...values]);
  }

  /**
   * The same for one that takes no page, and returns a text to free, or NULL.
   * @param {string} name
   * @param {(string | number)[]} values
   */
  text(name, ...values) {
    const address = this.invoke(name, values);
    const text = address === 0 ? null : this.module.UTF8ToString(address);
    this.module._free(address);
    return text;
  }

  /** @param {(typeof QUESTIONS)[number]} question */
  ask(question) {
    return this.module.UTF8ToString(this.call('ask', QUESTIONS.indexOf(question)));
  }

  /** @returns {State} */
  state() {
    return JSON.parse(this.ask('state'));
  }

  /** @returns {Place} */
  place() {
    return JSON.parse(this.ask('place'));
  }

  /** @param {Place} place */
  returnTo({moment, scenePath, sceneLink, lecturePath, lectureLink, slide, press, predicting, second}) {
    this.call('return', moment, scenePath, sceneLink, lecturePath, lectureLink, slide, press, predicting, second);
  }

  /**
   * @param {(typeof SWITCHES)[number]} name
   * @param {boolean} on
   */
  set(name, on) {
    this.call('set', SWITCHES.indexOf(name), on);
  }

  /**
   * The pixels that the program has at an address. They are good until it is next called.
   * @param {number} address
   * @param {{width: number, height: number}} size
   */
  image(address, {width, height}) {
    return new ImageData(new Uint8ClampedArray(this.module.HEAPU8.buffer, address, width * height * 4), width);
  }

  /**
   * Keeps what the action prints and writes, in place of downloading it.
   * @param {() => number} action Returns a status.
   */
  collect(action) {
    /** @type {Result} */
    const result = {status: 0, output: '', errors: '', files: []};
    this.result = result;
    result.status = action();
    this.result = null;
    return result;
  }

  /**
   * Runs a command as on the command line.
   * @param {string[]} words
   */
  command(...words) {
    return this.collect(() => this.invoke('command', [words.join('\n')]));
  }
}
