// Shows what stands under the lab's editor: the six levels or the five laws that a student's function can pass, the
// next thing to do, the compiler's errors and warnings, and what the function has printed.
import {element, make, setText, showEach} from '../elements.js';

/** @typedef {import('./judge.js').Verdict} Verdict */

/**
 * A Remark is an error or a warning about the student's file. `line` counts from 1, and is 0 for the whole file.
 * @typedef {{line: number, severity: 'error' | 'warning', message: string}} Remark
 */

const MOST_REMARKS = 20;

/** With this as the chosen level, none is highlighted. */
const NO_LEVEL = -1;

/** @type {Record<string, string>} */
const TICK_SYMBOLS = {'passed': '✓', 'not yet': '✗', 'unknown': '?'};

/** This matches a line such as "mine.c:12:5: error: expected ';'", and captures its file, line, kind and message. */
const LOG_LINE = /^([^:\n]+):(\d+):\d+: (?:fatal )?(error|warning|note): (.*)$/gm;

/**
 * Returns the errors in the compiler's log, followed by the warnings. A remark about a library's header gets the line
 * of the student's file that a note after it names. A warning that gets no line is left out.
 * @param {string} name The student's file has this name.
 * @param {string} log
 * @returns {Remark[]}
 */
function remarksIn(name, log) {
  /** @type {Remark[]} */
  const remarks = [];
  for (const [, file, line, kind, message] of log.matchAll(LOG_LINE)) {
    const last = remarks.at(-1);
    // The adapter is hitstep's own code, which calls the student's function.
    if (kind !== 'note' && !file.endsWith('/hitstep-adapter.c')) {
      remarks.push({line: file === name ? Number(line) : 0, severity: kind === 'error' ? 'error' : 'warning', message});
    } else if (last?.line === 0 && file === name) {
      last.line = Number(line);
    }
  }
  const errors = remarks.filter(({severity}) => severity === 'error');
  const warnings = remarks.filter(({severity, line}) => severity === 'warning' && line > 0);
  return [...errors, ...warnings];
}

/**
 * Returns the remarks to show for a file, errors first. If the file cannot run, the judge's account of that may say
 * more than the compiler's. It comes first if it names a line, or if the compiler has no error.
 * @param {string} name The student's file has this name.
 * @param {string} log The compiler printed this.
 * @param {import('./judge.js').Judgement} judgement
 * @returns {Remark[]}
 */
export function remarksOn(name, log, judgement) {
  const remarks = remarksIn(name, log);
  if ('problem' in judgement && (judgement.line > 0 || remarks[0]?.severity !== 'error')) {
    // The problem starts with something like "mine.c:12: error: ", which is cut off.
    const message = judgement.problem.slice(name.length).replace(/^(:\d+)?: (error: )?/, '');
    const repeatsFirst = remarks.length > 0 && message.startsWith(remarks[0].message);
    if (repeatsFirst) {
      remarks[0] = {line: remarks[0].line, severity: 'error', message};
    } else {
      remarks.unshift({line: judgement.line, severity: 'error', message});
    }
  }
  return remarks.slice(0, MOST_REMARKS);
}

/**
 * Returns a button that looks like a link, to stand inside a sentence.
 * @param {string} label
 * @param {() => void} action
 */
export function wordButton(label, action) {
  const button = make('button', 'word', label);
  button.onclick = action;
  return button;
}

/**
 * Returns an item of a list for each remark. Its line number is a button.
 * @param {Remark[]} remarks
 * @param {(line: number) => void} showLine This is called when the user clicks a line number.
 */
export function remarkItems(remarks, showLine) {
  return remarks.map(({line, severity, message}) => {
    const item = make('li', severity, make('b', '', `${severity}: `), message);
    if (line > 0) {
      item.prepend(wordButton(`Line ${line}`, () => showLine(line)), ': ');
    }
    return item;
  });
}

/**
 * The ResultsPanel fills the elements under the editor. Its methods take a level by index, so level 1 is 0. In a user's
 * scene, the five laws stand in the place of the levels.
 */
export class ResultsPanel {
  /**
   * @param {object} lab
   * @param {() => boolean} lab.hasLevels This says whether the next Run is to judge the levels.
   * @param {(ofLevels: boolean) => string[]} lab.names This returns the names of the levels, or else of the laws.
   * @param {(link: string) => void} lab.showScene This is called when the user asks to see a level fail.
   * @param {(line: number) => void} lab.showLine This is called when the user clicks a remark's line number.
   */
  constructor(lab) {
    this.lab = lab;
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
    this.showLevels(null, NO_LEVEL);
    this.showRemarks([]);
    this.showParagraphs([make('p', 'lead', lead || 'Press Run, or Ctrl+Enter.'), make('p', '', explanation)]);
  }

  /**
   * Shows a button for each level, which says whether it is passed. Only a level that fails can be clicked.
   * @param {Verdict | null} verdict With null, every level says "not run".
   * @param {number} chosen The level with this index is highlighted.
   */
  showLevels(verdict, chosen) {
    const hasLevels = verdict?.hasLevels ?? this.lab.hasLevels();
    const levels = this.lab.names(hasLevels).map((name, i) => ({
      name: hasLevels ? `${i + 1} ${name}` : name,
      tick: verdict?.marks[i]?.tick ?? 'not run',
      failure: verdict?.marks[i]?.failure,
      isChosen: i === chosen,
    }));
    const row = element('div', 'levels');
    row.setAttribute('aria-label', hasLevels ? 'Levels' : 'Laws');
    showEach(row, 'button', levels, (button, {name, tick, failure, isChosen}) => {
      button.replaceChildren(make('span', '', name), make('small', '', `${TICK_SYMBOLS[tick] ?? ''} ${tick}`));
      button.className = tick.replace(' ', '-');
      button.disabled = !failure;
      button.title = failure ? 'Show the smallest scene in which it fails' : '';
      button.setAttribute('aria-label', `${name}: ${tick}`);
      button.setAttribute('aria-current', String(isChosen));
    });
    // showEach skips a button whose level is unchanged, but every button must lead to the new verdict.
    row.querySelectorAll('button').forEach((button, i) => {
      button.onclick = () => {
        if (verdict) {
          this.showFailure(verdict, i);
        }
      };
    });
  }

  /**
   * Explains why a level fails, and opens the scene that shows it.
   * @param {Verdict} verdict
   * @param {number} index
   */
  showFailure(verdict, index) {
    this.showVerdict(verdict, index);
    this.lab.showScene(String(verdict.marks[index].failure?.link));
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
   * Returns the sentence that says what to do for a level. It is '' if the judge could not tell.
   * @param {Verdict} verdict
   * @param {number} index
   */
  taskFor(verdict, index) {
    const {name, failure} = verdict.marks[index] ?? {};
    const when = index === verdict.next ? 'Next' : 'Later';
    if (failure) {
      return `${when}${verdict.hasLevels ? `, for level ${index + 1} (${name})` : ''}: ${failure.task}.`;
    }
    const allHold = verdict.hasLevels ? 'Every level holds.' : 'All five laws hold.';
    return verdict.marks.every(({tick}) => tick === 'passed') ? allHold : '';
  }

  /**
   * Shows the levels, and the verdict in words.
   * @param {Verdict} verdict
   * @param {number} [chosen] The failure of the level with this index is explained. The default is the next to pass.
   */
  showVerdict(verdict, chosen = verdict.next) {
    const failure = verdict.marks[chosen]?.failure;
    const task = this.taskFor(verdict, chosen);
    const paragraphs = verdict.hasLevels ? [make('p', 'lead', `${verdict.headline} ${task}`)] :
      [make('p', '', verdict.headline), make('p', 'lead', task)];
    if (failure) {
      const button = wordButton('Show this scene', () => this.showFailure(verdict, chosen));
      paragraphs.push(make('p', '', `${failure.finding} `, button));
    }
    if (chosen === verdict.next && verdict.hint !== '') {
      paragraphs.push(make('p', '', make('b', '', 'Hint: '), verdict.hint));
    }
    for (const {name, failure: note} of verdict.notes) {
      const button = wordButton('Show it', () => this.lab.showScene(String(note?.link)));
      paragraphs.push(make('p', '', make('b', '', `Note (${name}): `), `${note?.finding} `, button));
    }
    if (verdict.incomplete !== '') {
      paragraphs.push(make('p', '', make('b', '', 'Incomplete: '), verdict.incomplete));
    }
    if (verdict.ownsVelocity) {
      paragraphs.push(make('p', '', 'Only where the box ends is judged. Watch its velocity in the pane.'));
    }
    this.showLevels(verdict, failure ? chosen : NO_LEVEL);
    this.showParagraphs(paragraphs);
  }

  /**
   * Shows an error in place of a verdict, and clears the levels and the remarks.
   * @param {string} text
   * @param {HTMLButtonElement[]} buttons Each of these stands in a paragraph after the text.
   */
  showTrouble(text, ...buttons) {
    this.showLevels(null, NO_LEVEL);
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
