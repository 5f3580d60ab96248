// Shows the program's words: the message over the picture, the tab's title, and the description for screen readers.
import {FRAMED, element, setText, showEach} from './elements.js';

/**
 * Rewords "Saved NAME" in an iframe. The page around it may block downloads, and the iframe is never told so.
 * @param {string} text
 */
function rewordForFrame(text) {
  if (!FRAMED || !text.startsWith('Saved ')) {
    return text;
  }
  return `Sent ${text.slice('Saved '.length)} to the browser. If no download came, this frame allows none: ` +
    'open the lesson on its own, by “Own tab” or “Copy link” under More.';
}

/** @param {import('./program.js').Message} message */
function showMessage({text, isError, progress}) {
  const isWorking = progress >= 0;
  element('div', 'message').classList.toggle('error', isError);
  setText(element('p', 'said'), rewordForFrame(text));
  const progressBar = element('progress', 'progress');
  progressBar.hidden = !isWorking;
  progressBar.value = Math.max(0, progress);
  const dismiss = element('button', 'dismiss');
  dismiss.hidden = !isWorking && !isError;
  setText(dismiss, isWorking ? 'Cancel' : 'Close');
}

/**
 * Keeps the message, the title and the description up to date from now on.
 * @param {import('./screen.js').Display} display
 */
export function connectMessages(display) {
  // Each line has its own paragraph, so that a screen reader says only the lines that have changed.
  const speak = () => showEach(element('div', 'speech'), 'p', display.state.speech.match(/.+\n/g) ?? [], setText);
  display.addEventListener('state', () => {
    document.title = display.state.title;
    showMessage(display.state.message);
    // Nothing is spoken until a drag or a held key is over. Other changes, such as the start of a drive, cannot wait
    // for the 'rest' event.
    if (display.restTimer === 0) {
      speak();
    }
  });
  display.addEventListener('rest', speak);
  element('button', 'dismiss').addEventListener('click', () => display.act('button', 'Esc'));
}
