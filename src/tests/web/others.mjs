// Usage: others.mjs BUILD_FOLDER
// This script tests the core demonstration and the lab in Firefox and in WebKitGTK. It needs a display.
import assert from 'node:assert/strict';
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {mkdirSync, writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {createServer} from 'node:net';
import {join, resolve} from 'node:path';
import {pathToFileURL} from 'node:url';
import {onPath} from './browser.mjs';
import {BOTH_STOP, BOTH_TUNNEL} from './core.mjs';
import {CASES, RUN_PATIENCE_MS} from './student.mjs';
import {eventually} from './visit.mjs';

/**
 * A Driver has what the tests need from a browser.
 * @typedef {object} Driver
 * @property {string} version
 * @property {(address: string) => Promise<unknown>} go
 * @property {() => Promise<unknown>} reload
 * @property {(expression: string) => Promise<any>} evaluate
 * @property {(selector: string) => Promise<unknown>} click
 * @property {(key: 'ArrowUp' | 'PageDown' | 'c' | ' ') => Promise<unknown>} press
 * @property {() => Promise<string>} screenshot The picture is a PNG in base64.
 * @property {() => Promise<unknown>} close
 */

const PAGE = pathToFileURL(resolve(process.argv[2], 'web/hitstep.html')).href;
/** Each browser's last screenshot stays in this folder, to be looked at. */
const PICTURES = resolve(process.argv[2], 'browser-tests');

/** @returns {Promise<Driver>} */
async function firefox() {
  const browser = await createRequire(import.meta.url)('puppeteer-core').launch({browser: 'firefox', executablePath: onPath('firefox-esr')});
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    go: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot({encoding: 'base64'}),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const {port} = server.address();
  await once(server.close(), 'close');
  return port;
}

/** @returns {Promise<Driver>} */
async function webkit() {
  const port = await freePort();
  const server = spawn(onPath('WebKitWebDriver'), [`--port=${port}`], {stdio: 'ignore'});
  process.on('exit', () => server.kill());
  server.unref();
  /**
   * Sends a command of the WebDriver protocol, and returns its value.
   * @type {(method: string, path: string, body?: object) => Promise<any>}
   */
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {method, headers: {'content-type': 'application/json'}, body: JSON.stringify(body)});
    const {value} = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  await eventually(() => send('GET', '/status'));
  const {sessionId, capabilities} = await send('POST', '/session', {capabilities: {}});
  const post = (path, body = {}) => send('POST', `/session/${sessionId}${path}`, body);
  const stroke = (value) => ['keyDown', 'keyUp'].map((type) => ({type, value}));
  return {
    version: `${capabilities.browserName} ${capabilities.browserVersion}`,
    go: (url) => post('/url', {url}),
    reload: () => post('/refresh'),
    evaluate: (expression) => post('/execute/sync', {script: `return ${expression}`, args: []}),
    click: async (value) => post(`/element/${Object.values(await post('/element', {using: 'css selector', value}))[0]}/click`),
    press: (key) => post('/actions', {actions: [{type: 'key', id: 'keys', actions: stroke({ArrowUp: '\uE013', PageDown: '\uE00F'}[key] ?? key)}]}),
    screenshot: () => send('GET', `/session/${sessionId}/screenshot`),
    close: () => send('DELETE', `/session/${sessionId}`),
  };
}

/** @param {Driver} browser */
async function demonstrate(browser) {
  const has = (expression, pattern) => eventually(async () => assert.match(String(await browser.evaluate(expression)), pattern));
  const says = (pattern) => has('document.querySelector("[aria-live]").textContent', pattern);
  await browser.go(PAGE);
  await says(BOTH_STOP);
  await browser.click('#speeds [aria-label="30"]');
  await says(/Speed 30.*\n.*Gap 10 px/);
  await browser.press('ArrowUp');
  await says(BOTH_TUNNEL);
  await has('location.hash', /^#scene=thin-wall&speed=48&frame=3$/);
  await browser.reload();
  await says(BOTH_TUNNEL);
  // Space plays, and does not press the button that has the focus.
  await browser.click('[aria-label="Restart"]');
  await browser.press(' ');
  await says(BOTH_TUNNEL);
  await browser.click('#titles button');
  await browser.click('#items button');
  await says(/^Slide 1 of 15/);
  await browser.press('PageDown');
  await browser.click('[aria-label="Next slide"]');
  await has('location.hash', /^#scene=basics&slide=3$/);
  await browser.reload();
  await says(/^Slide 3 of 15/);
  await browser.evaluate('history.back()');
  await says(BOTH_TUNNEL);
  await browser.press('c');
  await says(/Code: /);
  await has('hitstep.context.getImageData(2, 2, 1, 1).data.join()', /^255,255,255,255$/);
}

/** MISTAKES picks the cases to try in each browser, because each has its own words for a WebAssembly trap. */
const MISTAKES = /^(loops|recurses|huge-array|copies-null|copies-past-end|far-index|exits|leaks-untouched|divides-by-zero|aborts|library)\./;

/** @param {Driver} browser */
async function work(browser) {
  const textOf = (/** @type {string} */ id) => browser.evaluate(`document.getElementById('${id}').innerText`);
  const run = async () => {
    await browser.click('#run');
    await eventually(async () => assert.ok(await browser.evaluate('document.getElementById("work").hidden')), RUN_PATIENCE_MS);
    return textOf('results');
  };
  await browser.go('about:blank');
  await browser.go(PAGE);
  await eventually(async () => assert.ok(await browser.evaluate('"hitstep" in window')));
  await browser.click('#open-more');
  await browser.click('#edit-too');
  await eventually(async () => assert.match(await textOf('editor'), /void move_box/));
  assert.match(await run(), /^Level 1 of 6/);
  await browser.click('#levels .not-yet');
  await eventually(async () => assert.match(await browser.evaluate('document.getElementById("speech").textContent'), /^Level 2[^]*mine\.c: Hit.*Gap 4 px/));
  for (const {name, text, words} of CASES.mistakes().filter((given) => MISTAKES.test(given.name))) {
    await browser.evaluate(`(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([${JSON.stringify(text)}], '${name}'));
      dispatchEvent(Object.assign(new Event('drop'), {dataTransfer}));
    })()`);
    await eventually(async () => assert.equal(await browser.evaluate('document.getElementById("file-name").value'), name));
    const result = await run();
    assert.ok(result.includes(words), `${name}: ${result}`);
  }
}

const TESTS = {'the demonstration, a lecture, a reload and Back': demonstrate, 'the lab and its guards': work};

let [passed, failed] = [0, 0];
mkdirSync(PICTURES, {recursive: true});
for (const start of [firefox, webkit]) {
  const browser = await start();
  for (const [name, test] of Object.entries(TESTS)) {
    try {
      await test(browser);
      passed++;
      console.log(`ok    ${name} in ${browser.version}`);
    } catch (error) {
      failed++;
      console.log(`FAIL  ${name} in ${browser.version}\n${error.stack}`);
    }
  }
  writeFileSync(join(PICTURES, `${start.name}.png`), await browser.screenshot(), 'base64');
  await browser.close();
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
