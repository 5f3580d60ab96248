// Keeps the program's workspace in the tab's storage, so that a reload changes nothing. The workspace is one value with
// all that the user has opened and done. session/workspace.h describes it, and no script looks inside it.
import {FRAMED, newId} from './elements.js';

/** The workspace is stored once the user has done nothing for this long, and whenever the page is hidden or left. */
const QUIET_MS = 300;

export class Keeper {
  /**
   * @param {import('./screen.js').Display} display
   * @param {import('./storage.js').TabStorage} storage
   */
  constructor(display, storage) {
    this.display = display;
    this.storage = storage;
    /**
     * The lineage is a random name for this workspace, which each entry of the history carries too. The workspace gets
     * a new one if a reload cannot restore all of it. Older entries are then opened by their links, because their
     * standings may refer to changes that were lost.
     */
    this.lineage = newId();
    /** The history's current entry has this id. */
    this.entry = '';
    this.timer = 0;
    display.addEventListener('rest', () => this.saveSoon());
    addEventListener('pagehide', () => this.saveAll());
    // A phone may end a hidden page without another event.
    document.addEventListener('visibilitychange', () => document.hidden && this.saveAll());
    addEventListener('pageshow', ({persisted}) => persisted && this.followStorage());
  }

  /**
   * Gives the program the stored workspace, if there is one. Returns a warning if some of the user's work may be
   * missing, or else ''.
   */
  restore() {
    const {program} = this.display;
    const {workspace, entry} = this.storage.stored;
    if (workspace === null) {
      return '';
    }
    if (program.call('restore', workspace.value) === 0) {
      return program.state().message.text;
    }
    if (entry === null) {
      return 'This tab’s storage was full, so the gallery lacks your latest files and changes. Open the files again.';
    }
    this.lineage = workspace.lineage;
    return '';
  }

  /** Stores the workspace. Returns false if the storage is refused or full. */
  save() {
    const {storage} = this;
    clearTimeout(this.timer);
    storage.stored.workspace = {lineage: this.lineage, value: this.display.program.ask('workspace')};
    storage.stored.entry = this.entry;
    const isSaved = storage.save('workspace') && storage.save('entry') && (!FRAMED || this.saveHome());
    if (!isSaved) {
      storage.remove('entry');
      storage.stored.workspace = storage.read('workspace') ?? null;
    }
    return isSaved;
  }

  /** Stores the workspace with any drag or drive that is still under way. */
  saveAll() {
    this.display.program.call('let_go');
    this.display.refresh();
    this.save();
  }

  saveSoon() {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.save() || this.warnOfLoss(), QUIET_MS);
    if (FRAMED) {
      this.noteHome();
    }
  }

  /**
   * Notes where the user is, so that an iframe can open there when its course page is loaded again.
   * @param {boolean} [isHome] The iframe's own link has just led to what is on screen. Otherwise nothing is noted
   *   unless the user is in the scene or lecture that was noted before.
   */
  noteHome(isHome = false) {
    const {topic, standing} = this.display.program.whereabouts();
    if (isHome || topic === this.storage.stored.home?.topic) {
      this.storage.stored.home = {topic, standing};
    }
  }

  saveHome() {
    this.noteHome();
    return this.storage.save('home');
  }

  /** Tells the user what a reload would lose without the storage, if that is anything. */
  warnOfLoss() {
    const {display} = this;
    const {unsaved, unsavedOffScreen} = display.program.whereabouts();
    if (unsavedOffScreen) {
      display.warnOnce('This tab’s storage is refused or full, so a reload would lose your changes to other scenes ' +
        'and slides.');
    } else if (FRAMED && (unsaved || parseInt(display.state.counter, 10) > 1)) {
      display.warnOnce('This frame has no storage, so reloading the course would lose your place.', false);
    }
  }

  /**
   * The browser may bring a page back from its memory, as it was left. Another page of the same visit may have stored
   * newer work since, or removed it all. This page must then not go on with what it has.
   */
  followStorage() {
    if (this.storage.read('workspace')?.value !== this.storage.stored.workspace?.value) {
      this.storage.restart();
    }
  }
}
