// Chromium, for the page's tests and benchmarks.
import {existsSync} from 'node:fs';
import {createRequire} from 'node:module';
import {delimiter, join} from 'node:path';

// Unlike import, require looks in NODE_PATH, which names the build folder's packages.
const {chromium} = createRequire(import.meta.url)('playwright-core');

/** The height of the row of buttons above the canvas. */
export const TOOLS_HEIGHT = 44;

/** @returns {Promise<import('playwright-core').Browser>} */
export function launch() {
  const executablePath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium')).find(existsSync);
  if (executablePath === undefined) {
    throw new Error('there is no chromium on the PATH');
  }
  return chromium.launch({executablePath, args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update']});
}

/** @param {import('playwright-core').Page | import('playwright-core').Frame} page */
export function started(page) {
  return page.waitForFunction(() => 'hitstep' in window);
}
