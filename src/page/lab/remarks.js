// Turns the compiler's log into the errors and warnings that the lab lists.
import {make, wordButton} from '../elements.js';

/**
 * A Remark is an error or a warning about the student's file. `line` counts from 1, and is 0 for the whole file.
 * @typedef {{line: number, severity: 'error' | 'warning', message: string}} Remark
 */

const MOST_REMARKS = 20;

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
 * more than the compiler's. It comes first if it names a line, or if the compiler has no error. If it
 * explains all the errors, it stands alone.
 * @param {string} name The student's file has this name.
 * @param {string} log The compiler printed this.
 * @param {import('./judge.js').Judgement} judgement
 * @returns {Remark[]}
 */
export function remarksOn(name, log, judgement) {
  const remarks = remarksIn(name, log);
  const hasError = remarks[0]?.severity === 'error';
  if ('problem' in judgement && (judgement.line > 0 || judgement.explainsAll || !hasError)) {
    // The problem starts with something like "mine.c:12: error: ", which is cut off.
    const message = judgement.problem.slice(name.length).replace(/^(:\d+)?: (error: )?/, '');
    if (judgement.explainsAll) {
      return [{line: judgement.line, severity: 'error', message}];
    }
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
