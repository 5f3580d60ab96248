// The C program, as the page sees it. page.c has the other side.

/**
 * @typedef {object} FileSystem
 * @property {(path: string) => Uint8Array<ArrayBuffer>} readFile
 * @property {(path: string, bytes: Uint8Array) => void} writeFile
 * @property {(path: string) => void} unlink
 *
 * @typedef {object} Runtime
 * @property {FileSystem} FS
 * @property {Uint8Array<ArrayBuffer>} HEAPU8
 * @property {(address: number) => string} UTF8ToString
 * @property {(text: string) => number} allocateUTF8
 * @property {(address: number) => void} _free
 *
 * @typedef {Runtime & Record<`_page_${string}`, (...values: number[]) => number>} Module
 * @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>}} WrittenFile
 * @typedef {{status: number, output: string, errors: string, files: WrittenFile[]}} Result
 */

/** In the order of page.c's Question. */
const QUESTIONS = /** @type {const} */ (['title', 'speech', 'link', 'unsaved', 'cursor', 'name', 'lecture', 'buttons']);

/** @param {string} base64 */
function decode(base64) {
  if ('fromBase64' in Uint8Array) {
    return /** @type {(text: string) => Uint8Array<ArrayBuffer>} */ (Uint8Array.fromBase64)(base64);
  }
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    bytes[i] = text.charCodeAt(i);
  }
  return bytes;
}

/** @param {string} base64 */
function unpack(base64) {
  return new Response(new Blob([decode(base64)]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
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
  async start(base64) {
    this.module = await Reflect.get(window, 'createHitstep')({
      wasmBinary: await unpack(base64),
      print: (/** @type {string} */ line) => this.result && (this.result.output += `${line}\n`),
      printErr: (/** @type {string} */ line) => this.result && (this.result.errors += `${line}\n`),
      onFileWritten: (/** @type {string} */ path) => this.takeFile(path),
    });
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
    const numbers = values.map((value) => (typeof value === 'string' ? this.module.allocateUTF8(value) : Number(value)));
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

  /** @param {(typeof QUESTIONS)[number]} question */
  ask(question) {
    return this.module.UTF8ToString(this.call('ask', QUESTIONS.indexOf(question)));
  }

  /**
   * Runs a command as on the command line.
   * @param {string[]} words
   */
  command(...words) {
    /** @type {Result} */
    const result = {status: 0, output: '', errors: '', files: []};
    this.result = result;
    result.status = this.invoke('command', [words.join('\n')]);
    this.result = null;
    return result;
  }
}
