// Calls a student's compiled function. Its module has its own memory, and can reach nothing outside it.
// toolchain_page.c and compiler/guard.c have the other sides.
import {copyInto} from '../program.js';
import {takeOutData} from './module_data.js';

/** This is WASI's error number for a function that the system lacks. */
const NOT_SUPPORTED = 52;

/** A stack that has grown down to here has run out. */
const STACK_END = 1 << 19;

const POINTER_BYTES = 4;

/**
 * @typedef {object} Guard What a student's module exports.
 * @property {WebAssembly.Memory} memory
 * @property {WebAssembly.Global} __stack_pointer
 * @property {() => void} beginConstructors
 * @property {() => void} _initialize
 * @property {() => number} form
 * @property {() => number} request
 * @property {() => number} reply
 * @property {() => void} makeCalls
 * @property {() => void} explainTrap
 *
 * @typedef {{module: WebAssembly.Module, data: import('./module_data.js').Segment[]}} Code
 */

/** The guard has this thrown to give up a call. Its reply says why. */
class Leaving {}

const IMPORTS = {
  wasi_snapshot_preview1: new Proxy({}, {get: () => () => NOT_SUPPORTED}),
  page: {
    leave() {
      throw new Leaving();
    },
  },
};

/** One instance of a module: what a process is on Linux. */
class Sandbox {
  /**
   * Throws a RangeError if the browser has no memory for it.
   * @param {Code} code
   */
  constructor({module, data}) {
    this.guard = /** @type {Guard} */ (new WebAssembly.Instance(module, IMPORTS).exports);
    data.forEach(({address, bytes}) => this.memory().set(bytes, address));
    this.guard.beginConstructors();
    /** Whether the constructors of its globals came back. */
    this.hasStarted = false;
    this.attempt(() => {
      this.guard._initialize();
      this.hasStarted = true;
    });
    /** A pane makes one request for each frame. */
    this.requests = 0;
    /** The last of its calls' printouts. */
    this.printout = 0;
  }

  memory() {
    return new Uint8Array(this.guard.memory.buffer);
  }

  /** Returns the word for the signature of move_box, such as 'floats'. */
  form() {
    const bytes = this.memory().subarray(this.guard.form());
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /**
   * @param {() => void} work
   * @returns {string} The browser's words for the trap that stopped it, in lower case, or '' if there was none.
   */
  attempt(work) {
    try {
      work();
    } catch (thrown) {
      const hasRunOut = this.guard.__stack_pointer.value < STACK_END;
      if (hasRunOut || !(thrown instanceof Leaving)) {
        this.guard.explainTrap();
        return hasRunOut ? 'the call stack has run out' : String(thrown).toLowerCase();
      }
    }
    return '';
  }

  /**
   * @param {Uint8Array} request
   * @param {Uint8Array} reply It is filled in.
   * @returns {string} As for `attempt`.
   */
  answer(request, reply) {
    const replyAt = this.guard.reply();
    this.memory().set(request, this.guard.request());
    this.requests++;
    const trap = this.attempt(this.guard.makeCalls);
    reply.set(this.memory().subarray(replyAt, replyAt + reply.length));
    return trap;
  }
}

/**
 * @typedef {import('../compiler/worker.js').Compiled} Compiled
 * @typedef {{built: string, log: string, code?: Code}} Loaded `built` is a Built of protocol.h.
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
  const {rest, data} = takeOutData(bytes);
  const code = {module: await WebAssembly.compile(rest), data};
  const foreign = WebAssembly.Module.imports(code.module).find((wanted) => wanted.module !== 'wasi_snapshot_preview1' && `${wanted.module} ${wanted.name}` !== 'page leave');
  if (foreign) {
    return {built: 'mistake', log: `error: the page does not supply ${foreign.name}`};
  }
  const sandbox = new Sandbox(code);
  return {built: sandbox.hasStarted ? sandbox.form() : 'died', log, code};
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
    /** @type {Map<number, {code: Code, sandbox?: Sandbox}>} */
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

  /**
   * Copies the text into hitstep's memory, and stores its address in the `char *` at `pointer`. hitstep frees the text.
   * @param {number} pointer
   * @param {string} text
   */
  giveText(pointer, text) {
    // Copying may make the memory grow, which replaces HEAP32. So it has to come first.
    const address = copyInto(this.runtime, text);
    this.runtime.HEAP32[pointer / POINTER_BYTES] = address;
  }

  /**
   * Gives the word that says how the file's compilation ended. It gives nothing if the file has not been added.
   * @type {(name: number, pointer: number) => void}
   */
  built(name, pointer) {
    const file = this.fileAt(name);
    if (file) {
      this.giveText(pointer, file.built);
    }
  }

  /** Gives the compiler's errors and warnings about the file. @type {(name: number, pointer: number) => void} */
  log(name, pointer) {
    this.giveText(pointer, this.fileAt(name)?.log ?? '');
  }

  /** @param {number} name */
  open(name) {
    this.hosts.set(++this.lastHost, {code: /** @type {Code} */ (this.fileAt(name)?.code)});
    return this.lastHost;
  }

  /** @param {number} host */
  close(host) {
    this.hosts.delete(host);
  }

  /**
   * Has a request answered. Returns false if there is no memory for that.
   * @param {number} id The host's.
   * @param {boolean} isFresh
   * @param {number} request
   * @param {number} requestSize
   * @param {number} reply
   * @param {number} replySize
   * @param {number} trap After a trap, the address of its words is written here. The program frees them.
   */
  send(id, isFresh, request, requestSize, reply, replySize, trap) {
    const host = /** @type {{code: Code, sandbox?: Sandbox}} */ (this.hosts.get(id));
    try {
      if (isFresh || !host.sandbox) {
        host.sandbox = new Sandbox(host.code);
      }
    } catch {
      this.lackedMemory = true;
      return false;
    }
    const heap = this.runtime.HEAPU8;
    const words = host.sandbox.answer(heap.subarray(request, request + requestSize), heap.subarray(reply, reply + replySize));
    if (words !== '') {
      this.giveText(trap, words);
    }
    return true;
  }

  /** This does the work of host_show_printed in toolchain.h. @type {(id: number, text: number) => number} */
  showPrinted(id, text) {
    const sandbox = this.hosts.get(id)?.sandbox;
    const printed = this.runtime.UTF8ToString(text);
    if (sandbox && this.printouts && printed !== '') {
      sandbox.printout = this.printouts.add(sandbox.printout, sandbox.requests, printed);
    }
    return sandbox?.printout ?? 0;
  }
}
