// What the calls in the panes have printed. The program makes frames ahead of time and only once, so
// each call's text is kept, to be shown when its frame is.

/** In characters. An entry costs as much as some of them. */
const [MOST_KEPT, ENTRY_COST, MOST_SHOWN] = [16e6, 50, 5000];

/** @typedef {{before: number, frame: number, text: string}} Printout `before` is the number of the run's one before it. */

export class Printouts {
  constructor() {
    /** Number 0 stands for none. @type {Printout[]} */
    this.entries = [];
    this.kept = 0;
    this.clear();
  }

  clear() {
    this.entries = [{before: 0, frame: 0, text: ''}, {before: 0, frame: 0, text: 'hitstep: move_box has printed more than the page keeps. Run starts afresh.'}];
    this.kept = 0;
  }

  /** Returns its number. @type {(before: number, frame: number, text: string) => number} */
  add(before, frame, text) {
    this.kept += text.length + ENTRY_COST;
    return this.kept > MOST_KEPT ? 1 : this.entries.push({before, frame, text}) - 1;
  }

  isEmpty() {
    return this.kept === 0;
  }

  /**
   * The last of a run's printouts, oldest first.
   * @param {number} last The number of the newest.
   */
  upTo(last) {
    const shown = [];
    for (let [at, length] = [last, 0]; at > 0 && at < this.entries.length; at = this.entries[at].before) {
      length += this.entries[at].text.length + ENTRY_COST;
      if (length > MOST_SHOWN) {
        shown.unshift({before: 0, frame: 0, text: 'Earlier frames are left out: step back to see them.'});
        break;
      }
      shown.unshift(this.entries[at]);
    }
    return shown;
  }
}
