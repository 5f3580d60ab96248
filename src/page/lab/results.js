// What stands under the editor: the levels, the next thing to do, the compiler's remarks and what was printed.
import {element, make, setText, showEach} from '../elements.js';

/**
 * @typedef {import('./judge.js').Verdict} Verdict
 * @typedef {{line: number, severity: 'error' | 'warning', message: string}} Remark With a line of 0 it is about the whole file.
 */

const MOST_REMARKS = 20;

/** @type {Record<string, string>} */
const TICKS = {'passed': '✓', 'not yet': '✗', 'unknown': '?'};

/**
 * The compiler's errors and warnings, errors first. One in a library's header takes the line that a note after it names.
 * @param {string} name
 * @param {string} log
 * @returns {Remark[]}
 */
function remarksIn(name, log) {
  /** @type {Remark[]} */
  const remarks = [];
  for (const [, file, line, kind, message] of log.matchAll(/^([^:\n]+):(\d+):\d+: (?:fatal )?(error|warning|note): (.*)$/gm)) {
    const last = remarks.at(-1);
    if (kind !== 'note' && !file.endsWith('/hitstep-adapter.c')) {
      remarks.push({line: file === name ? Number(line) : 0, severity: kind === 'error' ? 'error' : 'warning', message});
    } else if (last?.line === 0 && file === name) {
      last.line = Number(line);
    }
  }
  return [...remarks.filter(({severity}) => severity === 'error'), ...remarks.filter(({severity, line}) => severity === 'warning' && line > 0)];
}

/**
 * The judge's own words on the first error may say more than the compiler's.
 * @param {string} name
 * @param {string} log
 * @param {import('./judge.js').Judgement} judgement
 * @returns {Remark[]}
 */
export function remarksOn(name, log, judgement) {
  const remarks = remarksIn(name, log);
  if ('problem' in judgement && (judgement.line > 0 || remarks[0]?.severity !== 'error')) {
    const message = judgement.problem.slice(name.length).replace(/^(:\d+)?: (error: )?/, '');
    const repeatsFirst = remarks.length > 0 && message.startsWith(remarks[0].message);
    remarks.splice(0, repeatsFirst ? 1 : 0, {line: repeatsFirst ? remarks[0].line : judgement.line, severity: 'error', message});
  }
  return remarks.slice(0, MOST_REMARKS);
}

/**
 * @param {string} label
 * @param {() => void} action
 */
export function wordButton(label, action) {
  return Object.assign(make('button', 'word', label), {onclick: action});
}

export class Results {
  /**
   * @param {string[]} levelNames
   * @param {{showScene: (link: string) => void, showLine: (line: number) => void}} actions
   */
  constructor(levelNames, actions) {
    this.levelNames = levelNames;
    this.actions = actions;
    this.showInvitation('');
  }

  /** Before any result. @param {string} lead */
  showInvitation(lead) {
    this.showLevels(null, -1);
    this.showRemarks([]);
    this.say(make('p', 'lead', lead || 'Press Run, or Ctrl+Enter.'),
      make('p', '', 'Your move_box then moves the box in the first pane, and gets a level from 0 to 6 with the next thing to do. What it prints with printf is shown here.'));
  }

  /**
   * @param {Verdict | null} verdict
   * @param {number} chosen From 0.
   */
  showLevels(verdict, chosen) {
    const levels = this.levelNames.map((name, i) => ({name: `${i + 1} ${name}`, i, mark: verdict?.marks[i], isChosen: i === chosen}));
    const row = element('div', 'levels');
    showEach(row, 'button', levels, (button, {name, mark, isChosen}) => {
      const tick = mark?.tick ?? 'not run';
      button.replaceChildren(make('span', '', name), make('small', '', `${TICKS[tick] ?? ''} ${tick}`));
      Object.assign(button, {className: tick.replace(' ', '-'), disabled: !mark?.failure, title: mark?.failure ? 'Show the smallest scene in which it fails' : ''});
      button.setAttribute('aria-label', `${name}: ${tick}`);
      button.setAttribute('aria-current', String(isChosen));
    });
    row.querySelectorAll('button').forEach((button, i) => Object.assign(button, {onclick: () => verdict && this.choose(verdict, i)}));
  }

  /**
   * @param {Verdict} verdict
   * @param {number} level From 0.
   */
  choose(verdict, level) {
    this.showVerdict(verdict, level);
    this.actions.showScene(String(verdict.marks[level].failure?.link));
  }

  /** @param {(Node | false)[]} paragraphs */
  say(...paragraphs) {
    element('div', 'verdict').replaceChildren(...paragraphs.filter((paragraph) => paragraph !== false));
    element('div', 'results').scrollTop = 0;
  }

  /**
   * @param {Verdict} verdict
   * @param {number} [chosen] The level whose failure is told, from 0.
   */
  showVerdict(verdict, chosen = verdict.level) {
    const failure = verdict.marks[chosen]?.failure;
    const isNext = chosen === verdict.level;
    const task = failure ? `${isNext ? 'Next' : 'Later'}, for level ${chosen + 1} (${this.levelNames[chosen]}): ${failure.task}.` :
      verdict.level === verdict.marks.length ? 'Every level holds.' : '';
    this.showLevels(verdict, failure ? chosen : -1);
    this.say(
      make('p', 'lead', `${verdict.standing} ${task}`),
      failure !== undefined && make('p', '', `${failure.finding} `, wordButton('Show this scene', () => this.choose(verdict, chosen))),
      isNext && verdict.hint !== '' && make('p', '', make('b', '', 'Hint: '), verdict.hint),
      verdict.incomplete !== '' && make('p', '', make('b', '', 'Incomplete: '), verdict.incomplete),
      verdict.ownsVelocity && make('p', '', 'Only where the box ends is judged. Watch its velocity in the pane.'),
    );
  }

  /** In place of a verdict. @param {string} text */
  showTrouble(text) {
    this.showLevels(null, -1);
    this.showRemarks([]);
    this.say(make('p', 'lead error', text));
  }

  /** @param {Remark[]} remarks */
  showRemarks(remarks) {
    element('ul', 'remarks').replaceChildren(...remarks.map(({line, severity, message}) =>
      make('li', severity, ...(line > 0 ? [wordButton(`Line ${line}`, () => this.actions.showLine(line)), ': '] : []), make('b', '', `${severity}: `), message)));
  }

  /**
   * @param {string} what Empty when the work is over.
   * @param {number} [part]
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

  /** @param {import('./printouts.js').Printout[] | null} printouts null: the function has printed nothing anywhere. */
  showPrinted(printouts) {
    const box = element('div', 'printed');
    const lines = printouts?.length === 0 ? [{frame: 0, text: 'Nothing was printed up to this frame.'}] : printouts ?? [];
    const shown = JSON.stringify(lines);
    box.hidden = printouts === null;
    if (box.dataset.shown !== shown) {
      box.dataset.shown = shown;
      box.replaceChildren(...lines.map(({frame, text}) => make('p', '', make('small', '', frame > 0 ? `Frame ${frame}` : ''), make('samp', '', text))));
      box.scrollTop = box.scrollHeight;
    }
  }
}
