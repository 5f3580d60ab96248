// Has a compiled file judged, away from the page's thread.
import {addressOfScript} from '../bytes.js';
import {element} from '../elements.js';

/**
 * What page_lab.c writes.
 * @typedef {{tick: string, failure?: {task: string, finding: string, link: string}}} Mark
 * @typedef {{level: number, standing: string, hint: string, slowness: string, ownsVelocity: boolean, marks: Mark[]}} Verdict
 * @typedef {Verdict | {problem: string, line: number}} Judgement
 */

/**
 * @param {import('../compiler/worker.js').Source} source
 * @param {import('../compiler/worker.js').Compiled} compiled
 * @param {AbortSignal} signal
 * @returns {Promise<Judgement>}
 */
export async function judge(source, compiled, signal) {
  const address = addressOfScript(`${element('script', 'runtime').text}\n${element('script', 'judge').text}`);
  const worker = new Worker(address);
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
      worker.onerror = (event) => reject(new Error(event.message ?? 'no worker may start here'));
      worker.onmessage = ({data}) => (data.trouble ? reject(new Error(data.trouble)) : resolve(data.judgement));
      worker.postMessage({wasm: element('script', 'wasm').text, source, compiled});
    });
  } finally {
    worker.terminate();
    URL.revokeObjectURL(address);
  }
}
