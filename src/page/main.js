// Starts the page.
import {Address, nameVisit} from './address.js';
import {connectBar} from './bar.js';
import {connectDialogs} from './dialogs.js';
import {FRAMED, element} from './elements.js';
import {download, listenToFiles, openKeptFiles} from './files.js';
import {listenToKeys} from './keys.js';
import {Lab} from './lab/lab.js';
import {connectMessages} from './messages.js';
import {listenToPointers} from './pointer.js';
import {Program} from './program.js';
import {Display} from './screen.js';
import {TabStorage} from './storage.js';
import {listenToTools} from './tools.js';

/**
 * @param {Program} program
 * @param {TabStorage} storage
 */
function followPreferences(program, storage) {
  const [calm, clicker] = [matchMedia('(prefers-reduced-motion: reduce)'), element('input', 'clicker')];
  const apply = () => {
    program.set('calm', calm.matches);
    program.set('clicker', clicker.checked);
  };
  clicker.checked = storage.stored.clicker;
  apply();
  calm.addEventListener('change', apply);
  clicker.addEventListener('change', () => {
    storage.stored.clicker = clicker.checked;
    storage.save('clicker');
    apply();
  });
}

/** @param {OnErrorEventHandler} report Covers the page with the cause. */
function reportOnlyOwnErrors(report) {
  window.onerror = (message, ...details) => {
    if (details[3] instanceof WebAssembly.RuntimeError) {
      report?.(message);
    }
  };
}

async function start() {
  const program = new Program(download);
  await program.load(element('script', 'wasm').text);
  program.start();
  const display = new Display(program);
  const storage = new TabStorage(nameVisit());
  document.documentElement.classList.toggle('framed', FRAMED);
  [connectBar, connectDialogs, connectMessages, listenToKeys, listenToPointers].forEach((connect) => connect(display));
  const lab = new Lab(display, storage);
  lab.resume();
  listenToTools(display, lab);
  listenToFiles(display, storage, lab);
  followPreferences(program, storage);
  openKeptFiles(program, storage);
  Object.values(storage.stored.changes).forEach((place) => program.returnTo(place));
  new Address(display, storage, lab).follow(storage.stored.left);
  reportOnlyOwnErrors(window.onerror);
  element('p', 'status').hidden = true;
  document.body.classList.add('running');
  // In a frame, taking the focus would scroll the page around it.
  if (!FRAMED) {
    display.canvas.focus();
  }
  // For scripts and tests: hitstep.program.command('trace', 'bullet').
  Reflect.set(window, 'hitstep', display);
}

start().catch((/** @type {unknown} */ cause) => window.onerror?.(String(cause)));
