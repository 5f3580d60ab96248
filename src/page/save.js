// Runs the dialog "Save". It offers the picture on screen as a slide or a figure, with a choice of panes and theme. The
// program makes the picture, in preview.c. The preview here is the very PNG that would be saved.
import {openDialog} from './dialogs.js';
import {element, setText} from './elements.js';
import {download} from './files.js';

/**
 * @typedef {import('./screen.js').Display} Display
 * @typedef {import('./program.js').NamedFile} NamedFile
 * @typedef {'form' | 'panes' | 'dark'} Choice Each choice is a group of radio buttons, which has this name.
 */

/** The radio button for a figure has this value, which is FORM_FIGURE in export/export.h. */
const FIGURE = 1;

/** The buttons that save a picture have the id "save-" and one of these. The order is that of the C's PictureType. */
const TYPES = ['png', 'pdf', 'svg', 'gif'];

/**
 * Returns the first radio button of a choice that also matches the selector.
 * @param {Choice} choice
 * @param {string} selector
 */
function radio(choice, selector) {
  return /** @type {HTMLInputElement} */ (document.querySelector(`#save [name=${choice}]${selector}`));
}

/** @param {Choice} choice */
const chosen = (choice) => Number(radio(choice, ':checked').value);

/** @param {NamedFile} file */
const asPng = (file) => new Blob([file.bytes], {type: 'image/png'});

export class SaveDialog {
  /** @param {Display} display */
  constructor(display) {
    this.display = display;
    this.program = display.program;
    this.dialog = element('dialog', 'save');
    /**
     * The preview shows this PNG. It is undefined until the picture is ready, or if there is no such picture.
     * @type {NamedFile | undefined}
     */
    this.png = undefined;
    /** The screen had these panes and this theme when the dialog last opened. */
    this.onScreen = {panes: NaN, dark: NaN};
    /** The work on the preview goes on at the animation frame that has this id. */
    this.request = 0;
    this.dialog.addEventListener('change', () => this.choose());
    this.dialog.addEventListener('close', () => this.release());
    TYPES.forEach((name, type) => this.connect(name, () => display.act('save_preview', type)));
    this.connect('scene', () => display.act('button', 'Ctrl+S'));
    this.connect('copy', () => this.copy());
  }

  /**
   * Makes the button "save-NAME" do the action, and then close the dialog, so that the program's message shows.
   * @param {string} name
   * @param {() => unknown} action
   */
  connect(name, action) {
    element('button', `save-${name}`).addEventListener('click', () => {
      action();
      this.dialog.close();
    });
  }

  /** Opens the dialog on the picture that is on screen. A choice stays as it was, unless the screen's own has changed. */
  open() {
    this.program.call('open_preview');
    const state = this.program.preview();
    for (const choice of /** @type {const} */ (['panes', 'dark'])) {
      if (this.onScreen[choice] !== Number(state[choice])) {
        this.onScreen[choice] = Number(state[choice]);
        radio(choice, `[value="${this.onScreen[choice]}"]`).checked = true;
      }
    }
    element('fieldset', 'save-panes').disabled = !state.hasRun;
    element('button', 'save-scene').disabled = !state.hasRun;
    openDialog(this.dialog);
    radio('form', ':checked').focus();
    this.choose();
  }

  /** Passes the choices to the program, and starts on their picture. */
  choose() {
    cancelAnimationFrame(this.request);
    this.program.call('choose_preview', chosen('form'), chosen('panes'), chosen('dark'));
    this.work();
  }

  /** Shows the picture if it is ready, and otherwise tries again at the next animation frame. */
  work() {
    const {program} = this;
    if (program.call('work_on_preview') === 0) {
      this.show(undefined, 'Making the picture…');
      this.request = requestAnimationFrame(() => this.work());
      return;
    }
    const [png] = program.collect(() => program.call('write_preview')).files;
    this.show(png, png ? '' : `No picture: ${program.preview().trouble}.`);
  }

  /**
   * Shows a picture, or else a note. Only the buttons that can save this picture are enabled.
   * @param {NamedFile | undefined} png
   * @param {string} note
   */
  show(png, note) {
    const image = element('img', 'preview');
    const isFigure = chosen('form') === FIGURE;
    this.png = png;
    URL.revokeObjectURL(image.src);
    image.hidden = !png;
    if (png) {
      image.src = URL.createObjectURL(asPng(png));
      image.alt = `Preview of ${png.name}`;
    }
    setText(element('p', 'no-preview'), note);
    element('div', 'ground').classList.toggle('clear', isFigure && Boolean(png));
    element('div', 'ground').classList.toggle('dark', Boolean(chosen('dark')));
    for (const name of [...TYPES, 'copy']) {
      element('button', `save-${name}`).disabled = !png || (name === 'gif' && isFigure);
    }
  }

  /** Lets the program free its copy of the moment, once the dialog has closed. */
  release() {
    // The 'close' event comes a little later than the closing, so the dialog may be open again by now.
    if (!this.dialog.open) {
      cancelAnimationFrame(this.request);
      this.program.call('close_preview');
    }
  }

  /** Copies the PNG to the clipboard. If the browser refuses, the PNG is downloaded. */
  async copy() {
    const png = /** @type {NamedFile} */ (this.png);
    try {
      await navigator.clipboard.write([new ClipboardItem({'image/png': asPng(png)})]);
      this.display.tell('The picture is copied.');
    } catch {
      download(png);
      this.display.tell(`Saved ${png.name} (it could not be copied)`);
    }
  }
}
