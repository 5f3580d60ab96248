// Runs in a worker that judge.js starts, and judges one student's file with a second copy of the program. The worker
// gets one Task. It posts {} now and then as a sign of life, and at the end either {judgement} or {trouble}.
import {Program} from '../program.js';
import {Sandboxes, loadCompiled} from './sandbox.js';

/**
 * @typedef {object} Task
 * @property {string} wasm The text holds the program's WebAssembly, gzipped and in base64.
 * @property {import('../compiler/worker.js').CodeFile} source
 * @property {import('../compiler/worker.js').Compiled} compiled
 * @property {string} scene The file is judged in the scene of this link, unless that is ''.
 */

const MILLISECONDS_BETWEEN_SIGNS = 200;

/**
 * WatchedSandboxes gives signs of life between the judge's requests to the student's function, so that a slow machine
 * is not mistaken for an endless loop.
 */
class WatchedSandboxes extends Sandboxes {
  lastSignAt = 0;

  /** @type {Sandboxes['send']} */
  send(...values) {
    if (performance.now() - this.lastSignAt > MILLISECONDS_BETWEEN_SIGNS) {
      this.lastSignAt = performance.now();
      postMessage({});
    }
    return super.send(...values);
  }
}

/**
 * @param {Task} task
 * @returns {Promise<import('./judge.js').Judgement>}
 */
async function judge({wasm, source, compiled, scene}) {
  const program = new Program(() => {});
  const [loaded] = await Promise.all([loadCompiled(compiled), program.load(wasm)]);
  const sandboxes = new WatchedSandboxes(program);
  sandboxes.add(source, loaded);
  const judgement = JSON.parse(String(program.text('judge', source.name, scene)));
  // If memory ran out, some calls were never made, and a level would be unjust.
  if (sandboxes.lackedMemory) {
    throw new RangeError('Out of memory');
  }
  return judgement;
}

onmessage = async ({data}) => {
  try {
    postMessage({judgement: await judge(data)});
  } catch (error) {
    postMessage({trouble: String(error)});
  }
};
