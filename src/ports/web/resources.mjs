// resources.mjs SDL_SOURCE ROOT TAR: packs the compiler's /usr, which ROOT has. First it adds two libraries:
// the host of a student's module, and SDL's own functions for rectangles, numbers and strings.
import {readFileSync, readdirSync, statSync, writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {POINTER_CHECKS, SDL_FLAGS} from '../../page/compiler/flags.js';

// Unlike import, require looks in NODE_PATH, which names the build folder's packages.
const packageNamed = (/** @type {string} */ name) => import(pathToFileURL(createRequire(import.meta.url).resolve(name)).href);
const [{runClang, runLLVM}, {createTar}] = await Promise.all(['@yowasp/clang', 'nanotar'].map(packageNamed));
const [sdl, root, tar] = process.argv.slice(2);

// An error of the package's holds every file, and Node.js would print them all.
process.on('uncaughtException', (error) => {
  console.error(error.message);
  process.exit(1);
});
await runLLVM(null, {}, {fetchProgress: () => {}});

/**
 * @param {string} folder
 * @param {string[]} names Of its files and folders.
 * @returns {object} As the compiler takes files.
 */
function treeOf(folder, names = readdirSync(folder)) {
  // Its folders have no "..".
  const read = (/** @type {string} */ path) => readFileSync(path, 'utf8').replaceAll('#include "../', '#include "');
  return Object.fromEntries(names.map((name) => [name, (name.includes('.') ? read : treeOf)(join(folder, name))]));
}

const sources = {
  ...treeOf(join(sdl, 'src'), ['SDL_internal.h', 'dynapi', 'libm', 'stdlib']),
  ...treeOf('src/page/compiler', ['guard.c', 'scratch_files.c', 'system_calls.c']),
  video: treeOf(join(sdl, 'src/video'), readdirSync(join(sdl, 'src/video')).filter((name) => name.startsWith('SDL_rect'))),
  student: treeOf('src/student', ['protocol.h', 'host']),
  SDL2: treeOf(join(root, 'include/wasm32-wasip1/SDL2')),
};

/**
 * @param {string} name
 * @param {string[][]} units Each is a file and its own flags.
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
// A student may hand walls[wall_count] to a function for rectangles. SDL is not to load another SDL.
const unloaded = ['-DSDL_dynapi_h_'];
await makeLibrary('libSDL2.a', [['video/SDL_rect.c', ...POINTER_CHECKS, ...unloaded],
  ...['stdlib', 'string', 'qsort'].map((part) => [`stdlib/SDL_${part}.c`, ...unloaded])]);

// The compiler reads no folder whose name ends in a slash, as those of GNU tar do.
const entries = readdirSync(root, {recursive: true}).sort()
  .map((name) => ({name, data: statSync(join(root, name)).isFile() ? new Uint8Array(readFileSync(join(root, name))) : undefined}));
writeFileSync(tar, createTar(entries, {attrs: {mtime: 0}}));
