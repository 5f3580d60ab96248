// Keeps a student's drafts in the browser's localStorage, where they outlast the tab and are shared with other tabs.

/**
 * A Draft is one file that has been in the editor. Its `id` stays the same while its name and text are edited.
 * @typedef {{id: string, name: string, text: string}} Draft
 */

/**
 * A SavedDraft was last saved at the time `at`, in milliseconds since 1970. localStorage holds it as JSON, and later
 * versions of the page must still be able to read that.
 * @typedef {Draft & {at: number}} SavedDraft
 */

/** @typedef {import('../compiler/worker.js').CodeFile} CodeFile */

/** A draft's key in localStorage is this, followed by its id. */
const PREFIX = 'hitstep draft ';

const newId = () => Math.random().toString(36).slice('0.'.length);

/**
 * Returns whether two files have the same name and text.
 * @param {CodeFile} a
 * @param {CodeFile} b
 */
export const isSameFile = (a, b) => a.name === b.name && a.text === b.text;

/** Drafts reads and writes the drafts. If the browser refuses storage, they last only until the page is left. */
export class Drafts {
  constructor() {
    /**
     * This page's latest version of each draft that it has saved is kept here by id, even if storage is refused.
     * @type {Map<string, SavedDraft>}
     */
    this.own = new Map();
  }

  /**
   * Returns the latest version of every draft, from this tab and from others. The newest comes first.
   * @returns {SavedDraft[]}
   */
  all() {
    const found = new Map(this.own);
    try {
      for (const key of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
        const draft = JSON.parse(String(localStorage.getItem(key)));
        if (draft.at > (found.get(draft.id)?.at ?? 0)) {
          found.set(draft.id, draft);
        }
      }
    } catch {
      // A browser that refuses storage has nothing stored. `save` tells its caller of the refusal.
    }
    return [...found.values()].sort((a, b) => b.at - a.at);
  }

  /**
   * Returns the draft that has this name and text already, or else a new one, which is not yet saved.
   * @param {CodeFile} source
   * @returns {Draft}
   */
  draftOf(source) {
    const existing = this.all().find((draft) => isSameFile(draft, source));
    return {id: existing?.id ?? newId(), name: source.name, text: source.text};
  }

  /**
   * Saves a draft over its earlier version. Returns false if the browser's storage is refused or full.
   * @param {Draft} draft
   * @returns {boolean}
   */
  save({id, name, text}) {
    const before = this.own.get(id);
    const draft = {id, name, text, at: Date.now()};
    this.own.set(id, draft);
    try {
      // If another tab has edited this draft meanwhile, that tab's version is kept as a draft of its own.
      const stored = JSON.parse(localStorage.getItem(PREFIX + id) ?? 'null');
      if (stored && stored.text !== text && stored.text !== before?.text && stored.at > (before?.at ?? 0)) {
        const copy = {...stored, id: newId()};
        localStorage.setItem(PREFIX + copy.id, JSON.stringify(copy));
      }
      localStorage.setItem(PREFIX + id, JSON.stringify(draft));
      return true;
    } catch {
      return false;
    }
  }

  /** @param {Draft} draft */
  remove({id}) {
    this.own.delete(id);
    try {
      localStorage.removeItem(PREFIX + id);
    } catch {
      // A browser that refuses storage has never stored the draft.
    }
  }
}
