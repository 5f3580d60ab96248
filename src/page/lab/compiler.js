// Loads the file beside the page, and has its clang compile. compiler/worker.js has the other side.
import {addressOfScript, unpack} from '../bytes.js';
import {element} from '../elements.js';

/**
 * @typedef {import('../compiler/worker.js').Source} Source
 * @typedef {import('../compiler/worker.js').Compiled} Compiled
 * @typedef {(what: string, part?: number) => void} Progress With no part, it cannot tell how far it is.
 */

const FILE = 'hitstep-compiler.js';
/** This is a last guard. A file that reaches it gets no level. */
const MOST_SECONDS = 180;

/** Its message is whole, and says what to do. */
export class Advice extends Error {}

const missing = () => new Advice(`The compiler cannot be loaded. Its file, ${FILE}, must be in the same folder as this page` +
  (location.protocol === 'file:' ? ': copy it there, or unpack the whole zip, and press Run again.' : ': check the network and press Run again, or ask whoever put the page here.'));

/**
 * @param {string} address
 * @param {(length: number) => void} onBytes
 * @param {AbortSignal} signal
 */
async function fetchScript(address, onBytes, signal) {
  const response = await fetch(address, {signal});
  if (!response.ok || !response.body) {
    throw missing();
  }
  let length = 0;
  const counted = response.body.pipeThrough(new TransformStream({
    transform(chunk, controller) {
      onBytes(length += chunk.length);
      controller.enqueue(chunk);
    },
  }));
  return addressOfScript(await new Response(counted).blob());
}

/** @param {string} src */
async function runScript(src) {
  const script = document.createElement('script');
  await new Promise((onload, onerror) => document.head.append(Object.assign(script, {src, onload, onerror}))).finally(() => script.remove());
  URL.revokeObjectURL(src);
}

/**
 * Only a download can say how far it is. A page from a file or in a sandbox may make none.
 * @param {Progress} progress
 * @param {AbortSignal} signal
 * @returns {Promise<Record<string, string>>}
 */
async function loadFiles(progress, signal) {
  const {stamp, size} = element('data', 'compiler').dataset;
  const what = `Loading the compiler, ${Math.round(Number(size) / 1e6)} MB…`;
  const address = `${FILE}?${stamp}`;
  progress(what);
  try {
    await runScript(self.origin.startsWith('http') ? await fetchScript(address, (length) => progress(what, length / Number(size)), signal) : address);
  } catch {
    throw missing();
  }
  const loaded = Reflect.get(window, 'hitstepCompiler');
  Reflect.deleteProperty(window, 'hitstepCompiler');
  if (loaded?.stamp !== stamp) {
    throw new Advice(`The compiler's file, ${FILE}, is ${loaded ? 'from another version of hitstep' : 'damaged'}. Copy it again, together with this page.`);
  }
  return loaded.files;
}

export class Compiler {
  /** @param {Progress} progress */
  constructor(progress) {
    this.progress = progress;
    /** It has the compiler loaded. @type {Worker | null} */
    this.worker = null;
    this.stopping = new AbortController();
    /** One file is compiled at a time. @type {Promise<unknown>} */
    this.queue = Promise.resolve();
  }

  /** Gives up whatever it is doing. The next file loads it again. */
  stop() {
    this.stopping.abort();
    this.stopping = new AbortController();
    this.worker?.terminate();
    this.worker = null;
  }

  /**
   * @param {object} message
   * @param {AbortSignal} signal
   * @returns {Promise<Compiled | undefined>}
   */
  ask(message, signal) {
    const worker = /** @type {Worker} */ (this.worker);
    return new Promise((resolve, reject) => {
      signal.onabort = () => reject(signal.reason);
      worker.onerror = (event) => reject(new Error(event.message ?? 'no worker may start here'));
      worker.onmessage = (/** @type {MessageEvent<import('../compiler/worker.js').WorkerMessage>} */ {data}) => {
        if ('trouble' in data) {
          reject(new Error(data.trouble));
        } else if ('unpacked' in data) {
          this.progress('Unpacking the compiler…', data.unpacked);
        } else {
          resolve(data.compiled);
        }
      };
      worker.postMessage(message);
    });
  }

  /** @param {AbortSignal} signal */
  async load(signal) {
    const {'worker.js': script, ...files} = await loadFiles(this.progress, signal);
    const address = addressOfScript(await unpack(script).blob());
    signal.throwIfAborted();
    this.worker = new Worker(address);
    await this.ask({files}, signal).finally(() => URL.revokeObjectURL(address));
  }

  /**
   * @param {Source} source
   * @param {AbortSignal} unwanted
   */
  async compileNow(source, unwanted) {
    const {signal} = this.stopping;
    let timer = 0;
    unwanted.throwIfAborted();
    try {
      await (this.worker ?? this.load(signal));
      this.progress(`Compiling ${source.name}…`);
      const late = new Promise((resolve) => {
        timer = window.setTimeout(() => resolve({failure: 'too-slow', log: ''}), MOST_SECONDS * 1000);
      });
      const compiled = /** @type {Compiled} */ (await Promise.race([this.ask(source, signal), late]));
      if (compiled.failure === 'too-slow') {
        this.stop();
      }
      return compiled;
    } catch (error) {
      if (!signal.aborted) {
        this.stop();
      }
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * @param {Source} source
   * @param {AbortSignal} unwanted If this comes before its turn, the file is left out.
   */
  compile(source, unwanted) {
    const compiled = this.queue.then(() => this.compileNow(source, unwanted));
    this.queue = compiled.catch(() => {});
    return compiled;
  }
}
