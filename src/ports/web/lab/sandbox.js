// Calls a student's compiled function. Its module has its own memory, and can reach nothing but the
// few functions of importsOf. toolchain_page.c and compiler/guard.c have the other sides.
import {copyInto} from '../program.js';

/** protocol.h's CallEnd, and the signals that Linux would give. */
const END = {returned: 0, crashed: 1, usedNull: 2, overflowedStack: 4, exhaustedMemory: 5, exited: 6, looped: 7, waited: 8};
const SIGNAL = {illegal: 4, abort: 6, arithmetic: 8, segment: 11};

/** Of protocol.h's Request, in words of 4 bytes. Its last ones are the box and the move. */
const [REQUEST_WORDS, RECT_WORDS, RESULT_WORDS] = [13, 4, 8];

/** WASI's error numbers. */
const [BAD_DESCRIPTOR, NOT_SUPPORTED] = [8, 52];

/** A stack that has grown down to here has run out. */
const STACK_END = 1 << 18;
const CONSTRUCTOR_MILLISECONDS = 1000;

/**
 * @typedef {object} Guard What a student's module exports.
 * @property {WebAssembly.Memory} memory
 * @property {WebAssembly.Global} __stack_pointer
 * @property {() => void} _initialize
 * @property {() => number} form
 * @property {() => number} request
 * @property {() => void} call
 * @property {() => number} lackedMemory
 *
 * @typedef {{end: number, number: number}} Ending
 */

/** Thrown through the student's code, which cannot catch it. */
class Stop {
  /**
   * @param {number} end
   * @param {number} [number]
   */
  constructor(end, number = 0) {
    this.ending = {end, number};
  }
}

/** The time and the printing of one call. */
class Meter {
  /**
   * @param {number} mostComputed In milliseconds, as is the next.
   * @param {number} mostWaited
   * @param {number} mostPrinted In bytes.
   */
  constructor(mostComputed, mostWaited, mostPrinted) {
    this.most = {computed: mostComputed, waited: mostWaited, printed: mostPrinted};
    this.computed = 0;
    this.waited = 0;
    this.printed = 0;
    /** @type {Uint8Array<ArrayBuffer>[]} */
    this.chunks = [];
    this.startedAt = this.readAt = performance.now();
  }

  /** A page has no processor clock. So that a busy machine makes no endless loop, no one pause counts for much. */
  read() {
    const now = performance.now();
    this.computed += Math.min(now - this.readAt, this.most.computed / 4);
    this.readAt = now;
  }

  tick() {
    this.read();
    if (this.computed > this.most.computed) {
      throw new Stop(END.looped);
    }
  }

  /** The time is counted, but nothing waits for it. @param {number} milliseconds */
  wait(milliseconds) {
    this.waited = Math.min(this.waited + milliseconds, this.most.waited);
    if (this.waited === this.most.waited) {
      throw new Stop(END.waited);
    }
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  print(bytes) {
    if (this.printed < this.most.printed) {
      this.chunks.push(bytes.slice(0, this.most.printed - this.printed));
    }
    this.printed += bytes.length;
  }

  text() {
    const text = new TextDecoder().decode(new Uint8Array(this.chunks.flatMap((chunk) => [...chunk])));
    return this.printed > this.most.printed ? `${text}\nhitstep: move_box printed more, which is left out\n` : text;
  }
}

/**
 * A system with a clock, an empty input, an output, and no files.
 * @param {Sandbox} sandbox
 */
function importsOf(sandbox) {
  const memory = () => new DataView(sandbox.guard.memory.buffer);
  /** @type {(address: number, value: number) => number} */
  const answer = (address, value) => memory().setUint32(address, value, true) ?? 0;
  /** @type {Record<string, (...values: any[]) => number>} */
  const system = {
    fd_write(_, parts, count, written) {
      const [view, before] = [memory(), sandbox.meter.printed];
      for (let part = parts; part < parts + 8 * count; part += 8) {
        sandbox.meter.print(new Uint8Array(view.buffer, view.getUint32(part, true), view.getUint32(part + 4, true)));
      }
      sandbox.meter.tick();
      return answer(written, sandbox.meter.printed - before);
    },
    fd_read: (_, _parts, _count, read) => answer(read, 0),
    fd_prestat_get: () => BAD_DESCRIPTOR,
    environ_sizes_get: (count, size) => answer(count, 0) + answer(size, 0),
    random_get: () => 0,
    clock_time_get: (_, _precision, time) => memory().setBigUint64(time, BigInt(Math.round((performance.now() + sandbox.meter.waited) * 1e6)), true) ?? 0,
    // A sleep is its one use. The nanoseconds stand 24 bytes into the request.
    poll_oneoff(request, _, _count, events) {
      sandbox.meter.wait(Number(memory().getBigUint64(request + 24, true)) / 1e6);
      return answer(events, 0);
    },
    proc_exit(status) {
      throw new Stop(END.exited, status & 0xFF);
    },
  };
  return {
    wasi_snapshot_preview1: new Proxy({}, {get: (_, name) => (Object.hasOwn(system, name) ? system[String(name)] : () => NOT_SUPPORTED)}),
    page: {
      tick: () => sandbox.meter.tick(),
      crash: (/** @type {number} */ end) => {
        throw new Stop(end, SIGNAL.abort);
      },
    },
  };
}

/**
 * Browsers tell one trap from another only in words.
 * @param {unknown} thrown
 * @param {Guard} guard
 * @returns {Ending}
 */
function endingOf(thrown, guard) {
  const words = String(thrown);
  if (guard.__stack_pointer.value < STACK_END || /call stack|recursion/i.test(words)) {
    return {end: END.overflowedStack, number: 0};
  }
  if (thrown instanceof Stop) {
    return thrown.ending;
  }
  const number = /zero|overflow|unrepresentable/i.test(words) ? SIGNAL.arithmetic : /unreachable/i.test(words) ? SIGNAL.illegal : SIGNAL.segment;
  return {end: /null/i.test(words) ? END.usedNull : END.crashed, number};
}

/** One instance of a module: what a process is on Linux. */
class Sandbox {
  /**
   * Throws a RangeError if the browser has no memory for it.
   * @param {WebAssembly.Module} module
   */
  constructor(module) {
    this.guard = /** @type {Guard} */ (new WebAssembly.Instance(module, importsOf(this)).exports);
    this.meter = new Meter(CONSTRUCTOR_MILLISECONDS, CONSTRUCTOR_MILLISECONDS, 0);
    /** How the constructors of its globals ended. */
    this.start = this.attempt(this.guard._initialize);
    this.calls = 0;
    /** The last of its calls' printouts. */
    this.printout = 0;
  }

  /**
   * @param {() => void} work
   * @returns {Ending}
   */
  attempt(work) {
    let ending = {end: END.returned, number: 0};
    try {
      work();
    } catch (thrown) {
      ending = endingOf(thrown, this.guard);
    }
    this.meter.read();
    return this.guard.lackedMemory() ? {end: END.exhaustedMemory, number: 0} : ending;
  }

  /**
   * @param {Int32Array} request With its walls.
   * @returns {number[]} The words of a Reply.
   */
  call(request) {
    const words = () => new Int32Array(this.guard.memory.buffer, this.guard.request(), request.length);
    words().set(request);
    this.calls++;
    const meter = this.meter = new Meter(request[1], request[2], request[3]);
    const {end, number} = this.attempt(this.guard.call);
    const milliseconds = meter.waited + (end === END.returned ? meter.computed : meter.readAt - meter.startedAt);
    return [end, number, Math.min(meter.printed, 1 << 20), milliseconds * 1000, ...words().subarray(REQUEST_WORDS - RESULT_WORDS, REQUEST_WORDS)];
  }
}

/**
 * @typedef {import('../compiler/worker.js').Compiled} Compiled
 * @typedef {{built: string, log: string, module?: WebAssembly.Module}} Loaded `built` is a Built of protocol.h.
 */

/**
 * Throws a RangeError if the browser has no memory for it.
 * @param {Compiled} compiled
 * @returns {Promise<Loaded>}
 */
export async function loadCompiled({failure, log, bytes}) {
  if (bytes === undefined) {
    return {built: failure, log};
  }
  const module = await WebAssembly.compile(bytes);
  const foreign = WebAssembly.Module.imports(module).find((wanted) => wanted.module !== 'wasi_snapshot_preview1' && !/^page (tick|crash)$/.test(`${wanted.module} ${wanted.name}`));
  if (foreign) {
    return {built: 'E', log: `error: the page does not supply ${foreign.name}`};
  }
  const {start, guard} = new Sandbox(module);
  return {built: start.end === END.returned ? String(guard.form()) : 'D', log, module};
}

/** The files that have been run, and their sandboxes. The program calls it with addresses in its own memory. */
export class Sandboxes {
  /**
   * @param {import('../program.js').Program} program
   * @param {import('./printouts.js').Printouts} [printouts]
   */
  constructor(program, printouts) {
    this.runtime = program.module;
    this.printouts = printouts;
    /** By their names. @type {Map<string, Loaded>} */
    this.files = new Map();
    /** @type {Map<number, {module: WebAssembly.Module, sandbox?: Sandbox}>} */
    this.hosts = new Map();
    this.lastHost = 0;
    this.lackedMemory = false;
    Reflect.set(program.module, 'sandboxes', this);
  }

  /**
   * Makes it the file of that name, for the program to open.
   * @param {import('../compiler/worker.js').Source} source
   * @param {Loaded} loaded
   */
  add({name, text}, loaded) {
    this.runtime.FS.writeFile(`/${name}`, new TextEncoder().encode(text));
    this.files.set(name, loaded);
  }

  /** @param {number} name */
  fileAt(name) {
    return this.files.get(this.runtime.UTF8ToString(name));
  }

  /** @param {number} name */
  built(name) {
    return this.fileAt(name)?.built.charCodeAt(0) ?? 0;
  }

  /** @type {(name: number, answer: number) => void} */
  log(name, answer) {
    const log = copyInto(this.runtime, this.fileAt(name)?.log ?? '');
    this.runtime.HEAP32[answer / 4] = log;
  }

  /** @param {number} name */
  open(name) {
    this.hosts.set(++this.lastHost, {module: /** @type {WebAssembly.Module} */ (this.fileAt(name)?.module)});
    return this.lastHost;
  }

  /** @param {number} host */
  close(host) {
    this.hosts.delete(host);
  }

  /** Returns false if there is no memory for the call. @type {(id: number, request: number, reply: number, printout: number) => boolean} */
  call(id, request, reply, printout) {
    const host = /** @type {{module: WebAssembly.Module, sandbox?: Sandbox}} */ (this.hosts.get(id));
    const heap = this.runtime.HEAP32;
    const [isFresh, , , , wallCount] = heap.subarray(request / 4);
    try {
      host.sandbox = host.sandbox && !isFresh ? host.sandbox : new Sandbox(host.module);
    } catch {
      this.lackedMemory = true;
      return false;
    }
    const {sandbox} = host;
    heap.set(sandbox.call(heap.subarray(request / 4, request / 4 + REQUEST_WORDS + RECT_WORDS * wallCount)), reply / 4);
    if (this.printouts && sandbox.meter.printed > 0) {
      sandbox.printout = this.printouts.add(sandbox.printout, sandbox.calls, sandbox.meter.text());
    }
    heap[printout / 4] = sandbox.printout;
    return true;
  }
}
