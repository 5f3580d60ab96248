// Files in, by a button or a drop, and out, as downloads.
import {decode, encode} from './bytes.js';
import {element} from './elements.js';

/**
 * @typedef {import('./screen.js').Display} FileDisplay
 * @typedef {import('./storage.js').TabStorage} FileStorage
 * @typedef {import('./lab/lab.js').Lab} Lab
 */

/** That of a PNG, the largest kind. The program names the limits of the others. */
const LARGEST_FILE = 64 * 1024 * 1024;

/** @param {import('./program.js').WrittenFile} file */
export function download(file) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([file.bytes], {type: 'application/octet-stream'}));
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** @param {string} name */
const isLecture = (name) => /\.lecture$/i.test(name);

/** @param {string} name */
const isCode = (name) => /\.(c|cc|cpp)(\.txt)?$/i.test(name);

/**
 * Opens files that are in the program's memory. Lectures come last: the others may be their scenes.
 * @param {import('./program.js').Program} program
 * @param {string[]} names
 * @returns {{name: string, opened: boolean, trouble: string}[]}
 */
function openNamed(program, names) {
  return [...names.filter((name) => !isLecture(name)), ...names.filter(isLecture)].map((name) => {
    // "./" keeps a file apart from a built-in scene of the same name.
    const opened = program.call('open', name.includes('.') ? name : `./${name}`) !== 0;
    const {text, isError} = program.state().message;
    const hint = !opened && isLecture(name) && /No such file|nor a file/.test(text) ? '. Choose the lecture together with its scene files.' : '';
    return {name, opened, trouble: isError ? text + hint : ''};
  });
}

/**
 * A picture on its own is not kept, since its moment is in the address.
 * @param {FileDisplay} display
 * @param {FileStorage} storage
 * @param {string[]} names Of files that have been opened.
 * @returns {string} What a reload would lose, or ''.
 */
function keepFiles({program}, storage, names) {
  const needed = names.filter((name) => !/\.png$/i.test(name) || names.some(isLecture));
  const before = {...storage.stored.files};
  needed.forEach((name) => Object.assign(storage.stored.files, {[name]: encode(program.module.FS.readFile(`/${name}`))}));
  if (needed.length === 0 || storage.save('files')) {
    return '';
  }
  storage.stored.files = before;
  return `This tab’s storage is refused or full, so a reload would lose ${needed.join(', ')}, and keep only the picture on screen.`;
}

/**
 * @param {FileDisplay} display
 * @param {FileStorage} storage
 * @param {Lab} lab
 * @param {File[]} files
 */
async function openFiles(display, storage, lab, files) {
  const [names, troubles] = /** @type {string[][]} */ ([[], []]);
  for (const file of files) {
    try {
      const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE).arrayBuffer());
      if (isCode(file.name)) {
        troubles.push(await lab.openFile(file.name, bytes));
      } else if (/\.(h|hpp)$/i.test(file.name)) {
        troubles.push(`${file.name}: the page compiles one file. Paste this header into it, in place of its #include.`);
      } else {
        display.program.module.FS.writeFile(`/${file.name}`, bytes);
        names.push(file.name);
      }
    } catch {
      troubles.push(`${file.name}: cannot be read; is it a folder?`);
    }
  }
  const results = openNamed(display.program, names);
  troubles.push(...results.map(({trouble}) => trouble), keepFiles(display, storage, results.filter(({opened}) => opened).map(({name}) => name)));
  if (troubles.some(Boolean)) {
    display.tell([...new Set(troubles)].filter(Boolean).join('\n'), true);
  }
  element('dialog', 'more').close();
  display.afterInput();
}

/**
 * After a reload.
 * @param {import('./program.js').Program} program
 * @param {FileStorage} storage
 */
export function openKeptFiles(program, {stored}) {
  Object.entries(stored.files).forEach(([name, base64]) => program.module.FS.writeFile(`/${name}`, decode(base64)));
  openNamed(program, Object.keys(stored.files));
}

/**
 * @param {FileDisplay} display
 * @param {FileStorage} storage
 * @param {Lab} lab
 */
export function listenToFiles(display, storage, lab) {
  const input = element('input', 'files');
  input.addEventListener('change', async () => {
    await openFiles(display, storage, lab, [...(input.files ?? [])]);
    input.value = '';
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    openFiles(display, storage, lab, [...(event.dataTransfer?.files ?? [])]);
  });
}
