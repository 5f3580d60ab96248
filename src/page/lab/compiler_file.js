// Reads hitstep-compiler.js from beside the page, or from where the user has chosen it, and says what to do if that
// fails. ports/web/pack.sh writes that file.
import {addressOfScript, decode} from '../bytes.js';
import {element} from '../elements.js';

/** @typedef {import('../compiler/unpacking.js').PackedFiles} PackedFiles */

/**
 * A Progress is told what is going on, and which part of that is done, from 0 to 1. `part` is missing if that is
 * unknown.
 * @typedef {(what: string, part?: number) => void} Progress
 */

const FILE = 'hitstep-compiler.js';
/** The compiler's file starts with these words. */
const FIRST_WORDS = 'window.hitstepCompiler =';
const BYTES_PER_MEGABYTE = 1e6;

/** Returns the checksum of the compiler that belongs to this page. */
export const wantedStamp = () => String(element('data', 'compiler').dataset.stamp);

/** Returns whether the page may download and keep files. A page that is a file or is in a sandbox may not. */
export const isOnSite = () => self.origin.startsWith('http');

/** An Advice is an error whose message says what to do, and is shown to the user as it stands. */
export class Advice extends Error {}

/** A FileAdvice says that the compiler's file cannot be had from beside the page. The user may choose it instead. */
export class FileAdvice extends Advice {}

function missing() {
  if (location.protocol === 'file:') {
    return new FileAdvice(`The compiler cannot be loaded. Its file, ${FILE}, must be in the same folder as this ` +
      'page: copy it there, or unpack the whole zip, and press Run again.');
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
  const run = new Promise((onload, onerror) => document.head.append(Object.assign(script, {src, onload, onerror})));
  await run.finally(() => script.remove());
  URL.revokeObjectURL(src);
}

/**
 * Returns the compiler's packed files. They are downloaded where that is allowed, because only a download tells how far
 * it has got. Elsewhere a script element loads them.
 * @param {Progress} progress
 * @param {AbortSignal} signal
 * @param {File | null} chosenFile The user has chosen this file, to be used in place of the one beside the page.
 * @returns {Promise<PackedFiles>}
 */
export async function loadFiles(progress, signal, chosenFile) {
  const {size} = element('data', 'compiler').dataset;
  const what = `Loading the compiler, ${Math.round(Number(size) / BYTES_PER_MEGABYTE)} MB…`;
  const address = `${FILE}?${wantedStamp()}`;
  progress(what);
  if (chosenFile && !(await chosenFile.slice(0, FIRST_WORDS.length).text()).startsWith(FIRST_WORDS)) {
    throw new FileAdvice(`${chosenFile.name} is not the compiler's file, ${FILE}.`);
  }
  try {
    if (chosenFile) {
      await runScript(addressOfScript(chosenFile));
    } else if (isOnSite()) {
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
  if (loaded.stamp !== wantedStamp()) {
    throw mismatched(chosenFile !== null);
  }
  const files = Object.entries(loaded.files);
  return Object.fromEntries(files.map(([name, {length, base64}]) => [name, {length, bytes: decode(base64)}]));
}
