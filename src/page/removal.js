// Runs the dialog "Remove everything", which leaves nothing of the user's in the storage of a shared computer.
import {addressOf, ownLinkOf} from './address.js';
import {openDialog} from './dialogs.js';
import {element, newId} from './elements.js';
import {forgetCompiler} from './lab/kept_compiler.js';
import {KEY_PREFIX} from './storage.js';

/**
 * @typedef {import('./storage.js').TabStorage} TabStorage
 * @typedef {import('./lab/runner.js').Runner} Runner
 */

/**
 * Each tab has a sessionStorage of its own, which no other tab can empty. So a removal leaves a new, random mark under
 * this key in localStorage. A tab that does not have the same mark under this key has yet to obey it.
 */
const MARK = `${KEY_PREFIX}removal`;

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
 * Empties the tab's storage if everything was removed while this tab was closed or asleep. A browser can bring a closed
 * tab back together with its storage. Call this before reading that storage.
 */
export function obeyPastRemoval() {
  try {
    const mark = localStorage.getItem(MARK);
    if (mark !== null && mark !== sessionStorage.getItem(MARK)) {
      empty('sessionStorage');
      sessionStorage.setItem(MARK, mark);
    }
  } catch {
    // A browser that refuses storage has nothing stored.
  }
}

/**
 * Removes what this tab has stored, and starts it afresh. A compiler that is still on its way must not be kept either.
 * @param {TabStorage} storage
 * @param {Runner} runner
 */
function restartEmpty(storage, runner) {
  runner.cancel();
  empty('sessionStorage');
  history.replaceState(null, '', addressOf(ownLinkOf(storage.visit)));
  storage.restart(forgetCompiler());
}

/**
 * @param {TabStorage} storage
 * @param {Runner} runner
 */
function removeEverything(storage, runner) {
  empty('localStorage');
  try {
    localStorage.setItem(MARK, newId());
  } catch {
    // Without localStorage there is no way to reach the other tabs.
  }
  restartEmpty(storage, runner);
}

/**
 * Returns whether the event says that another tab has just removed everything.
 * @param {StorageEvent} event
 */
const isRemoval = ({key, newValue, storageArea}) => key === MARK && newValue !== null && storageArea === localStorage;

/**
 * Connects the dialog and the buttons that open it, and obeys a removal in another tab.
 * @param {TabStorage} storage
 * @param {Runner} runner
 */
export function connectRemoval(storage, runner) {
  for (const button of document.querySelectorAll('.open-removal')) {
    button.addEventListener('click', () => {
      button.closest('dialog')?.close();
      openDialog(element('dialog', 'removal'));
    });
  }
  element('button', 'remove').addEventListener('click', () => removeEverything(storage, runner));
  addEventListener('storage', (event) => isRemoval(event) && restartEmpty(storage, runner));
}
