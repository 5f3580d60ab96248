// Run: the compiler, then the judge, then the pane.
import {Advice, Compiler} from './compiler.js';
import {judge} from './judge.js';
import {Printouts} from './printouts.js';
import {remarksOn} from './results.js';
import {Sandboxes, loadCompiled} from './sandbox.js';

/** @typedef {import('../compiler/worker.js').Source} Source */

export const NO_MEMORY = 'Close other tabs and programs, and press Run again; if that does not help, use a computer with more memory.';

/** @param {unknown} error */
function adviceOn(error) {
  if (error instanceof Advice) {
    return error.message;
  }
  return /memory|allocat/i.test(String(error)) ? `The browser has run out of memory. ${NO_MEMORY}` :
    `The compiler cannot work here (${error instanceof Error ? error.message : error}). Press Run again, or use a current Chrome, Edge, Firefox or Safari.`;
}

export class Runner {
  /**
   * @param {import('../screen.js').Display} display
   * @param {import('./results.js').Results} results
   */
  constructor(display, results) {
    this.display = display;
    this.results = results;
    /** The Run that is under way. @type {AbortController | null} */
    this.turn = null;
    this.compiler = new Compiler((what, part) => this.turn && results.showWork(what, part));
    this.printouts = new Printouts();
    this.sandboxes = new Sandboxes(display.program, this.printouts);
    display.addEventListener('state', () => this.showPrinted());
    display.addEventListener('rest', () => this.showPrinted());
  }

  showPrinted() {
    const {ownFile, printout} = this.display.state;
    this.results.showPrinted(this.printouts.isEmpty() || ownFile === '' ? null : this.printouts.upTo(printout));
  }

  /** Drops the Run that is under way. The compiler stays loaded. */
  drop() {
    this.turn?.abort();
    this.turn = null;
    this.results.showWork('');
  }

  cancel() {
    this.drop();
    this.compiler.stop();
  }

  /** No pane runs anything until the next Run. */
  forget() {
    this.drop();
    this.display.program.call('forget_code');
    this.sandboxes.files.clear();
    this.printouts.clear();
  }

  /**
   * @param {Source} source
   * @param {AbortSignal} signal
   */
  async compileAndJudge(source, signal) {
    const compiled = await this.compiler.compile(source, signal);
    signal.throwIfAborted();
    this.results.showWork(`Checking ${source.name}…`);
    // The pane's calls are made on the page's own thread, so only a function that the judge has got through is let in.
    const judgement = await judge(source, compiled, signal);
    const loaded = await loadCompiled(compiled);
    signal.throwIfAborted();
    this.forgetOthers(source.name);
    this.sandboxes.add(source, loaded);
    this.printouts.clear();
    this.display.act('open', source.name);
    return {judgement, remarks: remarksOn(source.name, compiled.log, judgement)};
  }

  /** Only the file that was run last is ever in a pane, so that the results are about what is on screen. @param {string} name */
  forgetOthers(name) {
    if ([...this.sandboxes.files.keys()].some((other) => other !== name)) {
      this.display.program.call('forget_code');
      this.sandboxes.files.clear();
    }
  }

  /**
   * Shows what comes of it.
   * @param {Source} source
   * @returns {Promise<import('./results.js').Remark[] | null>} null if it came to no end.
   */
  async run(source) {
    this.drop();
    const {signal} = this.turn = new AbortController();
    this.results.showWork(`Compiling ${source.name}…`);
    try {
      const {judgement, remarks} = await this.compileAndJudge(source, signal);
      if ('problem' in judgement) {
        this.results.showTrouble(`${source.name} cannot run yet.`);
      } else {
        this.results.showVerdict(judgement);
      }
      this.results.showRemarks(remarks);
      return remarks;
    } catch (error) {
      if (!signal.aborted) {
        this.forget();
        this.display.afterInput();
        this.results.showTrouble(`${adviceOn(error)} Your code is kept.`);
      }
      return null;
    } finally {
      if (!signal.aborted) {
        this.drop();
      }
    }
  }
}
