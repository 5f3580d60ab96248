// The page against the Linux program, on every function of the tests.
import assert from 'node:assert/strict';
import {execFile} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {CASES, Student} from './student.mjs';

/** With decimals, gravity, bounces and two bodies. */
const TRACES = [['two-balls', '--frames', '150'], ['floor-gap', '--speed', '2.7', '--frames', '60']];

/** How long calls take, and after how many the memory is used up, depends on the machine. @param {string} text */
const withoutCosts = (text) => text.replace(/its \d+ calls took [\d.]+ ms|After \d+ other calls.*(?=move_box passed its limit)/, '');

/** @type {(visit: import('./visit.mjs').Visit, ...words: string[]) => Promise<{output: string, errors: string}>} */
const onLinux = (visit, ...words) => new Promise((resolve) => {
  execFile(visit.program, words, {cwd: visit.folder, maxBuffer: Infinity}, (_, output, errors) => resolve({output, errors}));
});

/** What stopped a command, if anything. @param {string} errors */
const failureIn = (errors) => /^hitstep: (?!move_box printed).*/m.exec(errors)?.[0];

/**
 * @param {Student} student
 * @param {import('./student.mjs').Case} given
 */
async function compare(student, {name, text, words = ''}) {
  const {visit} = student;
  writeFileSync(join(visit.folder, name), text);
  const shown = (await student.run(text, name)).replace(' Show this scene', '').replace(/\s+/g, ' ');
  const {output: report} = await onLinux(visit, 'check', name);
  assert.ok(report.includes(words) && shown.includes(words), `'${words}' is not in both of:\n${report}\n${shown}`);
  const ticks = [await student.ticks(), [...report.matchAll(/^\[.\] (\d \w+) +(passed|not yet|unknown)/gm)].map(([, level, tick]) => `${level}: ${tick}`)];
  // What is still unknown when such a function has used up its time depends on the machine too.
  const isComparable = (/** @type {string} */ _, /** @type {number} */ i) => !/hung|too slow|limit of/.test(report) || !ticks.some((row) => row[i].endsWith('unknown'));
  assert.deepEqual(ticks[0].filter(isComparable), ticks[1].filter(isComparable));
  const lead = withoutCosts(report.split('\n\n')[0].replace(/^ +To see.*|^Only where.*/gm, '').replace(/\s+/g, ' ').trim());
  assert.equal(withoutCosts(shown).slice(0, lead.length), lead);
  for (const options of TRACES) {
    const call = ['trace', ...options, '--left', name];
    const [page, linux] = await Promise.all([visit.page.evaluate((all) => hitstep.program.command(...all), call), onLinux(visit, ...call)]);
    assert.equal(page.output, linux.output);
    assert.equal(failureIn(page.errors), failureIn(linux.errors));
    assert.match(page.output, /^0,left,/m);
  }
}

/** @type {import('./run.mjs').Tests} */
export const JUDGE_TESTS = Object.fromEntries(Object.entries(CASES).map(([group, casesOf]) => [
  `the same level, ticks, words and traces as on Linux: ${group}`,
  async (visit) => {
    const student = await Student.at(visit);
    const [cases, troubles] = [casesOf(visit), []];
    assert.ok(cases.length > 10);
    for (const given of cases) {
      await compare(student, given).catch((error) => troubles.push(`${given.name}: ${error.message.slice(0, 1500)}`));
    }
    assert.ok(troubles.length === 0, troubles.join('\n\n'));
  },
]));
