// Bytes as text, as the page's own file, its storage and its links hold them.

/** @param {string} base64 */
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

/** @param {Uint8Array} bytes */
export const encode = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

/** WebKit lets no worker of a page from a file read a Blob. @param {BodyInit} body */
const streamOf = (body) => /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (new Response(body).body);

/**
 * @param {string} base64 Of gzipped bytes.
 * @param {string} [type] Theirs.
 */
export function unpack(base64, type = '') {
  return new Response(streamOf(decode(base64)).pipeThrough(new DecompressionStream('gzip')), {headers: {'content-type': type}});
}

/** @param {string} text */
export async function pack(text) {
  const packed = new Response(streamOf(text).pipeThrough(new CompressionStream('gzip')));
  return encode(new Uint8Array(await packed.arrayBuffer()));
}

/** An address from which a script or a worker can be started. @param {Blob | string} script */
export const addressOfScript = (script) => URL.createObjectURL(new Blob([script], {type: 'text/javascript'}));
