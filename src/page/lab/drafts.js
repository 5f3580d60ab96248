// Every text that the editor has had, kept in the browser beyond this tab.

/** @typedef {{id: string, name: string, text: string}} Draft */

const PREFIX = 'hitstep draft ';

const newId = () => Math.random().toString(36).slice(2);

export class Drafts {
  constructor() {
    /** As this tab last had them, which also serves where storage is refused. @type {Map<string, Draft & {at: number}>} */
    this.own = new Map();
  }

  /** @returns {(Draft & {at: number})[]} The newest first. */
  all() {
    const found = new Map(this.own);
    try {
      for (const key of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
        const draft = JSON.parse(String(localStorage.getItem(key)));
        found.set(draft.id, draft.at > (found.get(draft.id)?.at ?? 0) ? draft : found.get(draft.id));
      }
    } catch {
      // Where storage is refused, nothing was stored. Whoever saves is told.
    }
    return [...found.values()].sort((a, b) => b.at - a.at);
  }

  /**
   * The draft that has this text already, or else a new one.
   * @param {import('../compiler/worker.js').Source} source
   * @returns {Draft}
   */
  draftOf({name, text}) {
    return {id: this.all().find((draft) => draft.name === name && draft.text === text)?.id ?? newId(), name, text};
  }

  /**
   * @param {Draft} draft
   * @returns {boolean} Whether the browser has taken it.
   */
  save({id, name, text}) {
    const [before, draft] = [this.own.get(id), {id, name, text, at: Date.now()}];
    this.own.set(id, draft);
    try {
      // What another tab has made of it meanwhile becomes a draft of its own.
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
      // Then it was never stored.
    }
  }
}
