// These helpers start Chromium for the page's tests and benchmarks.
import {existsSync} from 'node:fs';
import {createRequire} from 'node:module';
import {delimiter, join} from 'node:path';

// Unlike import, require looks in NODE_PATH, which names the build folder's packages.
const {chromium} = createRequire(import.meta.url)('playwright-core');

/**
 * Returns the path of a command on the PATH, and throws if there is none.
 * @param {string} name
 */
export function onPath(name) {
  const path = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)).find(existsSync);
  if (path === undefined) {
    throw new Error(`there is no ${name} on the PATH`);
  }
  return path;
}

/** @returns {Promise<import('playwright-core').Browser>} */
export function launch() {
  // Without a locale, as in a container, Chromium cannot open a file whose name has an accent.
  const env = {...process.env, LC_ALL: 'C.UTF-8'};
  return chromium.launch({executablePath: onPath('chromium'), env, args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update']});
}

/**
 * Waits until hitstep has started in that page or iframe.
 * @param {import('playwright-core').Page | import('playwright-core').Frame} page
 */
export function started(page) {
  return page.waitForFunction(() => 'hitstep' in window);
}
