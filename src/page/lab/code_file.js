// Turns a user's file into the text that the lab's editor shows, and a draft back into a file.
import {decode, encode} from '../bytes.js';
import {isUnedited} from './drafts.js';

/**
 * @typedef {import('../program.js').NamedFile} NamedFile
 * @typedef {import('./drafts.js').Draft} Draft
 */

const BYTE_ORDER_MARK = '\uFEFF';

/**
 * Decodes a file of code.
 * @param {import('../program.js').Program} program
 * @param {NamedFile} file
 * @returns {{text: string, origin: Omit<import('./drafts.js').Origin, 'arrived'>, note: string} | null} `note` is
 *   what the user should know of the file's encoding, or ''. The result is null if the file is not text.
 */
export function readCodeFile(program, {name, bytes}) {
  const encoding = program.encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  const reading = encoding === 'windows-1252' ? 'is not UTF-8, so letters beyond English may look wrong' : 'is UTF-16';
  const note = `${name} ${reading}. Download gives it back as it is until you edit it, and then as UTF-8.`;
  const origin = {kind: /** @type {const} */ ('file'), fileName: name, base64: encode(bytes)};
  return text.includes('\0') ? null : {text, origin, note: encoding === 'utf-8' ? '' : note};
}

/**
 * Returns the file to download for a draft. A file that the user opened comes back byte for byte while it is unedited.
 * After an edit it keeps its name, its line ends, and any byte order mark of UTF-8.
 * @param {Draft} draft
 * @returns {NamedFile}
 */
export function fileOf(draft) {
  const {origin} = draft;
  const opened = decode(origin?.base64 ?? '');
  const name = draft.name === origin?.arrived.name ? origin.fileName ?? draft.name : draft.name;
  if (origin?.kind === 'file' && isUnedited(draft)) {
    return {name, bytes: opened};
  }
  const before = new TextDecoder('utf-8', {ignoreBOM: true}).decode(opened);
  const mark = before.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  const text = before.includes('\r') ? draft.text.replaceAll('\n', '\r\n') : draft.text;
  return {name, bytes: new TextEncoder().encode(mark + text)};
}
