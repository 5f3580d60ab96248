// Chrome refuses to start a module of over 8 MB at once on the page's thread, as a pane has to. A large array with
// a first value makes a module that large. So the values of its variables are taken out of the module, and are
// written into the memory of each instance instead.

/** @typedef {{address: number, bytes: Uint8Array}} Segment */

/** WebAssembly's binary format fixes these. */
const [HEAD_BYTES, DATA_SECTION, DATA_COUNT_SECTION] = [8, 11, 12];

class Reader {
  /** @param {Uint8Array<ArrayBuffer>} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  /** Reads a number that is not negative. Each of its bytes has seven bits of it, the lowest first. */
  number() {
    let value = 0;
    for (let [scale, byte] = [1, 0x80]; byte & 0x80; scale *= 0x80) {
      byte = this.bytes[this.at++];
      value += (byte & 0x7F) * scale;
    }
    return value;
  }

  /** @param {number} count */
  take(count) {
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }
}

/**
 * The linker starts each segment with a flag and the opcode of a constant, and ends its address with another opcode.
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
 * @param {Uint8Array<ArrayBuffer>} module
 * @returns {{rest: Uint8Array<ArrayBuffer>, data: Segment[]}} `rest` is a module too.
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
