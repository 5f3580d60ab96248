// The buttons under More that do what the command line does on the desktop.
import {addressOf} from './address.js';
import {openDialog} from './dialogs.js';
import {FRAMED, element} from './elements.js';
import {download} from './files.js';

/**
 * @typedef {import('./screen.js').Display} Shown
 * @typedef {import('./lab/lab.js').Lab} Lab
 */

/**
 * Work that holds the page up is announced first.
 * @param {Shown} display
 * @param {string} what
 */
function announce(display, what) {
  display.tell(`Making ${what}…`);
  return new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)));
}

/** @param {Shown} display */
async function saveDeck(display) {
  await announce(display, 'the slides');
  display.act('save_deck');
}

/** @param {Shown} display */
async function saveWorksheet(display) {
  const {moment, name} = display.program.place();
  await announce(display, 'the worksheet');
  // The only code that a page has is what Run has compiled.
  const result = display.program.command('worksheet', moment, '--run-code', '-o', `./${name}-worksheet.pdf`);
  result.files.forEach(download);
  // The command names its options, and a page has none.
  const trouble = result.errors.replace(/^hitstep: | with --left and --right|--(?=speed|frame)/g, '').trim();
  display.tell(result.status === 0 ? `Saved ${result.files[0].name}${trouble && `; ${trouble}`}` : `No worksheet: ${trouble}`, trouble !== '');
}

/**
 * @param {Shown} display
 * @param {Lab} lab
 */
async function copyLink(display, lab) {
  const {link, scenePath, lectureLink} = display.program.place();
  const whole = await lab.addCodeTo(link).catch((/** @type {Error} */ error) => display.tell(`No link: ${error.message}`, true));
  if (whole === undefined) {
    return;
  }
  const address = addressOf(whole);
  const reach = [
    whole !== link && 'It has your code.',
    scenePath === '' && lectureLink === '' && 'It has this slide alone: for your whole lecture, hand out its files.',
    location.protocol === 'file:' && 'It opens only on this computer: for others, the page needs a web address.',
  ].filter(Boolean).join(' ');
  try {
    await navigator.clipboard.writeText(address);
    display.tell(`The link is copied. ${reach}`.trim());
  } catch {
    element('textarea', 'address').value = address;
    element('p', 'reach').textContent = reach;
    openDialog(element('dialog', 'copy'));
    element('textarea', 'address').select();
  }
}

/** @param {Shown} display */
async function copyPicture(display) {
  const {program} = display;
  const [file] = program.collect(() => program.call('save_picture')).files;
  program.call('tell', '', false);
  try {
    await navigator.clipboard.write([new ClipboardItem({'image/png': new Blob([file.bytes], {type: 'image/png'})})]);
    display.tell('The picture is copied.');
  } catch {
    download(file);
    display.tell(`Saved ${file.name} (it could not be copied)`);
  }
}

const chooseFiles = () => element('input', 'files').click();

/** @type {Record<string, (display: Shown, lab: Lab) => unknown>} */
const TOOLS = {
  'open': chooseFiles,
  'open-code': chooseFiles,
  'link': copyLink,
  'link-code': copyLink,
  'picture': copyPicture,
  'deck': saveDeck,
  'worksheet': saveWorksheet,
  'open-about': () => openDialog(element('dialog', 'about')),
};

/**
 * @param {Shown} display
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
      const {link} = display.program.place();
      Object.assign(element('a', 'own-tab'), {hidden: false, href: addressOf(link)});
      element('a', 'own-tab').href = addressOf(await lab.addCodeTo(link).catch(() => link));
    });
  }
}
