// The browser's key events, by the key names of session/keys.c.

/** F11 and every key with Ctrl but S and Z stay the browser's. @type {Record<string, string>} */
const KEY_NAMES = {
  ' ': 'Space', ArrowRight: 'Right', ArrowLeft: 'Left', ArrowUp: 'Up', ArrowDown: 'Down', Home: 'Home',
  Tab: 'Tab', PageDown: 'PageDown', PageUp: 'PageUp', Escape: 'Esc', F1: 'F1', F5: 'F5',
};

/**
 * A Latin letter counts wherever the layout has it. In other scripts, the key's place counts.
 * @param {KeyboardEvent} event
 */
function letterOf(event) {
  if (/^[a-z]$/i.test(event.key)) {
    return event.key.toUpperCase();
  }
  return /^[^ -~]$/.test(event.key) && /^Key[A-Z]$/.test(event.code) ? event.code.slice(3) : '';
}

/**
 * @param {KeyboardEvent} event
 * @returns {string} Empty for a key that the program has no use for.
 */
export function nameOf(event) {
  const name = KEY_NAMES[event.key] ?? letterOf(event);
  if (event.ctrlKey || event.metaKey || event.altKey) {
    return !event.altKey && !event.shiftKey && ['S', 'Z'].includes(name) ? `Ctrl+${name}` : '';
  }
  if (name === '') {
    return /^[0-9+=?.,-]$/.test(event.key) ? event.key : '';
  }
  return event.shiftKey ? `Shift+${name}` : name;
}

/** @typedef {import('./screen.js').Display} KeyedDisplay */

/**
 * Tab is the next scene, as in the window, while the lesson has the focus. Straight after Esc it is the
 * browser's, and stays so until the next click. So is Space, on a button that was reached that way.
 * @param {KeyedDisplay} display
 * @returns {(name: string) => boolean} Call it for each key. It says whether the browser is to have it.
 */
function shareKeys({canvas}) {
  let last = '';
  const setTabbing = (/** @type {boolean} */ on) => canvas.classList.toggle('tabbed-to', on);
  addEventListener('pointerdown', () => setTabbing(false));
  // A Tab that went down elsewhere has brought the focus into the page.
  addEventListener('keyup', (event) => event.key === 'Tab' && !last.endsWith('Tab') && setTabbing(true));
  return (name) => {
    const isTab = name.endsWith('Tab');
    if (isTab && (last === 'Esc' || document.activeElement !== canvas)) {
      setTabbing(true);
    }
    last = name;
    return canvas.classList.contains('tabbed-to') && (isTab || (name === 'Space' && document.activeElement instanceof HTMLButtonElement));
  };
}

/** @param {KeyedDisplay} display */
export function listenToKeys(display) {
  const {program} = display;
  const isForBrowser = shareKeys(display);
  let [toldOfTab, tookKey] = [false, false];
  document.body.classList.toggle('keyboard', matchMedia('(any-hover: hover) and (any-pointer: fine)').matches);
  addEventListener('keydown', (event) => {
    const name = nameOf(event);
    tookKey = false;
    // A clicker's start button sends F5. Outside a lecture it reloads, which keeps the place too.
    const isOurs = name.endsWith('F5') ? display.state.lecturing : name !== '' && !document.querySelector('dialog[open]');
    const isTyped = event.target instanceof Element && event.target.closest('#editor, #file-name') !== null;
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
  addEventListener('keyup', (event) => {
    // Firefox clicks the button that has the focus when Space comes up.
    if (tookKey) {
      event.preventDefault();
    }
    program.call('key', KEY_NAMES[event.key] ?? '', false, false);
  });
  addEventListener('blur', () => ['Right', 'Left', 'Up', 'Down'].forEach((name) => program.call('key', name, false, false)));
}
