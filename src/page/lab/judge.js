// Has a compiled file judged, away from the page's thread.
import {addressOfScript} from '../bytes.js';
import {element} from '../elements.js';
import {Advice} from './compiler.js';

/** This is a last guard, for one request. The judge ends a loop by itself, but not one inside a library, whose work is not counted. */
const MOST_SECONDS = 120;
const HUNG = `No level. move_box gave no answer for ${MOST_SECONDS} seconds. This computer may be too busy, or a function of a library may have hung: ` +
  'does move_box write past the end of an array, or free something twice?';

/**
 * What page_lab.c writes.
 * @typedef {{tick: string, failure?: {task: string, finding: string, link: string}}} Mark
 * @typedef {{level: number, standing: string, hint: string, incomplete: string, ownsVelocity: boolean, marks: Mark[]}} Verdict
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
  let timer = 0;
  try {
    return await new Promise((resolve, reject) => {
      const waitAfresh = () => {
        clearTimeout(timer);
        timer = window.setTimeout(() => reject(new Advice(HUNG)), MOST_SECONDS * 1000);
      };
      waitAfresh();
      signal.addEventListener('abort', () => reject(signal.reason));
      worker.onerror = (event) => reject(new Error(event.message ?? 'no worker may start here'));
      worker.onmessage = ({data}) => {
        if (data.trouble) {
          reject(new Error(data.trouble));
        } else if (data.judgement) {
          resolve(data.judgement);
        } else {
          waitAfresh(); // A sign of life.
        }
      };
      worker.postMessage({wasm: element('script', 'wasm').text, source, compiled});
    });
  } finally {
    clearTimeout(timer);
    worker.terminate();
    URL.revokeObjectURL(address);
  }
}
