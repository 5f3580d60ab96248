// Runs the buttons that stand for none of the program's keys: Open, Copy link, Worksheet, Slides PDF, About and Own
// tab. They are in the dialog "More", and the lab (the code editor) has the first two as well.
import {addressOf} from './address.js';
import {openDialog} from './dialogs.js';
import {FRAMED, element} from './elements.js';
import {download} from './files.js';

/**
 * @typedef {import('./screen.js').Display} Display
 * @typedef {import('./lab/lab.js').Lab} Lab
 */

/**
 * Shows "Making WHAT…", and resolves once the browser has painted that. Await it before work that blocks the page.
 * @param {Display} display
 * @param {string} what
 */
function announce(display, what) {
  display.tell(`Making ${what}…`);
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/**
 * Downloads the slides of the lecture that is being given, as a PDF.
 * @param {Display} display
 */
async function saveDeck(display) {
  await announce(display, 'the slides');
  display.act('save_deck');
}

/**
 * Downloads a worksheet on the scene that is on screen, by running the command `hitstep worksheet`.
 * @param {Display} display
 */
async function saveWorksheet(display) {
  const {moment, name} = display.program.standing();
  await announce(display, 'the worksheet');
  // --run-code is safe, because the only code that the page can run is what the user has compiled with Run.
  const result = display.program.command('worksheet', moment, '--run-code', '-o', `./${name}-worksheet.pdf`);
  result.files.forEach(download);
  // The command's messages name its options, which mean nothing to a user of the page.
  const trouble = result.errors.replace(/^hitstep: | with --left and --right|--(?=speed|frame)/g, '').trim();
  const hasTrouble = trouble !== '';
  if (result.status !== 0) {
    display.tell(`No worksheet: ${trouble}`, hasTrouble);
  } else if (hasTrouble) {
    display.tell(`Saved ${result.files[0].name}; ${trouble}`, true);
  } else {
    display.tell(`Saved ${result.files[0].name}`);
  }
}

/**
 * Returns the sentences that tell the user what a link holds and where it works. There may be none.
 * @param {import('./program.js').Standing} standing
 * @param {boolean} hasCode
 */
function describeLink({scenePath, lectureLink}, hasCode) {
  const sentences = [];
  if (hasCode) {
    sentences.push('It has your code.');
  }
  const isSlideOfOwnLecture = scenePath === '' && lectureLink === '';
  if (isSlideOfOwnLecture) {
    sentences.push('It has this slide alone: for your whole lecture, hand out its files.');
  }
  if (location.protocol === 'file:') {
    sentences.push('It opens only on this computer: for others, the page needs a web address.');
  }
  return sentences.join(' ');
}

/**
 * Copies a link to what is on screen. If the browser refuses, a dialog shows the link for the user to copy.
 * @param {Display} display
 * @param {Lab} lab
 */
async function copyLink(display, lab) {
  const standing = display.program.standing();
  let link;
  try {
    link = await lab.addCodeTo(standing.link);
  } catch (error) {
    display.tell(`No link: ${/** @type {Error} */ (error).message}`, true);
    return;
  }
  const address = addressOf(link);
  const description = describeLink(standing, link !== standing.link);
  try {
    await navigator.clipboard.writeText(address);
    display.tell(`The link is copied. ${description}`.trim());
  } catch {
    element('textarea', 'address').value = address;
    element('p', 'reach').textContent = description;
    openDialog(element('dialog', 'copy'));
    element('textarea', 'address').select();
  }
}

const chooseFiles = () => element('input', 'files').click();

/**
 * Each button's action is listed under the button's id.
 * @type {Record<string, (display: Display, lab: Lab) => unknown>}
 */
const TOOLS = {
  'open': chooseFiles,
  'open-code': chooseFiles,
  'link': copyLink,
  'link-code': copyLink,
  'deck': saveDeck,
  'worksheet': saveWorksheet,
  'open-about': () => openDialog(element('dialog', 'about')),
};

/**
 * Connects the buttons. In an iframe it also offers "Own tab", a link that opens what is on screen outside the iframe.
 * @param {Display} display
 * @param {Lab} lab
 */
export function listenToTools(display, lab) {
  for (const [id, tool] of Object.entries(TOOLS)) {
    element('button', id).addEventListener('click', () => {
      element('dialog', 'more').close();
      tool(display, lab);
    });
  }
  if (FRAMED) {
    element('button', 'open-more').addEventListener('click', async () => {
      const {link} = display.program.standing();
      const ownTab = element('a', 'own-tab');
      ownTab.hidden = false;
      // The link works at once, and gets the code as soon as that has been compressed.
      ownTab.href = addressOf(link);
      ownTab.href = addressOf(await lab.addCodeTo(link).catch(() => link));
    });
  }
}
