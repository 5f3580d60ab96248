// The key `code` of a link: a file's name, a line end and its text, gzipped, in base64 for addresses.
import {pack, unpack} from '../bytes.js';

/** @typedef {import('../compiler/worker.js').Source} Source */

/**
 * It comes first, since all that follows `here` belongs to that.
 * @param {string} link
 * @param {Source} source
 */
export async function linkWithCode(link, {name, text}) {
  const code = (await pack(`${name}\n${text}`)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `#code=${code}&${link.slice(1)}`;
}

/** @param {string} link */
export const codeIn = (link) => /[#&](?:amp;)?code=([^&]*)/.exec(link)?.[1];

/**
 * Throws if it is damaged.
 * @param {string} code
 * @param {number} longest It stops reading soon after this many characters.
 * @returns {Promise<Source>}
 */
export async function readCode(code, longest) {
  const bytes = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (unpack(code.replaceAll('-', '+').replaceAll('_', '/')).body);
  const reader = bytes.pipeThrough(new TextDecoderStream()).getReader();
  let whole = '';
  for (let part; whole.length <= 2 * longest && !(part = await reader.read()).done;) {
    whole += part.value;
  }
  const [name] = whole.split('\n', 1);
  return {name, text: whole.slice(name.length + 1)};
}
