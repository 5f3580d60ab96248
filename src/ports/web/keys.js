// The browser's key events, by the key names of session/keys.c.

/** F5, F11 and every key with Ctrl but S and Z stay the browser's. @type {Record<string, string>} */
const KEY_NAMES = {
  ' ': 'Space', ArrowRight: 'Right', ArrowLeft: 'Left', ArrowUp: 'Up', ArrowDown: 'Down', Home: 'Home',
  Tab: 'Tab', PageDown: 'PageDown', PageUp: 'PageUp', Escape: 'Esc', Enter: 'Enter', Backspace: 'Backspace', F1: 'F1',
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
function nameOf(event) {
  const name = KEY_NAMES[event.key] ?? letterOf(event);
  if (event.ctrlKey || event.metaKey || event.altKey) {
    return !event.altKey && !event.shiftKey && ['S', 'Z'].includes(name) ? `Ctrl+${name}` : '';
  }
  if (name === '') {
    return /^[0-9+=?.,-]$/.test(event.key) ? event.key : '';
  }
  return event.shiftKey ? `Shift+${name}` : name;
}

/** @param {import('./screen.js').Display} display */
export function listenToKeys(display) {
  const {canvas, program} = display;
  /** Tab is the next scene, but straight after Esc it leaves the canvas. */
  let afterEscape = false;
  canvas.addEventListener('keydown', (event) => {
    const name = nameOf(event);
    if (name === '' || (afterEscape && event.key === 'Tab')) {
      return;
    }
    afterEscape = name === 'Esc';
    if (program.call('key', name, true, event.repeat)) {
      event.preventDefault();
    }
    display.afterInput();
  });
  canvas.addEventListener('keyup', (event) => program.call('key', KEY_NAMES[event.key] ?? '', false, false));
  canvas.addEventListener('blur', () => {
    afterEscape = false;
    ['Right', 'Left', 'Up', 'Down'].forEach((name) => program.call('key', name, false, false));
  });
}
