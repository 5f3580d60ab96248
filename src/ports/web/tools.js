// The buttons above the canvas: what the command line does on the desktop.
import {download} from './files.js';
import {element} from './screen.js';

/** @typedef {import('./screen.js').Display} Shown */

/**
 * @param {Shown} display
 * @param {string} name
 * @param {string[]} words A command, without its output.
 */
async function savePdf(display, name, ...words) {
  display.tell(`Making ${name}…`);
  await new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)));
  const result = display.program.command(...words, '-o', name);
  result.files.forEach(download);
  const trouble = result.errors.replace(/^hitstep: /, '').trim();
  display.tell(result.status === 0 ? `Saved ${name}. ${trouble}`.trim() : trouble, trouble !== '');
}

/** @param {Shown} display */
async function copyLink(display) {
  const address = location.href.split('#')[0] + display.program.ask('link');
  try {
    await navigator.clipboard.writeText(address);
    display.tell('The link is copied.');
  } catch {
    element('textarea', 'address').value = address;
    element('dialog').showModal();
    element('textarea', 'address').select();
  }
}

/** @param {Shown} display */
async function copyPicture(display) {
  const {program} = display;
  const [file] = program.command('shot', program.ask('link'), '-o', `${program.ask('name')}-copy.png`).files;
  try {
    await navigator.clipboard.write([new ClipboardItem({'image/png': new Blob([file.bytes], {type: 'image/png'})})]);
    display.tell('The picture is copied.');
  } catch {
    download(file);
    display.tell(`The browser did not let the page copy the picture. Saved ${file.name}`);
  }
}

/** @type {Record<string, (display: Shown) => unknown>} */
const TOOLS = {
  open: () => element('input', 'files').click(),
  lecture: ({program}) => program.call('open', 'collisions'),
  link: copyLink,
  picture: copyPicture,
  deck: (display) => {
    const lecture = display.program.ask('lecture');
    return savePdf(display, `${lecture.replace(/^\.\/|\.[^./]*$/g, '')}-slides.pdf`, 'deck', lecture);
  },
  worksheet: (display) => savePdf(display, `${display.program.ask('name')}-worksheet.pdf`, 'worksheet', display.program.ask('link')),
  fullscreen: ({program}) => program.call('set_fullscreen', true),
};

/** @param {Shown} display */
export function listenToTools(display) {
  for (const [id, tool] of Object.entries(TOOLS)) {
    element('button', id).disabled = false;
    element('button', id).addEventListener('click', () => {
      display.canvas.focus();
      tool(display);
      display.afterInput();
    });
  }
}
