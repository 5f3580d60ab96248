// Shows what stands under the lab's editor: the six levels or the five laws that a student's function can pass, the
// next thing to do, the compiler's errors and warnings, and what the function has printed.
import {element, make, setText, showEach, wordButton} from '../elements.js';
import {remarkItems} from './remarks.js';

/**
 * @typedef {import('./judge.js').Verdict} Verdict
 * @typedef {import('./judge.js').VerdictLine} VerdictLine
 * @typedef {import('./judge.js').Failure} Failure
 * @typedef {import('./remarks.js').Remark} Remark
 */

/**
 * The results ask the lab for these things.
 * @typedef {object} LabActions
 * @property {() => boolean} hasLevels This says whether the next Run is to judge the levels.
 * @property {(ofLevels: boolean) => string[]} names This returns the names of the levels, or else of the laws.
 * @property {(link: string) => void} showScene This opens the scene of a failure.
 * @property {(link: string) => void} followFailure This opens that scene only in place of an earlier failure's.
 * @property {(line: number) => void} showLine This puts the cursor on a line of the code.
 * @property {() => void} startBall This puts the bouncing ball's starter into the editor.
 * @property {(drives: boolean) => void} openRoom This runs the function in the scene `room`, where the user may drive.
 * @property {() => void} runAsCpp This gives the file a name that ends in .cpp, and runs it.
 */

/** @type {Record<string, string>} */
const TICK_SYMBOLS = {'passed': '✓', 'not yet': '✗', 'unknown': '?'};

/**
 * Returns the words under the name on a line's button.
 * @param {Pick<VerdictLine, 'tick' | 'failure'>} line
 */
function tickWords({tick, failure}) {
  return failure?.workingWays ? `${failure.workingWays} of 4 ways` : `${TICK_SYMBOLS[tick] ?? ''} ${tick}`;
}

/**
 * Returns a text's parts, with each expression such as box->y set as code. A line then never breaks inside one.
 * @param {string} text
 */
function withCode(text) {
  const parts = text.split(/(\w+(?:\[\d+\](?:\.[xywh]\b)?|->\w*))/);
  return parts.map((part, i) => (i % 2 === 1 ? make('code', '', part) : part));
}

/**
 * Returns a paragraph that starts with a word in bold.
 * @param {string} word
 * @param {(Node | string)[]} rest
 */
const headed = (word, ...rest) => make('p', '', make('b', '', `${word}: `), ...rest);

/**
 * The ResultsPanel fills the elements under the editor. In a user's scene, the five laws stand in the place of the
 * levels.
 */
export class ResultsPanel {
  /** @param {LabActions} lab */
  constructor(lab) {
    this.lab = lab;
    /** The latest verdict's next line had this index among its marks, or -1. */
    this.nextIndex = -1;
    this.showInvitation('');
  }

  /**
   * Clears any result, and explains what Run does.
   * @param {string} lead This sentence comes first. With '', it is "Press Run, or Ctrl+Enter."
   */
  showInvitation(lead) {
    const judging = this.lab.hasLevels() ? 'gets a level from 0 to 6 with' : 'is checked among this scene’s walls, with';
    const explanation = `Your move_box then moves the box in the first pane, and ${judging} the next thing to do. ` +
      'What it prints with printf is shown here.';
    this.showLevels(null);
    this.showRemarks([]);
    this.showParagraphs([make('p', 'lead', lead || 'Press Run, or Ctrl+Enter.'), make('p', '', explanation)]);
  }

  /**
   * Shows a button for each level, which says whether it is passed. Only one that fails can be clicked.
   * @param {Verdict | null} verdict With null, every level says "not run".
   * @param {VerdictLine} [chosen] The button of this line is highlighted.
   */
  showLevels(verdict, chosen) {
    const hasLevels = verdict?.hasLevels ?? this.lab.hasLevels();
    const lines = verdict?.marks ?? this.lab.names(hasLevels).map((name) => ({name, tick: 'not run'}));
    const row = element('div', 'levels');
    row.setAttribute('aria-label', hasLevels ? 'Levels' : 'Laws');
    const looks = lines.map((line) => ({...line, words: tickWords(line), isChosen: line === chosen}));
    showEach(row, 'button', looks, (button, {name, tick, words, isChosen}) => {
      const fails = tick === 'not yet';
      button.replaceChildren(make('span', '', name), make('small', '', words));
      button.className = tick.replace(' ', '-');
      button.disabled = !fails;
      button.title = fails ? 'Show the smallest scene in which it fails' : '';
      button.setAttribute('aria-label', `${name}: ${tick}`);
      button.setAttribute('aria-current', String(isChosen));
    });
    // showEach skips a button whose level is unchanged, but every button must lead to the new verdict.
    row.querySelectorAll('button').forEach((button, i) => {
      button.onclick = () => {
        if (verdict) {
          this.showVerdict(verdict, verdict.marks[i]);
          this.lab.showScene(String(verdict.marks[i].failure?.link));
        }
      };
    });
  }

  /**
   * Replaces the words under the levels, and scrolls to their top.
   * @param {Node[]} paragraphs
   */
  showParagraphs(paragraphs) {
    element('div', 'verdict').replaceChildren(...paragraphs);
    element('div', 'results').scrollTop = 0;
  }

  /**
   * Returns a button that opens the scene of a failure.
   * @param {string} label
   * @param {Failure} failure
   */
  sceneButton(label, {link}) {
    return wordButton(label, () => this.lab.showScene(link));
  }

  /**
   * Returns the paragraphs on a failure: what works, the hint, and the scene in words.
   * @param {Failure} failure
   * @param {string} label The button that opens the scene says this.
   */
  paragraphsOn(failure, label) {
    const {progress, hint, finding} = failure;
    return [
      ...progress === '' ? [] : [make('p', 'progress', progress)],
      make('p', '', this.sceneButton(label, failure), `: ${finding}`),
      ...hint === '' ? [] : [headed('Hint', ...withCode(hint))],
    ];
  }

  /**
   * Returns the five laws, folded away until the user asks for them.
   * @param {VerdictLine[]} laws
   */
  foldedLaws(laws) {
    const parts = laws.flatMap(({name, promise, tick, failure}) => [
      headed(`${TICK_SYMBOLS[tick]} ${name}, ${tick}`, `A correct box ${promise}.`),
      ...failure ? [make('div', 'law', ...this.paragraphsOn(failure, `Show “${name}” fail`))] : [],
    ]);
    const folded = make('details', '', make('summary', '', 'The five laws'), ...parts);
    // The laws unfold at the end of the results, where they would be out of sight.
    folded.ontoggle = () => folded.scrollIntoView({block: 'nearest'});
    return folded;
  }

  /**
   * Returns what a student can do once every level holds.
   * @param {Verdict} verdict
   */
  offersAfter({ownsVelocity}) {
    const ball = make('p', '', wordButton('Make a ball bounce', this.lab.startBall), ', from a new starter.');
    const drives = document.body.classList.contains('keyboard');
    const button = wordButton(`${drives ? 'Drive' : 'Watch'} your box in a room`, () => this.lab.openRoom(drives));
    const room = make('p', '', button, drives ? ', with the arrow keys.' : '.');
    return ownsVelocity ? [room] : [ball, room];
  }

  /**
   * Shows the levels, and the verdict in words.
   * @param {Verdict} verdict
   * @param {VerdictLine} [chosen] The failure of this line is explained.
   */
  showVerdict(verdict, chosen) {
    const {hasLevels, headline, success, sticking, incomplete} = verdict;
    const failure = chosen?.failure;
    const task = failure?.task ?? success;
    /** @type {HTMLElement[]} */
    const paragraphs = hasLevels ? [make('p', 'lead', `${headline} ${task}`)] :
      [make('p', '', headline), make('p', 'lead', task)];
    if (failure) {
      paragraphs.push(...this.paragraphsOn(failure, 'Show this scene'));
    } else if (hasLevels && success !== '') {
      paragraphs.push(...this.offersAfter(verdict));
    }
    if (sticking) {
      const words = withCode(`${sticking.task} ${sticking.hint} `);
      paragraphs.push(make('p', '', ...words, this.sceneButton('Show it stick', sticking)));
    }
    for (const {name, failure: note} of verdict.notes) {
      if (note) {
        paragraphs.push(headed(`Note (${name})`, `${note.finding} `, this.sceneButton('Show it', note)));
      }
    }
    if (incomplete !== '') {
      paragraphs.push(headed('Incomplete', incomplete));
    }
    if (hasLevels) {
      paragraphs.push(this.foldedLaws(verdict.laws));
    }
    this.showLevels(verdict, chosen);
    this.showParagraphs(paragraphs);
  }

  /**
   * Shows the verdict of a Run. The picture follows it, unless the student has got further: the scene on screen then
   * shows what she has mended.
   * @param {Verdict} verdict
   */
  showNewVerdict(verdict) {
    const index = verdict.marks.findIndex(({isNext}) => isNext);
    const failure = verdict.marks[index]?.failure;
    this.showVerdict(verdict, verdict.marks[index]);
    if (failure && index <= this.nextIndex) {
      this.lab.followFailure(failure.link);
    }
    this.nextIndex = index;
  }

  /**
   * Says that a file cannot run. The remarks say why.
   * @param {string} name The file has this name.
   * @param {import('./judge.js').Problem} problem
   */
  showProblem(name, {isCpp}) {
    const rename = wordButton(`Rename it to ${name}pp, and run it`, this.lab.runAsCpp);
    this.showTrouble(`${name} cannot run yet.`, ...isCpp ? [rename] : []);
  }

  /**
   * Shows an error in place of a verdict, and clears the levels and the remarks.
   * @param {string} text
   * @param {HTMLButtonElement[]} buttons Each of these stands in a paragraph after the text.
   */
  showTrouble(text, ...buttons) {
    this.showLevels(null);
    this.showRemarks([]);
    this.showParagraphs([make('p', 'lead error', text), ...buttons.map((button) => make('p', '', button))]);
  }

  /**
   * Replaces the list of errors and warnings. Each line number is a button that leads to its line.
   * @param {Remark[]} remarks
   */
  showRemarks(remarks) {
    element('ul', 'remarks').replaceChildren(...remarkItems(remarks, this.lab.showLine));
  }

  /**
   * Covers the results with a progress bar and a Cancel button.
   * @param {string} what These words say what is being done. With '', the results are uncovered again.
   * @param {number} [part] The work is this far, from 0 to 1. Without it, the bar only shows that work goes on.
   */
  showWork(what, part) {
    const bar = element('progress', 'work-done');
    element('div', 'work').hidden = what === '';
    element('section', 'lab').classList.toggle('working', what !== '');
    setText(element('label', 'work-label'), what);
    if (part === undefined) {
      bar.removeAttribute('value');
    } else {
      bar.value = part;
    }
  }

  /**
   * Shows what the function has printed, with the frame of each text, and scrolls to the end if that has changed.
   * @param {import('./printouts.js').Printout[] | null} printouts With null, the box for them is hidden. An empty list
   *   means that the function has printed something, but not up to this frame.
   */
  showPrinted(printouts) {
    const box = element('div', 'printed');
    const nothingYet = {frame: 0, text: 'Nothing was printed up to this frame.'};
    const lines = printouts?.length === 0 ? [nothingYet] : printouts ?? [];
    const json = JSON.stringify(lines);
    box.hidden = printouts === null;
    if (box.dataset.shown !== json) {
      box.dataset.shown = json;
      const paragraphs = lines.map(({frame, text}) => {
        const heading = make('small', '', frame > 0 ? `Frame ${frame}` : '');
        return make('p', '', heading, make('samp', '', text));
      });
      box.replaceChildren(...paragraphs);
      box.scrollTop = box.scrollHeight;
    }
  }
}
