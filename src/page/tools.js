// Runs the buttons that stand for none of the program's keys: Open, Copy link, Worksheet, Slides PDF, About, Own tab
// and Start again. They are in the dialog "More", and the lab (the code editor) has the first two as well.
import {addressOf, sharedAddressOf} from './address.js';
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
  const {picture, name} = display.program.whereabouts();
  await announce(display, 'the worksheet');
  // --run-code is safe, because the only code that the page can run is what the user has compiled with Run.
  const result = display.program.command('worksheet', picture, '--run-code', '-o', `./${name}-worksheet.pdf`);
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
 * @param {import('./program.js').Whereabouts} whereabouts
 * @param {boolean} hasCode
 */
function describeLink({onOwnSlide}, hasCode) {
  const sentences = [];
  if (hasCode) {
    sentences.push('It has your code.');
  }
  if (onOwnSlide) {
    sentences.push('It has this slide alone: for your whole lecture, hand out its files.');
  }
  if (location.protocol === 'file:') {
    sentences.push('It opens only on this computer: for others, the page needs a web address.');
  }
  if (location.search !== '') {
    sentences.push('It leaves out what follows “?” in this page’s address, which may be a key of yours.');
    sentences.push('Check that it opens.');
  }
  return sentences.join(' ');
}

/**
 * Copies a text that is still being made. Safari allows the clipboard only during the click itself, so the browser gets
 * the promise. Firefox before version 127 has no ClipboardItem, and allows the clipboard later too.
 * @param {Promise<string>} text
 */
async function copyText(text) {
  const blob = text.then((made) => new Blob([made], {type: 'text/plain'}));
  // The caller reports a text that could not be made.
  blob.catch(() => {});
  if (typeof ClipboardItem === 'undefined') {
    await navigator.clipboard.writeText(await text);
    return;
  }
  await navigator.clipboard.write([new ClipboardItem({'text/plain': blob})]);
}

/**
 * Copies a link to what is on screen. If the browser refuses, a dialog shows the link for the user to copy.
 * @param {Display} display
 * @param {Lab} lab
 */
async function copyLink(display, lab) {
  const whereabouts = display.program.whereabouts();
  const made = lab.addCodeTo(whereabouts.link);
  const [link, copied] = await Promise.allSettled([made, copyText(made.then(sharedAddressOf))]);
  if (link.status === 'rejected') {
    display.tell(`No link: ${link.reason.message}`, true);
    return;
  }
  const description = describeLink(whereabouts, link.value !== whereabouts.link);
  if (copied.status === 'fulfilled') {
    display.tell(`The link is copied. ${description}`.trim());
  } else {
    element('textarea', 'address').value = sharedAddressOf(link.value);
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
 * Offers the two buttons that only an iframe has. "Own tab" opens what is on screen outside the iframe. "Start again"
 * shows what the course page gave the iframe.
 * @param {Display} display
 * @param {Lab} lab
 * @param {import('./address.js').Address} address
 */
function connectFrameTools(display, lab, address) {
  const ownTab = element('a', 'own-tab');
  const startAgain = element('button', 'start-again');
  ownTab.hidden = false;
  startAgain.hidden = false;
  element('button', 'open-more').addEventListener('click', async () => {
    const {link} = display.program.whereabouts();
    // The link works at once, and gets the code as soon as that has been compressed.
    ownTab.href = sharedAddressOf(link);
    ownTab.href = sharedAddressOf(await lab.addCodeTo(link).catch(() => link));
  });
  // The user's own tab may need the query. An address that is copied from the button must not have it.
  ownTab.addEventListener('click', (event) => {
    event.preventDefault();
    window.open(addressOf(ownTab.hash), '_blank', 'noopener');
  });
  startAgain.addEventListener('click', () => {
    element('dialog', 'more').close();
    address.followOwnLink();
  });
}

/**
 * Connects the buttons.
 * @param {Display} display
 * @param {Lab} lab
 * @param {import('./address.js').Address} address
 */
export function listenToTools(display, lab, address) {
  for (const [id, tool] of Object.entries(TOOLS)) {
    element('button', id).addEventListener('click', () => {
      element('dialog', 'more').close();
      tool(display, lab);
    });
  }
  if (FRAMED) {
    connectFrameTools(display, lab, address);
  }
}
