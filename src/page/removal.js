// Runs the dialog "Remove everything", which leaves nothing of the user's in the storage of a shared computer.
import {addressOf, ownLinkOf} from './address.js';
import {openDialog} from './dialogs.js';
import {element} from './elements.js';
import {KEY_PREFIX} from './storage.js';

/** Each tab has a sessionStorage of its own. The others learn of the removal when this key is set in localStorage. */
const SIGNAL = `${KEY_PREFIX}removal`;

/** @param {'localStorage' | 'sessionStorage'} kind */
function empty(kind) {
  try {
    const keys = Object.keys(window[kind]).filter((key) => key.startsWith(KEY_PREFIX));
    keys.forEach((key) => window[kind].removeItem(key));
  } catch {
    // A browser that refuses storage has nothing stored.
  }
}

/**
 * Removes what this tab has stored, and starts it afresh.
 * @param {import('./storage.js').TabStorage} storage
 */
function restartEmpty(storage) {
  empty('sessionStorage');
  history.replaceState(null, '', addressOf(ownLinkOf(storage.visit)));
  storage.restart();
}

/** @param {import('./storage.js').TabStorage} storage */
function removeEverything(storage) {
  empty('localStorage');
  try {
    localStorage.setItem(SIGNAL, 'now');
    localStorage.removeItem(SIGNAL);
  } catch {
    // Without localStorage there is no way to reach the other tabs.
  }
  restartEmpty(storage);
}

/**
 * Connects the dialog and the buttons that open it, and obeys a removal in another tab.
 * @param {import('./storage.js').TabStorage} storage
 */
export function connectRemoval(storage) {
  for (const button of document.querySelectorAll('.open-removal')) {
    button.addEventListener('click', () => {
      button.closest('dialog')?.close();
      openDialog(element('dialog', 'removal'));
    });
  }
  element('button', 'remove').addEventListener('click', () => removeEverything(storage));
  addEventListener('storage', ({key, newValue}) => key === SIGNAL && newValue !== null && restartEmpty(storage));
}
