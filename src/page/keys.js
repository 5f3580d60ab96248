// Passes the browser's key events to the program, under the names that session/keys.c gives the keys. A key that the
// user needs for typing, for a dialog or for moving the focus is left to the browser.
import {isDialogOpen} from './elements.js';

/** @typedef {import('./screen.js').Display} Display */

/**
 * This table turns the browser's names for special keys into the program's. F11 is left out, and so stays the
 * browser's.
 * @type {Record<string, string>}
 */
const KEY_NAMES = {
  ' ': 'Space', ArrowRight: 'Right', ArrowLeft: 'Left', ArrowUp: 'Up', ArrowDown: 'Down', Home: 'Home',
  Tab: 'Tab', PageDown: 'PageDown', PageUp: 'PageUp', Escape: 'Esc', F1: 'F1', F5: 'F5',
  Delete: 'Delete', Backspace: 'Backspace', Insert: 'Insert',
};

/** The program has these names for the arrow keys. */
export const ARROW_KEYS = ['Right', 'Left', 'Up', 'Down'];

/**
 * Returns the capital letter that a key stands for, or '' if there is none. A Latin letter counts wherever the layout
 * has it. A letter of another script counts as the one that a US keyboard has on that key.
 * @param {KeyboardEvent} event
 */
function letterOf(event) {
  if (/^[a-z]$/i.test(event.key)) {
    return event.key.toUpperCase();
  }
  const isBeyondAscii = /^[^ -~]$/.test(event.key);
  return isBeyondAscii && /^Key[A-Z]$/.test(event.code) ? event.code.slice('Key'.length) : '';
}

/**
 * Returns the program's name for a key, such as "J", "Shift+Y", "Ctrl+Z" or "+", or '' if the key is the browser's.
 * Cmd counts as Ctrl, and of the keys with Ctrl the program gets only S and Z.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
export function nameOf(event) {
  const name = KEY_NAMES[event.key] ?? letterOf(event);
  if (event.ctrlKey || event.metaKey || event.altKey) {
    return !event.altKey && !event.shiftKey && ['S', 'Z'].includes(name) ? `Ctrl+${name}` : '';
  }
  // Shift+Insert pastes.
  if (name === 'Insert' && event.shiftKey) {
    return '';
  }
  if (name === '') {
    return /^[0-9+=?.,-]$/.test(event.key) ? event.key : '';
  }
  return event.shiftKey ? `Shift+${name}` : name;
}

/**
 * Returns whether an open dialog needs the key. In the help, a key does what the help says, except that Tab moves the
 * focus through it.
 * @param {string} name
 */
const isForDialog = (name) => isDialogOpen() && (name.endsWith('Tab') || !document.querySelector('dialog.help[open]'));

/**
 * Shares Tab and Space between the program and the browser. While the canvas has the focus, Tab shows the next scene,
 * as it does on the desktop. Straight after Esc, or with the focus elsewhere, Tab moves the focus, and goes on doing
 * so until the next click. During that time Space presses the button that has the focus.
 * @param {Display} display
 * @returns {(name: string) => boolean} Call this for each key that goes down. It returns true if the key is the
 *   browser's.
 */
function shareTabAndSpace({canvas}) {
  let lastKey = '';
  const setTabbing = (/** @type {boolean} */ on) => canvas.classList.toggle('tabbed-to', on);
  addEventListener('pointerdown', () => setTabbing(false));
  addEventListener('keyup', (event) => {
    // A Tab that comes up here but went down elsewhere has brought the focus into the page.
    if (event.key === 'Tab' && !lastKey.endsWith('Tab')) {
      setTabbing(true);
    }
  });
  return (name) => {
    const isTab = name.endsWith('Tab');
    if (isTab && (lastKey === 'Esc' || document.activeElement !== canvas)) {
      setTabbing(true);
    }
    lastKey = name;
    const pressesButton = name === 'Space' && Boolean(document.activeElement?.matches('button, [type=checkbox]'));
    return canvas.classList.contains('tabbed-to') && (isTab || pressesButton);
  };
}

/**
 * From now on, passes keys to the program. It also gives <body> the class "keyboard", which shows the keys' hints, if
 * the device has a mouse or once a key is used.
 * @param {Display} display
 */
export function listenToKeys(display) {
  const {program} = display;
  const isForBrowser = shareTabAndSpace(display);
  let toldOfTab = false;
  let tookKey = false;
  document.body.classList.toggle('keyboard', matchMedia('(any-hover: hover) and (any-pointer: fine)').matches);
  addEventListener('keydown', (event) => {
    const name = nameOf(event);
    tookKey = false;
    // A presentation clicker's start button sends F5. Outside a lecture F5 may reload the page, which loses nothing.
    const isOurs = name.endsWith('F5') ? display.state.lecturing : name !== '' && !isForDialog(name);
    const isTyped = event.target instanceof Element && event.target.closest('.editor, #file-name') !== null;
    if (!isOurs || isTyped || event.defaultPrevented || isForBrowser(name)) {
      return;
    }
    document.body.classList.add('keyboard');
    tookKey = program.call('key', name, true, event.repeat) !== 0;
    if (tookKey) {
      event.preventDefault();
    }
    if (name.endsWith('Tab') && !toldOfTab) {
      toldOfTab = true;
      program.call('tell', 'Tab is the next scene. To reach the buttons, press Esc and then Tab.', false);
    }
    display.afterInput(event.repeat);
  });
  const release = (/** @type {string} */ name) => program.call('key', name, false, false);
  addEventListener('keyup', (event) => {
    // Firefox clicks the button that has the focus when Space comes up.
    if (tookKey) {
      event.preventDefault();
    }
    release(KEY_NAMES[event.key] ?? '');
  });
  // No 'keyup' comes once the page has lost the focus, so a body that is being driven would never stop.
  addEventListener('blur', () => ARROW_KEYS.forEach(release));
}
