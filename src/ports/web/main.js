// Starts the page.
import {download, listenToFiles} from './files.js';
import {listenToKeys} from './keys.js';
import {listenToPointers} from './pointer.js';
import {Program} from './program.js';
import {Display, element} from './screen.js';
import {listenToTools} from './tools.js';

/** @param {Display} display */
function followLink(display) {
  // A bare name, as in #bullet, is a scene.
  display.program.call('follow', location.hash.replace(/^#([^=&]+)(&|$)/, '#scene=$1$2'));
  display.refresh();
}

async function start() {
  const program = new Program(download);
  await program.start(element('script', 'wasm').text);
  const display = new Display(program);
  [listenToKeys, listenToPointers, listenToFiles, listenToTools].forEach((listen) => listen(display));
  addEventListener('hashchange', () => followLink(display));
  followLink(display);
  display.turn();
  element('p', 'status').hidden = true;
  // In a frame, taking the focus would scroll the page around it.
  if (window.parent === window) {
    display.canvas.focus();
  }
  // For scripts and tests: hitstep.program.command('trace', 'bullet').
  Reflect.set(window, 'hitstep', display);
}

start().catch((/** @type {unknown} */ cause) => window.onerror?.(String(cause)));
