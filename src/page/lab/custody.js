// Decides which of the editor's files are kept as drafts, and knows whether the one in the editor could be lost.
import {FRAMED} from '../elements.js';
import {isSameFile, isUnedited, whose} from './drafts.js';

/**
 * @typedef {import('../compiler/worker.js').CodeFile} CodeFile
 * @typedef {import('./drafts.js').Draft} Draft
 */

/**
 * This browser may forget what it has stored. WebKit, which is Safari and every browser on an iPad or iPhone, forgets a
 * site after 7 days without a visit. Browsers may forget an iframe of another site as soon as they quit.
 */
const MAY_FORGET = FRAMED || navigator.vendor.startsWith('Apple');

export class Custody {
  /**
   * @param {import('./drafts.js').Drafts} drafts
   * @param {CodeFile[]} starters
   */
  constructor(drafts, starters) {
    this.drafts = drafts;
    this.starters = starters;
    /** These files have been downloaded. @type {CodeFile[]} */
    this.downloads = [];
  }

  /**
   * Takes note of a draft that is about to go into the editor.
   * @param {Draft} draft
   */
  receive(draft) {
    if (draft.downloaded) {
      this.noteDownload(draft);
    }
  }

  /** @param {Draft} draft */
  noteDownload(draft) {
    this.downloads.push(draft);
  }

  /** @param {Draft} draft */
  isStarter(draft) {
    return draft.origin === undefined && this.starters.some((starter) => isSameFile(starter, draft));
  }

  /** @param {Draft} draft */
  isDownloaded(draft) {
    return this.downloads.some((file) => isSameFile(file, draft));
  }

  /**
   * Returns whether the draft has work of the user's that is in no file.
   * @param {Draft} draft
   */
  hasOnlyCopy(draft) {
    return !this.isStarter(draft) && !isUnedited(draft) && !this.isDownloaded(draft);
  }

  /**
   * Returns whether the browser has refused to store such work.
   * @param {Draft} draft
   */
  isRefused(draft) {
    return this.hasOnlyCopy(draft) && this.drafts.refused.has(draft.id);
  }

  /**
   * Returns whether closing the tab may lose such work.
   * @param {Draft} draft
   */
  isAtRisk(draft) {
    return MAY_FORGET ? this.hasOnlyCopy(draft) : this.isRefused(draft);
  }

  /**
   * Saves the editor's draft, and returns it with the id under which it is kept. A starter, or code from a link, becomes
   * a draft only once the user has edited it.
   * @param {Draft} draft
   * @returns {Draft}
   */
  keep(draft) {
    const marked = {...draft, downloaded: this.isDownloaded(draft)};
    const isBorrowed = this.isStarter(draft) || (draft.origin?.kind === 'link' && isUnedited(draft));
    return isBorrowed && !this.drafts.isSaved(draft) ? marked : {...marked, id: this.drafts.save(marked)};
  }

  /**
   * Returns the line that stands above the editor. It says whose the draft is, and whether it has been downloaded.
   * @param {Draft} draft
   */
  describe(draft) {
    if (this.isStarter(draft)) {
      return 'A starter. It becomes your draft when you edit it.';
    }
    if (isUnedited(draft)) {
      return `${whose(draft)}.${draft.origin?.kind === 'link' ? ' It becomes your draft when you edit it.' : ''}`;
    }
    if (this.isDownloaded(draft)) {
      return `${whose(draft)}. Downloaded.`;
    }
    return `${whose(draft)}. Not downloaded${MAY_FORGET ? ', and this browser may forget it' : ''}.`;
  }
}
