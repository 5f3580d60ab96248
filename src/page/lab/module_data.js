// This module takes the first values of a student's variables out of the WebAssembly module. sandbox.js writes them into
// the memory of each instance instead. The reason is that a pane has to start an instance synchronously on the page's
// thread, and Chrome refuses that for a module of over 8 MB. One large initialised array makes a module that large.

/**
 * A Segment holds bytes that belong at an address in an instance's memory.
 * @typedef {{address: number, bytes: Uint8Array}} Segment
 */

/** WebAssembly's binary format fixes the length of a module's header, and the numbers of its sections. */
const [HEAD_BYTES, DATA_SECTION, DATA_COUNT_SECTION] = [8, 11, 12];

class Reader {
  /** @param {Uint8Array<ArrayBuffer>} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  /** Reads a number that is not negative. Each byte holds seven bits, the lowest first, and its top bit says that more follow. */
  number() {
    let value = 0;
    for (let [scale, byte] = [1, 0x80]; byte & 0x80; scale *= 0x80) {
      byte = this.bytes[this.at++];
      value += (byte & 0x7F) * scale;
    }
    return value;
  }

  /** Returns the next `count` bytes, without copying them. @param {number} count */
  take(count) {
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }
}

/**
 * Returns the segments of a data section. The linker puts a flag and an opcode before each segment's address, and another
 * opcode after it. Those are skipped.
 * @param {Reader} section
 * @returns {Segment[]}
 */
function segmentsIn(section) {
  return Array.from({length: section.number()}, () => {
    section.take(2);
    const address = section.number();
    section.take(1);
    return {address, bytes: section.take(section.number())};
  });
}

/**
 * Splits a module into its data and the rest.
 * @param {Uint8Array<ArrayBuffer>} module
 * @returns {{rest: Uint8Array<ArrayBuffer>, data: Segment[]}} `rest` is a valid module too.
 */
export function takeOutData(module) {
  const reader = new Reader(module);
  const rest = module.slice();
  let length = reader.take(HEAD_BYTES).length;
  /** @type {Segment[]} */
  let data = [];
  while (reader.at < module.length) {
    const start = reader.at;
    const kind = reader.number();
    const section = reader.take(reader.number());
    if (kind === DATA_SECTION) {
      data = segmentsIn(new Reader(section));
    } else if (kind !== DATA_COUNT_SECTION) {
      rest.set(module.subarray(start, reader.at), length);
      length += reader.at - start;
    }
  }
  return {rest: rest.subarray(0, length), data};
}
