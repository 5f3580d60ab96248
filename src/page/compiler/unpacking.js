// Unpacks clang's files in its worker. The tab's memory peaks during this work, so no file is held longer than needed.
import {XzReadableStream} from 'xz-decompress';

/**
 * PackedFiles lists the compiler's files by their names. Each has its compressed bytes, and its length once unpacked.
 * @typedef {Record<string, {bytes: Uint8Array<ArrayBuffer>, length: number}>} PackedFiles
 */

/** Unpacking reports its progress up to this many times. */
const PROGRESS_REPORTS = 50;

/**
 * Frees a buffer's memory now, where the garbage collector would take its time. A message to a closed port is dropped,
 * together with the buffers that have moved into it.
 * @param {ArrayBufferLike} buffer
 */
function release(buffer) {
  const {port1} = new MessageChannel();
  port1.close();
  port1.postMessage(null, [buffer]);
}

/** An Unpacker gives out each of the files once. */
export class Unpacker {
  /**
   * @param {PackedFiles} files These files are compressed with xz.
   * @param {(part: number) => void} progress This function is told which part of the work is done, from 0 to 1.
   */
  constructor(files, progress) {
    this.files = files;
    this.progress = progress;
    this.totalLength = Object.values(files).reduce((sum, {length}) => sum + length, 0);
    this.doneLength = 0;
    this.toldLength = 0;
  }

  /** @param {number} length This many more bytes have been unpacked. */
  count(length) {
    this.doneLength += length;
    if (this.doneLength - this.toldLength > this.totalLength / PROGRESS_REPORTS) {
      this.toldLength = this.doneLength;
      this.progress(this.doneLength / this.totalLength);
    }
  }

  /**
   * Returns a file's contents. Rejects if the file is damaged.
   * @param {string} name
   */
  async unpack(name) {
    const {bytes, length} = this.files[name];
    const packed = new ReadableStream({
      start(controller) {
        controller.enqueue(bytes);
        controller.close();
      },
    });
    const reader = new XzReadableStream(packed).getReader();
    const contents = new Uint8Array(length);
    let filled = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      contents.set(read.value, filled);
      filled += read.value.length;
      this.count(read.value.length);
      release(read.value.buffer);
    }
    release(bytes.buffer);
    return contents.buffer;
  }

  /** Returns the WebAssembly files as modules, by their names. */
  async modules() {
    /** @type {Record<string, WebAssembly.Module>} */
    const modules = {};
    for (const name of Object.keys(this.files).filter((file) => file.endsWith('.wasm'))) {
      const contents = await this.unpack(name);
      const compiling = WebAssembly.compile(contents);
      // The browser has made its own copy by now.
      release(contents);
      modules[name] = await compiling;
    }
    return modules;
  }
}
