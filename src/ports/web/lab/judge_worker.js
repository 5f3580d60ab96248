// A second copy of the program, in a worker, judges one file. judge.js has the other side.
import {Program} from '../program.js';
import {Sandboxes, loadCompiled} from './sandbox.js';

/** @param {{wasm: string, source: import('../compiler/worker.js').Source, compiled: import('../compiler/worker.js').Compiled}} task */
async function judge({wasm, source, compiled}) {
  const program = new Program(() => {});
  const [loaded] = await Promise.all([loadCompiled(compiled), program.load(wasm)]);
  const sandboxes = new Sandboxes(program);
  sandboxes.add(source, loaded);
  const judgement = JSON.parse(String(program.text('judge', source.name)));
  // No level can be given for calls that were never made.
  if (sandboxes.lackedMemory) {
    throw new RangeError('Out of memory');
  }
  return judgement;
}

onmessage = ({data}) => judge(data).then((judgement) => postMessage({judgement}), (error) => postMessage({trouble: String(error)}));
