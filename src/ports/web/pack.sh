#!/bin/sh
# Usage: pack.sh NODE_MODULES PORTS FOLDER NOTICES CORE_XZ
# This script prints hitstep-compiler.js, which holds the page's compiler. It works in FOLDER.
# A page that was opened from a file may load a script beside it and nothing else. So the compiler's
# files are compressed strings in one script. That script's first line has a checksum, by which the page
# knows that the two belong together. CORE_XZ is llvm.core.wasm, as xz.sh has compressed it.
set -eu

packages=$1 ports=$2 folder=$3 notices=$4 core=$5
here=$(dirname "$0")
clang=$packages/@yowasp/clang/gen
root=$folder/usr
headers=$root/include/wasm32-wasip1

rm -rf "$folder"
mkdir -p "$root"
tar -xf "$clang/llvm-resources.tar" -C "$root"

# No student needs other processors' headers, shared libraries or C++ of 2003.
find "$root/include" -mindepth 1 -maxdepth 1 ! -name c++ ! -name wasm32-wasip1 ! -name 'std*.h' \
  ! -name '__std*.h' ! -name '*float*.h' ! -name inttypes.h ! -name iso646.h ! -name limits.h \
  ! -name tgmath.h -exec rm -r {} +
rm -r "$root/share" "$root/include/c++/v1/__cxx03" "$root"/lib/*/*.so "$root"/lib/*/libclang_rt.profile.a
cp -R "$ports/web/include/SDL2" "$headers"
rm "$headers"/SDL2/SDL_opengl* "$headers"/SDL2/SDL_egl.h "$headers"/SDL2/SDL_test*
cp src/student/compiling/adapter.c "$root/hitstep-adapter.c"

# Each of these headers of SDL3 leads to hitstep's own. build.sh has the same list for Linux.
mkdir "$headers/SDL3"
cp src/student/compiling/sdl3.h "$headers/hitstep-sdl3.h"
for part in '' _assert _log _main _rect _stdinc _timer; do
  echo '#include <hitstep-sdl3.h>' >"$headers/SDL3/SDL$part.h"
done

# Prints in bytes a limit that protocol.h gives in megabytes. Fails if there is no limit of that name.
bytes_of() {
  megabytes=$(sed -n "s/^ *$1 = \([0-9]*\),.*/\1/p" src/student/protocol.h)
  echo $((${megabytes:?protocol.h lacks $1} << 20))
}

# The linker gives a student's module the limits that the code has on Linux. flags.js names this file.
# guard.c keeps its own data in one more megabyte at the far end of the stack.
stack=$(($(bytes_of STACK_MEGABYTES) + (1 << 20)))
memory=$(bytes_of MEMORY_MEGABYTES)
echo "-z stack-size=$stack --max-memory=$((memory + stack))" >"$root/hitstep-memory-flags"

NODE_PATH=$packages node "$here/resources.mjs" "$ports/src/libsdl2" "$root" "$folder/llvm-resources.tar" >&2

# The package copies a whole file for each 4 KB that it adds, so a global array of 16 MB would take
# half a minute. This patch gives a file room to grow.
sed '/^    const newData = new Uint8Array(Math.max(this.file.data.length, offset + /{N;c\
const size = Math.max(this.file.data.length, offset + contents.length);\
const fits = this.file.room === this.file.data.buffer && size <= this.file.room.byteLength;\
if (!fits) this.file.room = new ArrayBuffer(2 * size);\
const newData = new Uint8Array(this.file.room, 0, size);\
if (!fits) newData.set(this.file.data);
}' "$clang/bundle.js" >"$folder/roomy.js"
grep -q 'file\.room' "$folder/roomy.js"

# The package streams its files, and a browser then holds the largest one several times over. This patch
# takes them from the Unpacker of unpacking.js. The headers are unpacked while the browser compiles clang.
sed '/^  async #fetchResources(/,/^  }/c\
async #fetchResources(unpacker) {\
  const [modules, tar] = await Promise.all([unpacker.modules(), unpacker.unpack("llvm-resources.tar")]);\
  this.#resourceData = {modules, filesystem: {usr: unpackTarFilesystem(tar)}};\
}
s/#fetchResources(options.fetchProgress ?? defaultFetchProgress)/#fetchResources(options.unpacker)/' \
  "$folder/roomy.js" >"$folder/clang.js"
grep -q 'unpacker\.modules' "$folder/clang.js"
grep -q 'options\.unpacker' "$folder/clang.js"
NODE_PATH=$packages "$packages/.bin/esbuild" --bundle --minify --log-level=warning '--external:node:*' \
  --alias:@yowasp/clang="$(realpath "$folder/clang.js")" \
  --define:import.meta.url='"file:///"' src/page/compiler/worker.js >"$folder/worker.js"

# entry FILE prints the script's line for that file. The compressed bytes come from the standard input.
entry() {
  printf '"%s": {length: %d, base64: "%s"},\n' "${1##*/}" "$(wc -c <"$1")" "$(base64 | tr -d '\n')"
}

# The worker holds the decoder for xz, so the worker itself is gzipped, which the browser can undo.
gzip -9nk "$folder/worker.js"
{
  entry "$folder/worker.js" <"$folder/worker.js.gz"
  entry "$clang/llvm.core.wasm" <"$core"
  for file in "$clang"/llvm.core?.wasm "$folder/llvm-resources.tar"; do
    sh "$here/xz.sh" "$file" >"$folder/file.xz"
    entry "$file" <"$folder/file.xz"
  done
} >"$folder/files"

printf 'window.hitstepCompiler = {stamp: "%s", files: {\n' "$(cksum <"$folder/files" | cut -d' ' -f1)"
sed 's|^|// |' "$notices"
cat "$folder/files"
echo '}};'
rm -rf "$folder"
