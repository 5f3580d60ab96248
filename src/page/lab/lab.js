// The lab: the editor beside the lesson, its draft, and its buttons.
import {unpack} from '../bytes.js';
import {element, make} from '../elements.js';
import {download} from '../files.js';
import {codeIn, linkWithCode, readCode} from './code_link.js';
import {Drafts} from './drafts.js';
import {Results, wordButton} from './results.js';
import {NO_MEMORY, Runner} from './runner.js';
import {earlierDrafts, offerStarts, startersOf} from './starts.js';

/**
 * @typedef {import('../compiler/worker.js').Source} Source
 * @typedef {import('./drafts.js').Draft} Draft
 */

/** In bytes of UTF-8. A file in UTF-16 may have more. */
const LONGEST_SOURCE = 100000;
const MOST_BYTES_IN_A_FILE = 4 * LONGEST_SOURCE;

/** The lines of the comment above move_box that are shown with it, if the editor has so many pixels. */
const [LINES_ABOVE, LEAST_WIDTH_FOR_COMMENT] = [4, 560];

/** @param {string} name */
const tooLong = (name) => `${name} is over the limit of ${LONGEST_SOURCE / 1000} KB. Keep just move_box and what it uses.`;

/** @param {Source} source */
const isTooLong = ({text}) => new Blob([text]).size > LONGEST_SOURCE;

/** @type {(a: Source | null, b: Source | null) => boolean} */
const isSame = (a, b) => a?.name === b?.name && a?.text === b?.text;

/** @returns {Promise<typeof import('./editor.js')>} */
async function loadEditor() {
  return new Function(`${await unpack(element('script', 'editor').text).text()}; return hitstepEditor;`)();
}

export class Lab {
  /**
   * @param {import('../screen.js').Display} display
   * @param {import('../storage.js').TabStorage} storage
   */
  constructor(display, storage) {
    this.display = display;
    this.storage = storage;
    this.section = element('section', 'lab');
    this.drafts = new Drafts();
    this.results = new Results(String(display.program.text('level_names')).split(' '), {
      showScene: (link) => this.showScene(link),
      showLine: (line) => this.editLine(line, 'center'),
    });
    this.runner = new Runner(display, this.results);
    /** Both are null until the lab first opens. @type {import('./editor.js').Editor | null} */
    this.editor = null;
    /** @type {Promise<void> | null} */
    this.editorMade = null;
    /** What the results are about. @type {Source | null} */
    this.judged = null;
    /** The browser has not taken the draft, and it has not been downloaded. */
    this.unsafe = false;
    this.listen();
  }

  listen() {
    /** @type {Record<string, () => unknown>} */
    const buttons = {
      'edit': () => (this.section.hidden ? this.openToEdit() : this.close()),
      'edit-too': () => this.openToEdit(),
      'close-lab': () => this.close(),
      'start-from': () => offerStarts(this),
      'download': () => this.download(),
      'run': () => this.run(),
      'cancel-run': () => this.runner.cancel(),
    };
    Object.entries(buttons).forEach(([id, action]) => element('button', id).addEventListener('click', action));
    const name = element('input', 'file-name');
    name.addEventListener('change', () => this.rename(name.value));
    addEventListener('keydown', (event) => this.takeKey(event), true);
    addEventListener('beforeunload', (event) => this.unsafe && event.preventDefault());
    addEventListener('pagehide', () => this.keep({isRunning: false}));
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const isSaving = event.key.toLowerCase() === 's';
    if ((event.ctrlKey || event.metaKey) && !event.altKey && (event.key === 'Enter' || isSaving) && !this.section.hidden && !document.querySelector('dialog[open]')) {
      event.preventDefault();
      this.rename(element('input', 'file-name').value);
      if (!event.repeat) {
        void (isSaving ? this.download() : this.run());
      }
    }
  }

  /** @param {Partial<import('../storage.js').Stored['lab']>} change */
  keep(change) {
    Object.assign(this.storage.stored.lab, change);
    this.storage.save('lab');
  }

  /** @returns {Draft} */
  draft() {
    return this.editor?.draft() ?? this.storage.stored.lab.draft ?? this.drafts.all()[0] ?? this.drafts.draftOf(startersOf(this.display.program)[0]);
  }

  /** After a reload. */
  async resume() {
    const {isOpen, isRunning} = this.storage.stored.lab;
    this.keep({isRunning: false});
    if (isRunning) {
      this.results.showTrouble(`The browser ended the page during Run, as it does when memory runs out. ${NO_MEMORY} Your code is kept.`);
    }
    if (isOpen) {
      await this.open();
    }
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    element('dialog', 'more').close();
    this.section.hidden = !isOpen;
    document.body.classList.toggle('editing', isOpen);
    element('button', 'edit').setAttribute('aria-expanded', String(isOpen));
    this.keep({isOpen});
  }

  async open() {
    this.setOpen(true);
    await (this.editorMade ??= this.makeEditor());
  }

  async makeEditor() {
    const {Editor} = await loadEditor();
    this.editor = new Editor(element('div', 'editor'), this.draft(), () => this.noteChange());
    this.noteChange();
    this.showFunction();
  }

  async openToEdit() {
    await this.open();
    this.turnToEditor();
  }

  turnToEditor() {
    this.section.scrollIntoView({block: 'nearest'});
    // On a touch screen, the focus would bring up a keyboard over it.
    if (document.body.classList.contains('keyboard')) {
      this.editor?.view.focus();
    }
  }

  close() {
    this.setOpen(false);
    this.display.canvas.focus();
  }

  showFunction() {
    const above = element('div', 'editor').offsetWidth < LEAST_WIDTH_FOR_COMMENT ? 0 : LINES_ABOVE;
    this.editor?.goTo(this.display.program.invoke('function_line', [this.draft().text]) - above, 'start');
  }

  /** @type {(line: number, place: 'start' | 'center') => void} */
  editLine(line, place) {
    this.editor?.goTo(line, place);
    this.editor?.view.focus();
  }

  /** @param {string} link */
  showScene(link) {
    this.display.act('open', link);
    this.display.canvas.focus({preventScroll: true});
    element('div', 'stage').scrollIntoView({block: 'nearest'});
  }

  /** A line between the editor and the levels. @param {(Node | string)[]} words */
  note(...words) {
    element('p', 'note').replaceChildren(...words);
  }

  noteChange() {
    const draft = this.draft();
    const isKept = this.drafts.save(draft);
    this.keep({draft});
    this.unsafe = !isKept && !startersOf(this.display.program).some((starter) => isSame(starter, draft));
    element('input', 'file-name').value = draft.name;
    const isOutdated = this.judged !== null && !isSame(this.judged, draft);
    this.section.classList.toggle('outdated', isOutdated);
    this.note(this.unsafe ? make('b', 'error', 'The browser’s storage is refused or full. Download your code to keep it.') :
      isOutdated ? 'The code has changed since this result. Run it again.' : '');
  }

  /** A name with no ending of C or C++ gets that of C. Notepad may have added .txt. @param {string} typed */
  nameOf(typed) {
    const [, stem, ending = '.c'] = /** @type {string[]} */ (/^(.*?)(\.(?:c|cc|cpp))?(?:\.txt)?$/is.exec(typed.trim()));
    return String(this.display.program.text('code_name', (/[\p{L}\d]/u.test(stem) ? stem : 'mine') + ending.toLowerCase()));
  }

  /** @param {string} typed */
  rename(typed) {
    const name = element('input', 'file-name').value = this.nameOf(typed);
    if (name !== this.draft().name) {
      this.editor?.show({...this.draft(), name});
    }
  }

  /** So that one file's level and run never pass for another's. */
  forgetResult() {
    this.runner.forget();
    this.judged = null;
    this.results.showInvitation('');
  }

  /** A starter, a file or an earlier draft. @param {Source} source */
  async replace(source) {
    this.forgetResult();
    this.display.afterInput();
    await this.fill(source);
    this.turnToEditor();
  }

  /** The text that it replaces stays a draft. @param {Source} source */
  async fill({name, text}) {
    await this.open();
    const before = this.draft();
    this.editor?.show(this.drafts.draftOf({name: this.nameOf(name), text: text.replace(/\r\n?/g, '\n')}));
    this.editor?.mark([]);
    this.showFunction();
    if (!this.unsafe && earlierDrafts(this).some((draft) => isSame(draft, before))) {
      this.note('What you had before is kept, under “Start from”. ', wordButton('Bring it back', () => this.replace(before)));
    }
  }

  deleteEarlierDrafts() {
    this.drafts.all().filter(({id}) => id !== this.draft().id).forEach((draft) => this.drafts.remove(draft));
    this.noteChange();
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   * @returns {Promise<string>} Why it cannot be opened, or ''.
   */
  async openFile(name, bytes) {
    if (bytes.length > MOST_BYTES_IN_A_FILE) {
      return tooLong(name);
    }
    // Not under its own name, which may be that of the file in the pane.
    this.display.program.module.FS.writeFile('/opened-code', bytes);
    const text = this.display.program.text('read_code', 'opened-code', bytes.length);
    if (text === null || isTooLong({name, text})) {
      return text === null ? `${name}: this is not a text file` : tooLong(name);
    }
    await this.replace({name, text});
    return '';
  }

  download() {
    const {name, text} = this.draft();
    download({name, bytes: new TextEncoder().encode(text)});
    this.unsafe = false;
  }

  async run() {
    const {name, text} = this.draft();
    if (isTooLong({name, text})) {
      this.runner.drop();
      this.results.showTrouble(tooLong(name));
      return;
    }
    this.keep({isRunning: true});
    const remarks = await this.runner.run({name, text});
    this.keep({isRunning: this.runner.turn !== null});
    if (remarks !== null) {
      this.judged = {name, text};
      this.noteChange();
      this.editor?.mark(isSame(this.judged, this.draft()) ? remarks : []);
    }
  }

  /**
   * With the editor's code, if that is on screen in some way. Throws if it is too long.
   * @param {string} link
   */
  async addCodeTo(link) {
    const draft = this.draft();
    if (this.section.hidden && this.display.state.ownFile !== draft.name) {
      return link;
    }
    if (isTooLong(draft)) {
      throw new Error(tooLong(draft.name));
    }
    return linkWithCode(link, draft);
  }

  /**
   * Call it before a link from outside is followed. Its code fills the editor, and no pane runs until Run.
   * @param {string} link
   */
  async takeCodeOf(link) {
    const code = codeIn(link);
    if (code === undefined) {
      return;
    }
    this.forgetResult();
    const source = await readCode(code, LONGEST_SOURCE).catch(() => null);
    if (source === null || isTooLong(source)) {
      this.display.tell(source ? `The link's code is left out: ${tooLong('it')}` : 'The link’s code is damaged or cut short, and is left out. Ask for the whole link.', true);
    } else {
      this.results.showInvitation('This code came with the link. It runs when you press Run.');
      await this.fill(source);
    }
  }
}
