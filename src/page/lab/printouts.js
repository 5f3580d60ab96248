// Keeps what a student's function has printed while it ran in a pane. The program computes frames ahead of time and
// only once, so each call's text must be kept until its frame is on screen.

/** At most this many characters are kept in all. */
const MOST_KEPT = 16e6;

/** At most this many characters are shown at a time. */
const MOST_SHOWN = 5000;

/** Towards both limits, each entry counts as this many characters more than its text has. */
const ENTRY_COST = 50;

/** These two numbers stand for no printout, and for the notice that nothing more can be kept. */
const NONE = 0;
const FULL = 1;

/**
 * A Printout is what one call has printed. The printouts of one run form a chain, from the newest to the oldest.
 * @typedef {object} Printout
 * @property {number} before The run's previous printout has this number, which is 0 if there is none.
 * @property {number} frame The call was made for this frame. A notice from the page itself has 0.
 * @property {string} text
 */

/** @type {(text: string) => Printout} */
const notice = (text) => ({before: NONE, frame: 0, text});

/** Printouts holds the printouts of every run since the last `clear`, and gives each a number. */
export class Printouts {
  constructor() {
    /**
     * A printout's number is its index here.
     * @type {Printout[]}
     */
    this.entries = [];
    /** This many characters have been added, with ENTRY_COST for each entry. */
    this.added = 0;
    this.clear();
  }

  clear() {
    this.entries = [];
    this.entries[NONE] = notice('');
    this.entries[FULL] = notice('hitstep: move_box has printed more than the page keeps. Run starts afresh.');
    this.added = 0;
  }

  /**
   * Keeps a call's text, and returns its number. Beyond MOST_KEPT, it returns the number of a notice that says so.
   * @param {number} before The run's previous printout has this number, which is 0 if there is none.
   * @param {number} frame
   * @param {string} text
   * @returns {number}
   */
  add(before, frame, text) {
    this.added += text.length + ENTRY_COST;
    if (this.added > MOST_KEPT) {
      return FULL;
    }
    this.entries.push({before, frame, text});
    return this.entries.length - 1;
  }

  isEmpty() {
    return this.added === 0;
  }

  /**
   * Returns a run's printouts up to and including one, oldest first. If they are too long to show, a notice takes the
   * place of the oldest.
   * @param {number} last The newest printout to return has this number. With 0, the list is empty.
   */
  upTo(last) {
    const shown = [];
    let length = 0;
    for (let at = last; at > NONE && at < this.entries.length; at = this.entries[at].before) {
      length += this.entries[at].text.length + ENTRY_COST;
      if (length > MOST_SHOWN) {
        shown.unshift(notice('Earlier frames are left out: step back to see them.'));
        break;
      }
      shown.unshift(this.entries[at]);
    }
    return shown;
  }
}
