// A panel is an editor that stands beside the picture: the lab, or "Edit scene". There is room for one at a time.
import {element} from './elements.js';

/** The document gets this event when a panel has opened. Its `detail` is that panel. */
const OPENED = 'panel-opened';

/**
 * Shows or hides a panel, and closes the dialog "More".
 * @param {HTMLElement} panel
 * @param {boolean} isOpen
 */
export function showPanel(panel, isOpen) {
  element('dialog', 'more').close();
  panel.hidden = !isOpen;
  if (isOpen) {
    document.dispatchEvent(new CustomEvent(OPENED, {detail: panel}));
  }
  document.body.classList.toggle('editing', document.querySelector('.panel:not([hidden])') !== null);
}

/**
 * Scrolls a panel into sight, and gives its editor the focus if the user has a keyboard.
 * @param {HTMLElement} panel
 * @param {import('./lab/editor.js').CodeEditor | null} editor
 */
export function revealPanel(panel, editor) {
  panel.scrollIntoView({block: 'nearest'});
  // On a touch screen, the focus would bring up an on-screen keyboard that covers the text.
  if (document.body.classList.contains('keyboard')) {
    editor?.view.focus();
  }
}

/**
 * From now on, calls `close` whenever another panel opens while this one is open.
 * @param {HTMLElement} panel
 * @param {() => void} close
 */
export function onOtherPanel(panel, close) {
  document.addEventListener(OPENED, (event) => {
    if (/** @type {CustomEvent} */ (event).detail !== panel && !panel.hidden) {
      close();
    }
  });
}
