// Runs clang, away from the page's thread. lab/compiler.js has the other side.
import {unpack} from '../bytes.js';
import {CPP_COMMANDS, C_COMMANDS, ON_ITS_OWN, WITH_ADAPTER} from './flags.js';

/**
 * @typedef {{name: string, text: string}} Source
 * @typedef {object} Compiled
 * @property {'' | 'mistake' | 'no-function' | 'too-slow'} failure A Built of protocol.h, or '' if there is a module.
 * @property {string} log
 * @property {Uint8Array<ArrayBuffer>} [bytes] The module's.
 * @typedef {{unpacked: number} | {compiled?: Compiled} | {trouble: string}} WorkerMessage `unpacked` goes from 0 to 1. Loading ends with no `compiled`.
 */

/** @param {WorkerMessage} message */
const report = (message) => postMessage(message);

/** @param {Record<string, string>} files Those of hitstep-compiler.js. */
async function load(files) {
  // The package fetches its files, and takes this function when it is imported.
  globalThis.fetch = async (address) => unpack(files[/** @type {URL} */ (address).pathname.slice(1)], 'application/wasm');
  const {runLLVM} = await import('@yowasp/clang');
  let told = 0;
  await runLLVM(undefined, {}, {
    fetchProgress: ({doneLength, totalLength}) => {
      if (doneLength - told > totalLength / 50) {
        told = doneLength;
        report({unpacked: doneLength / totalLength});
      }
    },
  });
  Object.keys(files).forEach((name) => delete files[name]);
}

/** @param {string} name */
const isC = (name) => /\.c$/i.test(name);

/** @param {string} log */
const errorsIn = (log) => log.split('\n').filter((line) => line.includes('error: '));

/**
 * Puts into the compiler's words what is missing only here. The linker names no line, so the first that has the name stands in.
 * @param {string} log
 * @param {Source} source
 */
function explained(log, {name, text}) {
  const lines = text.split('\n');
  /** @type {(symbol: string, message: string) => string} */
  const blame = (symbol, message) => `${name}:${lines.findIndex((code) => code.split(/\W+/).includes(/(\w+)(\(|$)/.exec(symbol)?.[1] ?? '')) + 1}:1: error: ${message}`;
  return log.replace(/^wasm-ld: error: .*undefined symbol: (.*)$/gm, (_, symbol) => blame(symbol, symbol.startsWith('SDL_') ?
    `the page does not supply ${symbol}. Of SDL it has the functions for rectangles, numbers, strings and time, and SDL_Log` :
    `${symbol} is used, but is defined neither in this file nor in the page's C library`),
  ).replace(/^wasm-ld: error: function signature mismatch: (.*)$/gm, (_, symbol) =>
    blame(symbol, `the page can call ${symbol} only with its right types. Is the #include missing that declares it?`),
  ).replace(/' file not found$/gm, '$&. The page has the headers of C, C++ and SDL: paste one of your own into this file');
}

/**
 * @param {string[]} command
 * @param {Source} source
 * @returns {Promise<Compiled>}
 */
async function compileWith(command, {name, text}) {
  const {Exit, commands} = await import('@yowasp/clang');
  const decoder = new TextDecoder();
  let log = '';
  const keep = (/** @type {Uint8Array | null} */ bytes) => {
    log += bytes && log.length < 1 << 18 ? decoder.decode(bytes, {stream: true}) : '';
  };
  try {
    const files = await commands[/** @type {'clang'} */ (command[0])](command.slice(1), {'hitstep-student': `#line 1 "${name}"\n${text}`}, {stdout: keep, stderr: keep, decodeASCII: false});
    return {failure: '', log, bytes: /** @type {Uint8Array<ArrayBuffer>} */ (files?.['a.out'])};
  } catch (error) {
    if (error instanceof Exit) {
      return {failure: errorsIn(log).every((line) => line.includes('/hitstep-adapter.c')) ? 'no-function' : 'mistake', log: explained(log, {name, text})};
    }
    if (error instanceof WebAssembly.RuntimeError || /call stack|recursion/.test(String(error))) {
      return {failure: 'too-slow', log};
    }
    throw error;
  }
}

/**
 * @param {string[]} ending
 * @param {Source} source
 */
async function compileInItsDialect(ending, source) {
  const [first, second] = (isC(source.name) ? C_COMMANDS : CPP_COMMANDS).map((start) => [...start, ...ending]);
  const compiled = await compileWith(first, source);
  if (compiled.failure !== 'mistake' || second === undefined) {
    return compiled;
  }
  // The dialect with fewer errors is the one that it was written in.
  const again = await compileWith(second, source);
  return errorsIn(again.log).length < errorsIn(compiled.log).length ? again : compiled;
}

/**
 * Puts a `return` before each } at which the compiler has warned that a function ends without one. Each compiler lets such a
 * function give back something else. So that the file has one level, it gives 0. returns.awk does the same on Linux.
 * @param {Source} source
 * @param {string} log
 * @returns {Source}
 */
function withMissingReturns({name, text}, log) {
  const lines = text.split('\n');
  const warnings = [...log.matchAll(/^([^:\n]+):(\d+):(\d+): warning: non-void function does not return a value/gm)];
  for (const [, file, line, column] of warnings.reverse()) {
    const [code, at] = [lines[Number(line) - 1], Number(column) - 1];
    if (file === name && code?.[at] === '}') {
      lines[Number(line) - 1] = `${code.slice(0, at)}return ${isC(name) ? '0' : '{}'};${code.slice(at)}`;
    }
  }
  return {name, text: lines.join('\n')};
}

/**
 * Errors in the adapter alone mean that it found no one function of that name, or that the file runs on into it,
 * as when a } is missing. The file on its own tells which.
 * @param {Source} source
 */
async function compile(source) {
  const compiled = await compileInItsDialect(WITH_ADAPTER, source);
  const mended = withMissingReturns(source, compiled.log);
  if (compiled.failure === '' && mended.text !== source.text) {
    return {...compiled, bytes: (await compileInItsDialect(WITH_ADAPTER, mended)).bytes ?? compiled.bytes};
  }
  const alone = compiled.failure === 'no-function' ? await compileInItsDialect(ON_ITS_OWN, source) : null;
  return alone?.failure === 'mistake' ? alone : compiled;
}

onmessage = async (/** @type {MessageEvent<{files: Record<string, string>} | Source>} */ {data}) => {
  try {
    report({compiled: 'files' in data ? void await load(data.files) : await compile(data)});
  } catch (error) {
    report({trouble: String(error)});
  }
};
