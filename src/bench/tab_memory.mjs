// This module measures how much memory a tab of Chromium takes, on Linux.
import {readFileSync} from 'node:fs';

const SAMPLE_MS = 10;

/**
 * Returns a process's resident size in MB. A process that has ended has none.
 * @param {number} id
 */
function residentSize(id) {
  try {
    return Number(/^VmRSS:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]) * 1024 / 1e6;
  } catch {
    return 0;
  }
}

/**
 * Does the work, and returns the largest resident size that a renderer process had meanwhile, in MB. A renderer holds a
 * tab and its workers. The size is sampled, because Chromium resets the peak that the kernel records.
 * @param {import('playwright-core').Browser} browser The browser has one tab, which is already open.
 * @param {() => Promise<unknown>} work
 */
export async function peakMemory(browser, work) {
  const session = await browser.newBrowserCDPSession();
  const {processInfo} = await session.send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({type}) => type === 'renderer');
  let peak = 0;
  const timer = setInterval(() => {
    peak = Math.max(peak, ...renderers.map(({id}) => residentSize(id)));
  }, SAMPLE_MS);
  await work().finally(() => clearInterval(timer));
  return peak;
}
