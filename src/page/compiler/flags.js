// How a student's file is compiled in the page. student/compiling/build.sh does the same on Linux.

export const SDL_FLAGS = ['-isystem', '/usr/include/wasm32-wasip1/SDL2', '-ffp-contract=off', '-D_WASI_EMULATED_SIGNAL', '-D_WASI_EMULATED_PROCESS_CLOCKS'];

/**
 * These make the code call guard.c before it follows a pointer. The address sanitizer also sees a
 * copy of a whole rectangle, and leaves plain local variables alone. Its kernel form needs no library.
 */
export const POINTER_CHECKS = ['-Xclang', '-fsanitize=kernel-address', '-Xclang', '-fsanitize-recover=kernel-address',
  ...['instrumentation-with-call-threshold=0', 'stack=0', 'globals=0', 'kernel-mem-intrinsic-prefix'].flatMap((option) => ['-mllvm', `-asan-${option}`])];

/** These make it count its work in each block. Pruning would leave out a loop that has no way out. */
const BRANCH_COUNTS = ['type=3', 'trace-pc', 'no-prune'].flatMap((option) => ['-Xclang', `-fsanitize-coverage-${option}`]);

/** As on Linux, a variable with no value yet is 0, and a float that no int can hold becomes the smallest int. */
const ALIKE = ['-ftrivial-auto-var-init=zero', '-mno-nontrapping-fptoint'];

/** guard.c, system_calls.c and scratch_files.c take the place of these. */
const WRAPPED = ['sbrk', 'fopen', 'freopen', 'remove', '__wasilibc_find_relpath',
  ...['fd_write', 'fd_read', 'fd_prestat_get', 'environ_sizes_get', 'clock_time_get', 'poll_oneoff', 'random_get', 'proc_exit'].map((name) => `__wasi_${name}`)];

const WARNINGS = ['-Wreturn-type', '-Wparentheses', '-Wuninitialized', '-Wempty-body', '-Wunused-value',
  '-ferror-limit=10', '-fno-caret-diagnostics'];

/**
 * The stack comes first in memory, so that running out of it harms nothing else.
 * The linker reads the sizes of the stack and the memory from hitstep-memory-flags, which pack.sh writes.
 * The linker warns of a call with the wrong types, which would crash only here. So a warning stops it.
 */
const LINKING = ['-mexec-model=reactor', '-Wl,--whole-archive,-lguard,--no-whole-archive', '-lSDL2', '-lwasi-emulated-signal', '-lwasi-emulated-process-clocks',
  '-lc-printscan-long-double', ...WRAPPED.map((name) => `-Wl,--wrap=${name}`),
  '-Wl,--stack-first,@/usr/hitstep-memory-flags',
  '-Wl,--fatal-warnings,--export=__stack_pointer,--strip-all'];

const OLD_C = ['incompatible-pointer-types', 'incompatible-function-pointer-types', 'int-conversion', 'implicit-function-declaration', 'implicit-int', 'return-mismatch']
  .map((warning) => `-Wno-error=${warning}`);

/**
 * @param {string[]} start The compiler and its dialect.
 * @param {string} language
 */
const commandOf = (start, language) => [...start, '-O0', ...SDL_FLAGS, ...POINTER_CHECKS, ...BRANCH_COUNTS, ...ALIKE, ...WARNINGS, '-iquote', '.',
  '-x', language];

/** What ends a command: it makes the module, or only reads the student's file. */
export const [WITH_ADAPTER, ON_ITS_OWN] = [['/usr/hitstep-adapter.c', ...LINKING], ['hitstep-student', '-fsyntax-only']];

/** If the first fails, the second gets a try. */
export const C_COMMANDS = ['gnu17', 'gnu23'].map((dialect) => commandOf(['clang', `-std=${dialect}`, '-fgnu89-inline', ...OLD_C], 'c'));
export const CPP_COMMANDS = [commandOf(['clang++', '-std=gnu++17', '-fignore-exceptions', '-Wno-error=c++11-narrowing', '-Wno-vla-cxx-extension'], 'c++')];
