// This module loads clang from a file beside the page, and has it compile a student's file in a worker.
// compiler/worker.js has the other side.
import {addressOfScript, unpack} from '../bytes.js';
import {element} from '../elements.js';

/**
 * @typedef {import('../compiler/worker.js').CodeFile} CodeFile
 * @typedef {import('../compiler/worker.js').Compiled} Compiled
 */

/**
 * A Progress is told what is going on, and which part of that is done, from 0 to 1. `part` is missing if that is unknown.
 * @typedef {(what: string, part?: number) => void} Progress
 */

const FILE = 'hitstep-compiler.js';
/** The compiler's file starts with these words. */
const FIRST_WORDS = 'window.hitstepCompiler =';
/** This limit on compiling is a last guard. A file that reaches it gets no level. */
const MOST_SECONDS = 180;
const BYTES_PER_MEGABYTE = 1e6;

/** An Advice is an error whose message says what to do, and is shown to the user as it stands. */
export class Advice extends Error {}

/** A FileAdvice says that the compiler's file cannot be had from beside the page. The user may choose it instead. */
export class FileAdvice extends Advice {}

function missing() {
  if (location.protocol === 'file:') {
    return new FileAdvice(`The compiler cannot be loaded. Its file, ${FILE}, must be in the same folder as this page: ` +
      'copy it there, or unpack the whole zip, and press Run again.');
  }
  return new FileAdvice(`The compiler cannot be loaded: this site did not send its file, ${FILE}. ` +
    'Check the network and press Run again. Some course sites never send it to a page. On those, download that ' +
    'file from the course.');
}

/**
 * Returns what to do about a compiler's file that belongs to another build of the page.
 * @param {boolean} isChosen The user has chosen the file.
 */
function mismatched(isChosen) {
  const cause = `The compiler's file, ${FILE}, is from another version of hitstep`;
  if (isChosen || location.protocol === 'file:') {
    return new FileAdvice(`${cause}. Copy it again, together with this page.`);
  }
  return new Advice(`${cause}, so the site has probably been updated. Reload this page, and press Run again. If that ` +
    'does not help, tell whoever put the page here.');
}

/**
 * Downloads a script, and returns an object URL for it.
 * @param {string} address
 * @param {(length: number) => void} onBytes This function is told how many bytes have arrived so far.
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
      length += chunk.length;
      onBytes(length);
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
 * Returns the compiler's packed files by their names. It downloads them where it can, because only a download tells how
 * far it has got. A page that was opened from a file or is in a sandbox may not download, and uses a script element alone.
 * @param {Progress} progress
 * @param {AbortSignal} signal
 * @param {File | null} chosenFile The user has chosen this file, to be used in place of the one beside the page.
 * @returns {Promise<Record<string, string>>}
 */
async function loadFiles(progress, signal, chosenFile) {
  const {stamp, size} = element('data', 'compiler').dataset;
  const what = `Loading the compiler, ${Math.round(Number(size) / BYTES_PER_MEGABYTE)} MB…`;
  const address = `${FILE}?${stamp}`;
  progress(what);
  if (chosenFile && !(await chosenFile.slice(0, FIRST_WORDS.length).text()).startsWith(FIRST_WORDS)) {
    throw new FileAdvice(`${chosenFile.name} is not the compiler's file, ${FILE}.`);
  }
  try {
    if (chosenFile) {
      await runScript(addressOfScript(chosenFile));
    } else if (self.origin.startsWith('http')) {
      await runScript(await fetchScript(address, (length) => progress(what, length / Number(size)), signal));
    } else {
      await runScript(address);
    }
  } catch {
    throw missing();
  }
  const loaded = Reflect.get(window, 'hitstepCompiler');
  Reflect.deleteProperty(window, 'hitstepCompiler');
  if (!loaded) {
    throw new FileAdvice(`The compiler's file, ${FILE}, is damaged. Copy it again, together with this page.`);
  }
  if (loaded.stamp !== stamp) {
    throw mismatched(chosenFile !== null);
  }
  return loaded.files;
}

/** The Compiler is the page's clang. It is loaded when the first file needs it, and then stays loaded. */
export class Compiler {
  /** @param {Progress} progress */
  constructor(progress) {
    this.progress = progress;
    /** The worker has clang loaded. It is null until a file needs it. @type {Worker | null} */
    this.worker = null;
    /** The user has chosen this as the compiler's file, because the site does not send it. @type {File | null} */
    this.chosenFile = null;
    this.stopping = new AbortController();
    /** One file is compiled at a time. @type {Promise<unknown>} */
    this.queue = Promise.resolve();
  }

  /** Gives up loading or compiling, and ends the worker. The next file loads clang again. */
  stop() {
    this.stopping.abort();
    this.stopping = new AbortController();
    this.worker?.terminate();
    this.worker = null;
  }

  /**
   * Gives the worker a task, and waits for its end. The result is undefined if the task was to load clang.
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
    const {'worker.js': script, ...files} = await loadFiles(this.progress, signal, this.chosenFile);
    const address = addressOfScript(await unpack(script).blob());
    signal.throwIfAborted();
    this.worker = new Worker(address);
    await this.ask({files}, signal).finally(() => URL.revokeObjectURL(address));
  }

  /**
   * Compiles a file whose turn has come. After an error or a timeout the worker is ended, since it may be unusable.
   * @param {CodeFile} source
   * @param {AbortSignal} unwanted
   */
  async compileNow(source, unwanted) {
    const {signal} = this.stopping;
    let timer = 0;
    unwanted.throwIfAborted();
    try {
      if (this.worker === null) {
        await this.load(signal);
      }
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
      if (error instanceof FileAdvice) {
        this.chosenFile = null;
      }
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * Compiles the file once those before it are done. A mistake in the file is a result, and does not reject the promise.
   * @param {CodeFile} source
   * @param {AbortSignal} unwanted If this signal is aborted before the file's turn, the promise is rejected at that turn.
   */
  compile(source, unwanted) {
    const compiled = this.queue.then(() => this.compileNow(source, unwanted));
    this.queue = compiled.catch(() => {});
    return compiled;
  }
}
