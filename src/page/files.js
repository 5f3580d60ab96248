// Opens the files that the user chooses or drops on the page, and turns the files that the program saves into
// downloads. Code goes to the lab's editor. Scenes, lectures and pictures go to the program, and are kept for a reload.
import {decode, encode} from './bytes.js';
import {element} from './elements.js';

/**
 * @typedef {import('./screen.js').Display} Display
 * @typedef {import('./program.js').Program} Program
 * @typedef {import('./storage.js').TabStorage} TabStorage
 * @typedef {import('./lab/lab.js').Lab} Lab
 */

/** No more of a file is read. The limit is that of a PNG, the largest kind. The program checks the smaller limits. */
const MOST_FILE_BYTES = 64 * 1024 * 1024;

/** A browser does not say when it has read a download, so the bytes are kept for this long. */
const DOWNLOAD_KEPT_MS = 60000;

/**
 * Hands a file to the browser as a download.
 * @param {import('./program.js').WrittenFile} file
 */
export function download(file) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([file.bytes], {type: 'application/octet-stream'}));
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_KEPT_MS);
}

const isLecture = (/** @type {string} */ name) => /\.lecture$/i.test(name);
const isPicture = (/** @type {string} */ name) => /\.png$/i.test(name);
const isHeader = (/** @type {string} */ name) => /\.(h|hpp)$/i.test(name);
const isCode = (/** @type {string} */ name) => /\.(c|cc|cpp)(\.txt)?$/i.test(name);

/**
 * Has the program open a file that is in its file system.
 * @param {Program} program
 * @param {string} name
 * @returns {{name: string, opened: boolean, trouble: string}} `trouble` is the program's error or warning, or ''.
 */
function openOne(program, name) {
  // "./" keeps a file apart from a built-in scene of the same name.
  const opened = program.call('open', name.includes('.') ? name : `./${name}`) !== 0;
  const {text, isError} = program.state().message;
  const lacksScene = !opened && isLecture(name) && /No such file|nor a file/.test(text);
  const advice = lacksScene ? '. Choose the lecture together with its scene files.' : '';
  return {name, opened, trouble: isError ? text + advice : ''};
}

/**
 * Has the program open files that are in its file system. Lectures come last, since the others may be their scenes.
 * @param {Program} program
 * @param {string[]} names
 */
function openAll(program, names) {
  const ordered = [...names.filter((name) => !isLecture(name)), ...names.filter(isLecture)];
  return ordered.map((name) => openOne(program, name));
}

/**
 * Copies files that have been opened into the tab's storage. A picture is kept only if a lecture came with it, because
 * otherwise the address holds all that it shows. Returns a warning if the files cannot be kept, or else ''.
 * @param {Program} program
 * @param {TabStorage} storage
 * @param {string[]} names
 */
function keepFiles(program, storage, names) {
  const needed = names.filter((name) => !isPicture(name) || names.some(isLecture));
  const before = {...storage.stored.files};
  for (const name of needed) {
    storage.stored.files[name] = encode(program.module.FS.readFile(`/${name}`));
  }
  if (needed.length === 0 || storage.save('files')) {
    return '';
  }
  storage.stored.files = before;
  return `This tab’s storage is refused or full, so a reload would lose ${needed.join(', ')}, ` +
    'and keep only the picture on screen.';
}

/**
 * Opens the user's files, and shows one message with all that went wrong.
 * @param {Display} display
 * @param {TabStorage} storage
 * @param {Lab} lab
 * @param {File[]} files
 */
async function openFiles(display, storage, lab, files) {
  const {program} = display;
  const namesForProgram = [];
  // A step that goes well adds ''.
  const troubles = [];
  for (const file of files) {
    try {
      const bytes = new Uint8Array(await file.slice(0, MOST_FILE_BYTES).arrayBuffer());
      if (isCode(file.name)) {
        troubles.push(await lab.openFile(file.name, bytes));
      } else if (isHeader(file.name)) {
        troubles.push(`${file.name}: the page compiles one file. Paste this header into it, in place of its #include.`);
      } else {
        program.module.FS.writeFile(`/${file.name}`, bytes);
        namesForProgram.push(file.name);
      }
    } catch {
      troubles.push(`${file.name}: cannot be read; is it a folder?`);
    }
  }
  const attempts = openAll(program, namesForProgram);
  const openedNames = attempts.filter(({opened}) => opened).map(({name}) => name);
  troubles.push(...attempts.map(({trouble}) => trouble));
  troubles.push(keepFiles(program, storage, openedNames));
  const lines = [...new Set(troubles)].filter((trouble) => trouble !== '');
  if (lines.length > 0) {
    display.tell(lines.join('\n'), true);
  }
  element('dialog', 'more').close();
  display.afterInput();
}

/**
 * After a reload, opens the files again that the tab's storage has kept.
 * @param {Program} program
 * @param {TabStorage} storage
 */
export function openKeptFiles(program, {stored}) {
  for (const [name, base64] of Object.entries(stored.files)) {
    program.module.FS.writeFile(`/${name}`, decode(base64));
  }
  openAll(program, Object.keys(stored.files));
}

/**
 * From now on, opens each file that is chosen in the file dialog or dropped anywhere on the page.
 * @param {Display} display
 * @param {TabStorage} storage
 * @param {Lab} lab
 */
export function listenToFiles(display, storage, lab) {
  const input = element('input', 'files');
  input.addEventListener('change', async () => {
    await openFiles(display, storage, lab, [...(input.files ?? [])]);
    // Otherwise choosing the same file again would send no 'change'.
    input.value = '';
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    openFiles(display, storage, lab, [...(event.dataTransfer?.files ?? [])]);
  });
}
