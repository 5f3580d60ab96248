// The program's words: the message on screen, the tab's title, and the live region for screen readers.
import {FRAMED, element, setText, showEach} from './elements.js';

/**
 * A frame may be kept from downloading, and is never told so.
 * @param {string} text
 */
function asSeenFromHere(text) {
  return FRAMED && text.startsWith('Saved ') ?
    `Sent ${text.slice('Saved '.length)} to the browser. If no download came, this frame allows none: open the lesson on its own, by “Own tab” or “Copy link” under More.` :
    text;
}

/** @param {import('./program.js').Message} message */
function showMessage({text, isError, progress}) {
  const works = progress >= 0;
  element('div', 'message').classList.toggle('error', isError);
  setText(element('p', 'said'), asSeenFromHere(text));
  Object.assign(element('progress', 'progress'), {hidden: !works, value: Math.max(0, progress)});
  element('button', 'dismiss').hidden = !works && !isError;
  setText(element('button', 'dismiss'), works ? 'Cancel' : 'Close');
}

/** @param {import('./screen.js').Display} display */
export function connectMessages(display) {
  // A reader says only the lines that have changed.
  const speak = () => showEach(element('div', 'speech'), 'p', display.state.speech.match(/.+\n/g) ?? [], setText);
  display.addEventListener('state', () => {
    document.title = display.state.title;
    showMessage(display.state.message);
    // A drive says that it has begun. A drag or a held key says nothing until it is over.
    if (display.restTimer === 0) {
      speak();
    }
  });
  display.addEventListener('rest', speak);
  element('button', 'dismiss').addEventListener('click', () => display.act('button', 'Esc'));
}
