// The tab's storage, for what a reload needs and no address holds.

/**
 * @typedef {object} Stored
 * @property {Record<string, string>} files Those that were opened, in base64, by their names.
 * @property {Record<string, import('./program.js').Place>} changes Each scene or slide that is not as written, and where each lecture was left.
 * @property {import('./program.js').Place | null} left Only in a frame: where it last was.
 * @property {boolean} clicker
 * @property {{isOpen: boolean, isRunning: boolean, draft: import('./lab/drafts.js').Draft | null}} lab
 */

/** What one visit has stored. Another link in the same tab, or another frame, is another visit. */
export class TabStorage {
  /** @param {string} visit */
  constructor(visit) {
    this.visit = visit;
    /** @type {Stored} */
    this.stored = {files: {}, changes: {}, left: null, clicker: false, lab: {isOpen: false, isRunning: false, draft: null}};
    for (const part of Object.keys(this.stored)) {
      try {
        Object.assign(this.stored, JSON.parse(sessionStorage.getItem(`hitstep ${visit} ${part}`) ?? '{}'));
      } catch {
        // Where storage is refused, nothing was stored. Whoever saves is told.
      }
    }
  }

  /**
   * @param {keyof Stored} part Of `stored`, which has been changed.
   * @returns {boolean} Whether the browser has taken it.
   */
  save(part) {
    try {
      sessionStorage.setItem(`hitstep ${this.visit} ${part}`, JSON.stringify({[part]: this.stored[part]}));
      return true;
    } catch {
      return false;
    }
  }
}
