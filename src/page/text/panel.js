// Runs the panel "Edit scene", in which the user edits the text of the scene on screen, or of a slide's lecture. The
// program owns that text, as session/navigator_text.h explains. The panel keeps only a text that has a mistake, which
// the program refuses, and saves whatever the user types as a draft.
import {openDialog} from '../dialogs.js';
import {askToStay, element, isDialogOpen, make, newId, setText} from '../elements.js';
import {download} from '../files.js';
import {nameOf} from '../keys.js';
import {Custody} from '../lab/custody.js';
import {Drafts} from '../lab/drafts.js';
import {loadEditor} from '../lab/editor_bundle.js';
import {remarkItems} from '../lab/remarks.js';
import {describeDraft} from '../lab/starts.js';
import {onOtherPanel, revealPanel, showPanel} from '../panels.js';

/**
 * @typedef {import('../lab/drafts.js').Draft} Draft
 * @typedef {import('../lab/remarks.js').Remark} Remark
 * @typedef {import('../program.js').ShownText} ShownText
 */

/**
 * A Typing says what the user has typed into one file's text in this tab.
 * @typedef {object} Typing
 * @property {string} id Her text is kept as the draft with this id.
 * @property {string} version The file had this version afterwards. With another, it has since been opened afresh.
 * @property {Remark[]} remarks The program said this of her text.
 * @property {{name: string, text: string}} [refused] The program has refused this text, because it has a mistake.
 */

const NOT_STORED = 'The browser’s storage is refused or full. Download the text to keep it.';
const NOT_IN_TEXT = 'The picture has a change that this text cannot hold, such as a wall added to a slide. ' +
  '“Scene” under Save keeps it.';

export class TextPanel {
  /**
   * @param {import('../screen.js').Display} display
   * @param {import('../storage.js').TabStorage} storage
   */
  constructor(display, storage) {
    this.display = display;
    this.storage = storage;
    this.section = element('section', 'text');
    this.drafts = new Drafts('text ');
    this.custody = new Custody(this.drafts, []);
    /** The editor is null until the panel first opens. @type {import('../lab/editor.js').CodeEditor | null} */
    this.editor = null;
    /** The editor's bundle is null until it has been loaded. @type {typeof import('../lab/editor.js') | null} */
    this.bundle = null;
    /** The editor shows what the program last gave. @type {ShownText | null} */
    this.shown = null;
    this.listen();
  }

  listen() {
    const {display} = this;
    /** @type {Record<string, () => unknown>} */
    const actionsById = {
      'edit-text': () => this.openToEdit(),
      'close-text': () => this.close(),
      'download-text': () => this.download(),
      'open-texts': () => this.offerDrafts(),
    };
    for (const [id, action] of Object.entries(actionsById)) {
      element('button', id).addEventListener('click', action);
    }
    onOtherPanel(this.section, () => this.setOpen(false));
    display.addEventListener('rest', () => this.follow());
    display.addEventListener('state', () => {
      setText(element('button', 'edit-text'), display.state.counter === '' ? 'Edit scene' : 'Edit lecture');
    });
    // A drive gets into the text only once it has ended.
    this.section.addEventListener('focusin', () => display.state.driving && display.act('let_go'));
    addEventListener('keydown', (event) => {
      if (nameOf(event) === 'Ctrl+S' && !this.section.hidden && !isDialogOpen()) {
        event.preventDefault();
        this.download();
      }
    }, true);
    addEventListener('beforeunload', (event) => {
      if (this.editor && this.typing() && !this.storage.isClosed && this.custody.isAtRisk(this.editor.draft())) {
        askToStay(event);
      }
    });
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    showPanel(this.section, isOpen);
    this.storage.stored.text.isOpen = isOpen;
    this.storage.save('text');
  }

  /** Shows the panel, and resolves once its editor has the text. */
  async open() {
    this.setOpen(true);
    this.bundle ??= await loadEditor();
    this.follow();
  }

  /** Opens the panel if it was open before a reload. */
  async resume() {
    if (this.storage.stored.text.isOpen) {
      await this.open();
    }
  }

  async openToEdit() {
    await this.open();
    revealPanel(this.section, this.editor);
  }

  close() {
    this.setOpen(false);
    this.display.canvas.focus();
  }

  /**
   * Returns what the user has typed into the text on screen, if anything.
   * @returns {Typing | undefined}
   */
  typing() {
    const {shown} = this;
    const typing = this.storage.stored.text.typings.find(([name]) => name === shown?.name)?.[1];
    return typing?.version === shown?.version ? typing : undefined;
  }

  /**
   * Records what the user has typed into the text of this name. Without a Typing, it forgets that.
   * @param {string} name
   * @param {Typing} [typing]
   */
  setTyping(name, typing) {
    const {text} = this.storage.stored;
    text.typings = text.typings.filter(([other]) => other !== name).concat(typing ? [[name, typing]] : []);
    this.storage.save('text');
  }

  /** Brings the editor in line with what is on screen. */
  follow() {
    if (this.section.hidden || this.bundle === null) {
      return;
    }
    const before = this.shown;
    this.shown = this.display.program.shownText();
    const typing = this.typing();
    const {name, text} = typing?.refused ?? this.shown;
    if (this.editor === null || before?.name !== this.shown.name || this.editor.draft().name !== name) {
      // Another file gets a new editor, so that Undo stays within one file.
      this.editor?.view.destroy();
      const parent = element('div', 'text-editor');
      this.editor = new this.bundle.CodeEditor(parent, {id: '', name, text}, () => this.take(), 'text');
      this.editor.goTo(this.shown.line, 'start');
      this.drafts.all().filter(({id}) => id === typing?.id).forEach((draft) => this.custody.receive(draft));
    } else if (this.editor.draft().text !== text) {
      this.editor.follow(text);
      this.keepDraft();
    } else if (before.line !== this.shown.line && !this.editor.view.hasFocus) {
      this.editor.goTo(this.shown.line, 'start');
    }
    this.showRemarks();
  }

  /** Gives the program what the user has just typed. */
  take() {
    const {editor, shown} = this;
    if (editor && shown) {
      const hasChanges = !this.typing()?.refused && this.display.program.shownText().text === shown.text;
      this.write({...editor.draft(), id: this.typing()?.id ?? newId()}, editor.cursorLine(), hasChanges);
    }
  }

  /**
   * Makes a text the contents of its file, and shows that, or else the text's mistake.
   * @param {Draft} draft
   * @param {number} line The cursor is on this line.
   * @param {boolean} hasChanges The text has had the changes that the user made by hand.
   */
  write({id, name, text}, line, hasChanges) {
    const {program} = this.display;
    const remarks = program.takeText(name, text, line, hasChanges);
    const refused = remarks[0]?.severity === 'error' ? {name, text} : undefined;
    const now = program.shownText();
    if (this.shown && this.typing()?.id === id) {
      this.setTyping(this.shown.name);
    }
    this.setTyping(now.name, {id, version: now.version, remarks, refused});
    this.follow();
    this.keepDraft();
    this.showRemarks();
    this.display.afterInput(true);
  }

  /** Saves the editor's text as a draft, if the user has typed in it. */
  keepDraft() {
    const typing = this.typing();
    if (typing && this.editor && this.shown && !this.storage.isClosed) {
      const {id} = this.custody.keep({...this.editor.draft(), id: typing.id});
      this.setTyping(this.shown.name, {...typing, id});
    }
  }

  /** Shows the file's name, whether it is safe, and what is wrong with it. */
  showRemarks() {
    const {editor, shown} = this;
    if (!editor || !shown) {
      return;
    }
    const typing = this.typing();
    const draft = {...editor.draft(), id: typing?.id ?? ''};
    const remarks = typing?.remarks ?? [];
    const what = shown.isLecture ? 'lecture' : 'scene';
    const notes = [
      typing && this.custody.isRefused(draft) ? NOT_STORED : '',
      typing?.refused ? `The picture keeps the last ${what} that had no mistake.` : '',
      shown.lacksChange ? NOT_IN_TEXT : '',
    ];
    setText(element('h2', 'text-name'), draft.name);
    setText(element('p', 'text-whose'),
      typing ? this.custody.describe(draft) : `The picture follows this ${what} as you type.`);
    setText(element('p', 'text-note'), notes.filter((note) => note !== '').join(' '));
    const list = element('ul', 'text-remarks');
    const json = JSON.stringify([draft.name, remarks]);
    if (list.dataset.shown !== json) {
      list.dataset.shown = json;
      list.replaceChildren(...remarkItems(remarks, (line) => this.editLine(line)));
    }
    editor.underline(remarks);
  }

  /** @param {number} line */
  editLine(line) {
    this.editor?.goTo(line, 'center');
    this.editor?.view.focus();
  }

  download() {
    if (this.editor) {
      const draft = this.editor.draft();
      download({name: draft.name.replace(/^\.\//, ''), bytes: new TextEncoder().encode(draft.text)});
      this.custody.noteDownload(draft);
      this.keepDraft();
      this.showRemarks();
    }
  }

  /**
   * Opens an earlier draft. It gets a new name if its own is that of another open file.
   * @param {Draft} draft
   */
  openDraft(draft) {
    const isOpen = this.storage.stored.text.typings.some(([name, {id}]) => name === draft.name && id === draft.id);
    const name = isOpen ? draft.name : this.display.program.newName(draft.name);
    this.custody.receive(draft);
    this.write({...draft, name}, 1, false);
  }

  /** Opens the dialog that lists the drafts. */
  offerDrafts() {
    const dialog = element('dialog', 'texts');
    const buttons = this.drafts.all().map((draft) => {
      const title = /^\s*title\s*[=:]\s*(.+)/im.exec(draft.text)?.[1] ?? '';
      const button = make('button', '', make('span', '', draft.name), ' ', make('span', 'detail', describeDraft(draft)),
        ' ', make('code', '', title));
      button.onclick = () => {
        dialog.close();
        this.openDraft(draft);
      };
      return button;
    });
    element('div', 'text-drafts').replaceChildren(...buttons);
    element('p', 'no-texts').hidden = buttons.length > 0;
    openDialog(dialog);
  }
}
