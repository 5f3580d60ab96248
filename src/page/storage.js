// Keeps in the tab's sessionStorage whatever a reload must restore and the address cannot hold.

/** @typedef {import('./program.js').Standing} Standing */

/**
 * The lab is the editor in which students write their function.
 * @typedef {object} StoredLab
 * @property {boolean} isOpen
 * @property {boolean} isRunning Run is under way. If that is still so after a reload, the browser has killed the page.
 * @property {import('./lab/drafts.js').Draft | null} draft The editor holds this. It is null until the lab is opened.
 */

/**
 * @typedef {object} Stored
 * @property {Record<string, string>} files The files that the user has opened are kept in base64, by their names.
 * @property {Record<string, Standing>} changes There is an entry for each scene or slide that the user has changed,
 *   and one for where each lecture was left. The newest comes last.
 * @property {Standing | null} left In an iframe, the session last stood here. Elsewhere it is null.
 * @property {boolean} clicker The user has ticked "My clicker sends arrows".
 * @property {StoredLab} lab
 */

/**
 * A TabStorage holds what one visit has stored. A visit lasts through reloads, but another link opened in the same
 * tab, or another iframe, is another visit. To store something, change `stored` and then call `save`.
 */
export class TabStorage {
  /**
   * Reads what the visit has stored so far.
   * @param {string} visit The visit goes by this name.
   */
  constructor(visit) {
    this.visit = visit;
    /** @type {Stored} */
    this.stored = {
      files: {},
      changes: {},
      left: null,
      clicker: false,
      lab: {isOpen: false, isRunning: false, draft: null},
    };
    for (const part of Object.keys(this.stored)) {
      try {
        Object.assign(this.stored, JSON.parse(sessionStorage.getItem(`hitstep ${visit} ${part}`) ?? '{}'));
      } catch {
        // A browser that refuses storage has nothing stored. `save` tells its caller of the refusal.
      }
    }
  }

  /**
   * Writes one member of `stored` to the browser's storage. Returns false if the storage is refused or full.
   * @param {keyof Stored} part
   * @returns {boolean}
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
