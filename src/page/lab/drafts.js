// Keeps the drafts of code, or of scenes and lectures, in the browser's localStorage. There they outlast the tab, and
// are shared with other tabs.
import {newId} from '../elements.js';
import {KEY_PREFIX} from '../storage.js';

/**
 * An Origin says where a draft came from, if it did not begin as a starter.
 * @typedef {object} Origin
 * @property {'link' | 'file'} kind
 * @property {CodeFile} arrived The editor first had this name and text.
 * @property {string} [fileName] The user's file had this name, which may have characters that the compiler cannot take.
 * @property {string} [base64] The user's file had these bytes.
 */

/**
 * A Draft is one file that has been in the editor. Its `id` stays the same while its name and text are edited.
 * `downloaded` says that this very text has been downloaded. A draft of format 3 has neither that nor an origin.
 * @typedef {{id: string, name: string, text: string, origin?: Origin, downloaded?: boolean}} Draft
 */

/**
 * A SavedDraft was last saved at the time `at`, in milliseconds since 1970. localStorage holds it as JSON, and later
 * versions of the page must still be able to read that.
 * @typedef {Draft & {at: number}} SavedDraft
 */

/** @typedef {import('../compiler/worker.js').CodeFile} CodeFile */

/**
 * Returns whether two files have the same name and text.
 * @param {CodeFile} a
 * @param {CodeFile} b
 */
export const isSameFile = (a, b) => a.name === b.name && a.text === b.text;

/**
 * Returns whether a draft is still just as it came from its link or its file.
 * @param {Draft} draft
 */
export const isUnedited = (draft) => draft.origin !== undefined && isSameFile(draft, draft.origin.arrived);

/**
 * Returns the words that say whose a draft is, such as "Opened from ball.cpp, and edited".
 * @param {Draft} draft
 */
export function whose(draft) {
  if (draft.origin === undefined) {
    return 'Your own';
  }
  const source = draft.origin.kind === 'link' ? 'From a link' : `Opened from ${draft.origin.fileName}`;
  return isUnedited(draft) ? source : `${source}, and edited`;
}

/** Drafts reads and writes the drafts. If the browser refuses storage, they last only until the page is left. */
export class Drafts {
  /** @param {'draft ' | 'text '} kind The drafts are those of code, or else those of scenes and lectures. */
  constructor(kind) {
    /** A draft's key in localStorage is this, followed by its id. */
    this.prefix = KEY_PREFIX + kind;
    /**
     * This page last saw this version of each draft that has been in its editor. They are listed by id.
     * @type {Map<string, Draft>}
     */
    this.seen = new Map();
    /**
     * The browser has refused to store these drafts. They are listed by id.
     * @type {Map<string, SavedDraft>}
     */
    this.refused = new Map();
  }

  /**
   * Returns the draft with this id as the browser has it, or null.
   * @param {string} id
   * @returns {SavedDraft | null}
   */
  stored(id) {
    try {
      return JSON.parse(localStorage.getItem(this.prefix + id) ?? 'null');
    } catch {
      // A browser that refuses storage has nothing stored. `save` tells its caller of the refusal.
      return null;
    }
  }

  storedIds() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
      return keys.map((key) => key.slice(this.prefix.length));
    } catch {
      return [];
    }
  }

  /**
   * Returns the latest version of every draft, from this tab and from others. The newest comes first.
   * @returns {SavedDraft[]}
   */
  all() {
    const ids = new Set([...this.refused.keys(), ...this.storedIds()]);
    const drafts = [...ids].map((id) => this.refused.get(id) ?? this.stored(id));
    return drafts.filter((draft) => draft !== null).sort((a, b) => b.at - a.at);
  }

  /**
   * Returns the draft that has this name and text already, or else a new one, which is not yet saved. A file gives its
   * origin to either. A link does not make the user's own draft someone else's.
   * @param {CodeFile} source
   * @param {Omit<Origin, 'arrived'>} [origin]
   * @returns {Draft}
   */
  draftOf({name, text}, origin) {
    const existing = this.all().find((draft) => isSameFile(draft, {name, text}));
    if (existing && origin?.kind !== 'file') {
      return existing;
    }
    return {id: existing?.id ?? newId(), name, text, origin: origin && {...origin, arrived: {name, text}}};
  }

  /** @param {Draft} draft */
  isSaved({id}) {
    return this.refused.has(id) || this.stored(id) !== null;
  }

  /**
   * Returns whether another tab has edited the draft since this page last saw it.
   * @param {Draft} draft
   */
  isEditedElsewhere(draft) {
    const stored = this.stored(draft.id);
    const seen = this.seen.get(draft.id) ?? draft;
    return stored !== null && !this.refused.has(draft.id) && !isSameFile(stored, draft) && !isSameFile(stored, seen);
  }

  /**
   * Saves the editor's draft, and returns the id under which it is kept. That is a new one if both this tab and another
   * have edited the draft, so that each goes on with a draft of its own.
   * @param {Draft} draft
   */
  save(draft) {
    let {id} = draft;
    if (this.isEditedElsewhere(draft)) {
      if (isSameFile(draft, this.seen.get(id) ?? draft)) {
        this.seen.set(id, draft);
        return id;
      }
      id = newId();
    }
    const saved = {...draft, id, at: Date.now()};
    this.seen.set(id, saved);
    try {
      localStorage.setItem(this.prefix + id, JSON.stringify(saved));
      this.refused.delete(id);
    } catch {
      this.refused.set(id, saved);
    }
    return id;
  }
}
