// A second copy of the program, in a worker, judges one file. judge.js has the other side.
import {Program} from '../program.js';
import {Sandboxes, loadCompiled} from './sandbox.js';

const MILLISECONDS_BETWEEN_SIGNS = 200;

/** They give signs of life between requests, so that a slow machine does not pass for an endless loop. */
class WatchedSandboxes extends Sandboxes {
  signedAt = 0;

  /** @type {Sandboxes['send']} */
  send(...values) {
    if (performance.now() - this.signedAt > MILLISECONDS_BETWEEN_SIGNS) {
      this.signedAt = performance.now();
      postMessage({});
    }
    return super.send(...values);
  }
}

/** @param {{wasm: string, source: import('../compiler/worker.js').Source, compiled: import('../compiler/worker.js').Compiled}} task */
async function judge({wasm, source, compiled}) {
  const program = new Program(() => {});
  const [loaded] = await Promise.all([loadCompiled(compiled), program.load(wasm)]);
  const sandboxes = new WatchedSandboxes(program);
  sandboxes.add(source, loaded);
  const judgement = JSON.parse(String(program.text('judge', source.name)));
  // No level can be given for calls that were never made.
  if (sandboxes.lackedMemory) {
    throw new RangeError('Out of memory');
  }
  return judgement;
}

onmessage = ({data}) => judge(data).then((judgement) => postMessage({judgement}), (error) => postMessage({trouble: String(error)}));
