// The address follows the lesson, and the lesson the address: through a reload, Back and Forward.
import {FRAMED, element} from './elements.js';
import {seconds} from './screen.js';

/**
 * @typedef {import('./program.js').Standing} Standing
 * @typedef {{visit: string, fragment: string, place: Standing}} Entry What the history keeps with an address.
 */

/** A longer link stays in the history's entry, and this fragment stands for it. */
const LONGEST_FRAGMENT = 4000;
const KEPT = '#kept-in-this-tab';

/** Safari throws after 100 changes of the address in 30 s. These allow 90. */
const WRITES_AT_ONCE = 30;
const WRITES_PER_SECOND = 2;

/** @returns {Entry | null} null unless this page wrote the address as it stands. */
function currentEntry() {
  return history.state?.fragment === location.hash ? history.state : null;
}

/**
 * A name for this visit that outlasts a reload. A course page that is reloaded makes its frames
 * anew, with no history, so a frame goes by its first address and its place on that page.
 */
export function nameVisit() {
  const place = Array.from({length: parent.length}, (_, i) => parent[i]).indexOf(window);
  return history.state?.visit ?? (FRAMED ? `${document.referrer} ${place} ${location.href}` : String(Math.random()));
}

/** @param {string} fragment */
export const addressOf = (fragment) => location.href.split('#')[0] + fragment;

/** Another scene or lecture gets an entry of its own in the history. @param {Standing} place */
const topicOf = (place) => place.scenePath || place.lecturePath;

/** @param {Standing} place */
const documentOf = (place) => place.scenePath || `${place.lecturePath} ${place.slide}`;

export class Address {
  /**
   * @param {import('./screen.js').Display} display
   * @param {import('./storage.js').TabStorage} storage
   * @param {import('./lab/lab.js').Lab} lab
   */
  constructor(display, storage, lab) {
    this.lab = lab;
    this.display = display;
    this.storage = storage;
    /** What is still to be written: the last place in each topic. @type {Standing[]} */
    this.queue = [];
    /** The place of the history's current entry. @type {Standing | null} */
    this.written = null;
    /** The address is a faulty link. It stays to be corrected, until the user does something else. */
    this.faulty = false;
    this.credit = WRITES_AT_ONCE;
    this.creditAt = seconds();
    this.timer = 0;
    /** Each warning is given once. @type {Set<string>} */
    this.told = new Set();
    display.addEventListener('rest', () => this.note(display.program.standing()));
    addEventListener('popstate', () => this.follow());
    addEventListener('beforeunload', (event) => this.askBeforeLeaving(event));
    // A screen reader may press a button with a click alone.
    for (const type of ['keydown', 'pointerdown', 'click', 'drop']) {
      addEventListener(type, () => Object.assign(this, {faulty: false}), true);
    }
  }

  /**
   * Shows what the address stands for.
   * @param {Standing | null} [left] Where a frame was before its course page was reloaded.
   */
  follow(left = null) {
    const {program} = this.display;
    const place = currentEntry()?.place ?? left;
    element('dialog', 'more').close();
    if (place) {
      program.returnTo(place);
    } else if (location.hash === KEPT) {
      program.call('follow', '');
      program.call('tell', 'This address stands for a run that only its own tab has. There, “Copy link” under More gives all of it.', true);
    } else {
      this.lab.takeCodeOf(location.hash);
      // A bare name, as in #bullet, is a scene.
      program.call('follow', location.hash.replace(/^#([^=&]+)(&|$)/, '#scene=$1$2'));
    }
    this.faulty = place === null && program.state().message.isError;
    this.queue = [];
    this.written = null;
    this.display.afterInput();
  }

  /**
   * @param {string} warning
   * @param {boolean} [stays] Until it is closed.
   */
  warnOnce(warning, stays = true) {
    if (!this.told.has(warning) && !this.display.state.message.isError) {
      this.told.add(warning);
      this.display.tell(warning, stays);
    }
  }

  /** @param {Standing} place */
  note(place) {
    if (this.faulty) {
      this.putInHistory('replaceState', {visit: this.storage.visit}, location.hash);
      return;
    }
    this.keepChange(place);
    if (FRAMED) {
      this.keepPlaceOfFrame(place);
    }
    const last = this.queue.at(-1);
    // It replaces an older place in its topic, and a topic that was left before it got an entry.
    if (last && (topicOf(last) === topicOf(place) || this.queue.length > 1)) {
      this.queue.pop();
    }
    this.queue.push(place);
    this.writeQueue();
  }

  /** @param {Standing} place */
  keepChange(place) {
    const {changes} = this.storage.stored;
    // The newest come last, and so are restored last.
    delete changes[documentOf(place)];
    delete changes[topicOf(place)];
    if (place.changed) {
      changes[documentOf(place)] = place;
    }
    // A lecture also keeps the slide at which it was left.
    if (place.scenePath === '') {
      changes[place.lecturePath] = place;
    }
    if (!this.storage.save('changes') && this.unsavedElsewhere(place)) {
      this.warnOnce('This tab’s storage is refused or full, so a reload would lose your changes to other scenes and slides.');
    }
  }

  /** @param {Standing} place */
  keepPlaceOfFrame(place) {
    this.storage.stored.left = place;
    if (!this.storage.save('left') && (place.unsaved || place.slide > 0)) {
      this.warnOnce('This frame has no storage, so reloading the course would lose your place.', false);
    }
  }

  /** @param {Standing} shown */
  unsavedElsewhere(shown) {
    return Object.values(this.storage.stored.changes).some((place) => place.unsaved && documentOf(place) !== documentOf(shown));
  }

  writeQueue() {
    clearTimeout(this.timer);
    this.credit = Math.min(WRITES_AT_ONCE, this.credit + (seconds() - this.creditAt) * WRITES_PER_SECOND);
    this.creditAt = seconds();
    while (this.queue.length > 0 && this.credit >= 1) {
      this.write(/** @type {Standing} */ (this.queue.shift()));
    }
    if (this.queue.length > 0) {
      this.timer = window.setTimeout(() => this.writeQueue(), 1000 / WRITES_PER_SECOND);
    }
  }

  /** @param {Standing} place */
  write(place) {
    if (JSON.stringify(place) === JSON.stringify(this.written)) {
      return;
    }
    const fragment = place.link.length > LONGEST_FRAGMENT ? KEPT : place.link;
    const isNewTopic = this.written !== null && topicOf(this.written) !== topicOf(place);
    this.credit--;
    if (this.putInHistory(isNewTopic ? 'pushState' : 'replaceState', {visit: this.storage.visit, fragment, place}, fragment)) {
      this.written = place;
    }
  }

  /**
   * @param {'pushState' | 'replaceState'} way
   * @param {Partial<Entry>} entry
   * @param {string} fragment
   */
  putInHistory(way, entry, fragment) {
    try {
      history[way](entry, '', addressOf(fragment));
      return true;
    } catch {
      this.warnOnce('The browser does not let the page change its address, so a reload would lose your place.');
      return false;
    }
  }

  /**
   * A reload keeps every change. Closing the tab loses those that the address does not hold.
   * @param {BeforeUnloadEvent} event
   */
  askBeforeLeaving(event) {
    const place = this.display.program.standing();
    if (this.unsavedElsewhere(place) || (place.unsaved && location.hash !== place.link)) {
      event.preventDefault();
      event.returnValue = true;
    }
  }
}
