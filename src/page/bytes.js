// Converts between bytes and text, by base64 and gzip. The page's own file, its storage and its links can hold only
// text.

/**
 * Returns the bytes that a base64 text stands for. Throws if the text is not base64.
 * @param {string} base64
 */
export function decode(base64) {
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

/**
 * Returns the bytes as base64.
 * @param {Uint8Array} bytes
 */
export const encode = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

/**
 * Makes a stream by way of a Response. A Blob would be the usual way, but WebKit does not let a worker read one if
 * the page was opened from a file.
 * @param {BodyInit} body
 */
const streamOf = (body) => /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (new Response(body).body);

/**
 * Decompresses gzipped bytes as the returned Response is read.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} [type] The Response gets this content type.
 */
export function gunzip(bytes, type = '') {
  const unpacked = streamOf(bytes).pipeThrough(new DecompressionStream('gzip'));
  return new Response(unpacked, {headers: {'content-type': type}});
}

/**
 * Undoes `pack`: decodes base64, and decompresses the gzipped bytes as the returned Response is read.
 * @param {string} base64
 * @param {string} [type] The Response gets this content type.
 */
export const unpack = (base64, type) => gunzip(decode(base64), type);

/**
 * Compresses a text with gzip, and returns the bytes as base64.
 * @param {string} text
 */
export async function pack(text) {
  const packed = new Response(streamOf(text).pipeThrough(new CompressionStream('gzip')));
  return encode(new Uint8Array(await packed.arrayBuffer()));
}

/**
 * Returns a blob: address from which a script or a worker can be started. Release it with URL.revokeObjectURL.
 * @param {Blob | string} script
 */
export const addressOfScript = (script) => URL.createObjectURL(new Blob([script], {type: 'text/javascript'}));
