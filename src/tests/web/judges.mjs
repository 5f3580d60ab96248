// The page against the Linux program, on every function of the tests.
import assert from 'node:assert/strict';
import {execFile} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {CASES, Student} from './student.mjs';

/** With decimals, gravity, bounces and two bodies. */
const TRACES = [['two-balls', '--frames', '150'], ['floor-gap', '--speed', '2.7', '--frames', '60']];

/** Where a crash or a hang cuts a search short depends on the machine. */
const withoutTimes = (/** @type {string} */ text) => text.replace(/its \d+ calls took [\d.]+ ms/, '');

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
  assert.deepEqual(await student.ticks(), [...report.matchAll(/^\[.\] (\d \w+) +(passed|not yet|unknown)/gm)].map(([, level, tick]) => `${level}: ${tick}`));
  const lead = withoutTimes(report.split('\n\n')[0].replace(/^ +To see.*|^Only where.*/gm, '').replace(/\s+/g, ' ').trim());
  assert.equal(withoutTimes(shown).slice(0, lead.length), lead);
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
      const t0 = Date.now();
      await compare(student, given).catch((error) => troubles.push(`${given.name}: ${error.message.slice(0, 1500)}`));
      console.log(given.name, Date.now() - t0);
    }
    assert.ok(troubles.length === 0, troubles.join('\n\n'));
  },
]));
