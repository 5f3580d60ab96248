// Usage: resources.mjs SDL_SOURCE ROOT TAR
// This script packs the folder ROOT, which becomes the compiler's /usr, into TAR. First it builds two libraries there.
// libguard.a is the host of a student's module. libSDL2.a has SDL's own functions for rectangles, numbers and strings.
import {readFileSync, readdirSync, statSync, writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {POINTER_CHECKS, SDL_FLAGS} from '../../page/compiler/flags.js';

// Unlike import, require looks in NODE_PATH, which names the build folder's packages.
const packageNamed = (/** @type {string} */ name) => import(pathToFileURL(createRequire(import.meta.url).resolve(name)).href);
const [{runClang, runLLVM}, {createTar}] = await Promise.all(['@yowasp/clang', 'nanotar'].map(packageNamed));
const [sdl, root, tar] = process.argv.slice(2);

// An error that the clang package throws holds every file, and Node.js would print them all.
process.on('uncaughtException', (error) => {
  console.error(error.message);
  process.exit(1);
});
await runLLVM(null, {}, {fetchProgress: () => {}});

/**
 * Reads a folder into nested objects, which is the form in which the compiler takes its files.
 * @param {string} folder
 * @param {string[]} names Only these files and folders are read. A name with a dot is taken for a file.
 * @returns {object}
 */
function treeOf(folder, names = readdirSync(folder)) {
  // The compiler's folders have no "..", so it is taken out of each #include.
  const read = (/** @type {string} */ path) => readFileSync(path, 'utf8').replaceAll('#include "../', '#include "');
  return Object.fromEntries(names.map((name) => {
    const path = join(folder, name);
    return [name, name.includes('.') ? read(path) : treeOf(path)];
  }));
}

const sources = {
  ...treeOf(join(sdl, 'src'), ['SDL_internal.h', 'dynapi', 'libm', 'stdlib']),
  ...treeOf('src/page/compiler', ['guard.c', 'scratch_files.c', 'system_calls.c']),
  video: treeOf(join(sdl, 'src/video'), readdirSync(join(sdl, 'src/video')).filter((name) => name.startsWith('SDL_rect'))),
  student: treeOf('src/student', ['protocol.h', 'host']),
  SDL2: treeOf(join(root, 'include/wasm32-wasip1/SDL2')),
};

/**
 * Builds a static library of that name in ROOT.
 * @param {string} name
 * @param {string[][]} units Each unit is a source file, followed by its own flags.
 */
async function makeLibrary(name, units) {
  const objects = {};
  for (const [i, unit] of units.entries()) {
    const files = await runClang(['clang', '-O2', '-w', '-I.', '-ISDL2', ...SDL_FLAGS, '-c', '-o', 'unit.o', ...unit], sources);
    objects[`${i}.o`] = files['unit.o'];
  }
  const files = await runLLVM(['ar', 'rcsD', name, ...Object.keys(objects)], objects);
  writeFileSync(join(root, 'lib/wasm32-wasip1', name), files[name]);
}

await makeLibrary('libguard.a', ['guard.c', 'scratch_files.c', 'system_calls.c', 'student/host/runtime.c', 'student/host/stand_ins.c']
  .map((file) => [file, '-fno-builtin', '-D_GNU_SOURCE']));
// This flag keeps SDL from loading another SDL at run time.
const withoutDynamicApi = ['-DSDL_dynapi_h_'];
// SDL_rect.c gets the pointer checks, because a student may hand walls[wall_count] to one of its functions.
await makeLibrary('libSDL2.a', [['video/SDL_rect.c', ...POINTER_CHECKS, ...withoutDynamicApi],
  ...['stdlib', 'string', 'qsort'].map((part) => [`stdlib/SDL_${part}.c`, ...withoutDynamicApi])]);

// GNU tar cannot do this job: it ends each folder's name with a slash, and the compiler does not read such a folder.
const entries = readdirSync(root, {recursive: true}).sort()
  .map((name) => ({name, data: statSync(join(root, name)).isFile() ? new Uint8Array(readFileSync(join(root, name))) : undefined}));
writeFileSync(tar, createTar(entries, {attrs: {mtime: 0}}));
