// Files in, by a button or a drop, and out, as downloads.
import {element} from './screen.js';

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

/**
 * Of several files, a lecture is the one that is opened: the others may be its scenes.
 * @param {import('./screen.js').Display} display
 * @param {File[]} files
 */
async function openFiles(display, files) {
  for (const file of files) {
    try {
      const bytes = await file.slice(0, LARGEST_FILE).arrayBuffer();
      display.program.module.FS.writeFile(`/${file.name}`, new Uint8Array(bytes));
    } catch {
      display.tell(`${file.name}: cannot be read; is it a folder?`, true);
      return;
    }
  }
  const lectures = files.filter((file) => /\.lecture$/i.test(file.name));
  // "./" keeps a file apart from a built-in scene of the same name.
  (lectures.length > 0 ? lectures : files).forEach((file) => display.program.call('open', file.name.includes('.') ? file.name : `./${file.name}`));
  display.canvas.focus();
  display.refresh();
}

/** @param {import('./screen.js').Display} display */
export function listenToFiles(display) {
  const input = element('input', 'files');
  input.addEventListener('change', async () => {
    await openFiles(display, [...(input.files ?? [])]);
    input.value = '';
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    openFiles(display, [...(event.dataTransfer?.files ?? [])]);
  });
  addEventListener('beforeunload', (event) => {
    if (display.program.ask('unsaved') !== '') {
      event.preventDefault();
      event.returnValue = true;
    }
  });
}
