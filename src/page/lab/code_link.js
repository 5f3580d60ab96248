// Puts a student's code into a link, and takes it out again. A link is the fragment of an address, such as
// "#code=…&scene=bullet". The value of `code` is the file's name, a line break and the file's text, gzipped and then
// written in base64url.
import {pack, unpack} from '../bytes.js';

/** @typedef {import('../compiler/worker.js').CodeFile} CodeFile */

/**
 * Returns the link with the code added. The code comes first, because every key that follows the key `here` belongs
 * to `here`.
 * @param {string} link The link starts with "#".
 * @param {CodeFile} source
 * @param {boolean} inScene The link gets "check=scene", which ticks "Check in this scene".
 */
export async function linkWithCode(link, {name, text}, inScene) {
  const base64 = await pack(`${name}\n${text}`);
  const code = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `#code=${code}&${inScene ? 'check=scene&' : ''}${link.slice(1)}`;
}

/**
 * Returns whether a link's code is to be checked in the link's scene.
 * @param {string} link
 */
export const checksInScene = (link) => /[#&](?:amp;)?check=scene(&|$)/.test(link);

/**
 * Returns the value of a link's `code`, still packed, or undefined if it has none. "&amp;" counts as "&".
 * @param {string} link
 */
export const codeIn = (link) => /[#&](?:amp;)?code=([^&]*)/.exec(link)?.[1];

/**
 * Unpacks what `codeIn` has returned. Rejects if the code is damaged.
 * @param {string} code
 * @param {number} longest The caller accepts at most this many characters. Unpacking stops soon after twice as many,
 *   so that a short link cannot fill the memory.
 * @returns {Promise<CodeFile>}
 */
export async function readCode(code, longest) {
  const base64 = code.replaceAll('-', '+').replaceAll('_', '/');
  const bytes = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (unpack(base64).body);
  const reader = bytes.pipeThrough(new TextDecoderStream()).getReader();
  let whole = '';
  while (whole.length <= 2 * longest) {
    const part = await reader.read();
    if (part.done) {
      break;
    }
    whole += part.value;
  }
  const [name] = whole.split('\n', 1);
  return {name, text: whole.slice(name.length + 1)};
}
