#!/bin/sh
# build.sh FOLDER HEADER_FOLDER: compiles FOLDER/student.c, and becomes the program that calls it.
# After a failure, descriptor 3 gets a Greeting of protocol.h and the compiler's words.
# shellcheck disable=SC2086 # $CC and the flags are lists of words.
set -f
folder=$1
headers=$2
compiler=${CC:-cc}

# The folder goes with the first answer, so the log is read before it.
give_up() {
  printf '%s%s\n' "$1" "$(cat "$folder/log")" >&3
  exit 1
}

compile() {
  LC_ALL=C TMPDIR=$folder $compiler -w "$@" >"$folder/log" 2>&1 3>&-
}

sdl=$({ pkg-config --cflags sdl2 || sdl2-config --cflags; } 2>/dev/null) || sdl=-I/usr/include/SDL2
libraries=$({ pkg-config --libs sdl2 || sdl2-config --libs; } 2>/dev/null) || libraries=-lSDL2
# <SDL2/SDL.h> is found from the folder above <SDL.h>.
for flag in $sdl; do
  case $flag in -I*/SDL2) sdl="$sdl ${flag%/SDL2}" ;; esac
done

# An optimizer may remove the very loop or crash that the student has to see. Without one, a plain
# `inline` needs its old meaning. SDL's vector instructions take longer to read than all the rest.
compile_with_sdl() {
  compile -O0 -ffp-contract=off -fgnu89-inline -DSDL_DISABLE_IMMINTRIN_H -iquote "$headers" $sdl "$@"
}

blame_the_tools() {
  cp "$folder/log" "$folder/first-log"
  echo 'int main(void) { return 0; }' >"$folder/probe.c"
  compile -o "$folder/probe" "$folder/probe.c" || give_up C
  echo '#include <SDL.h>' >>"$folder/probe.c"
  compile_with_sdl -DSDL_MAIN_HANDLED -o "$folder/probe" "$folder/probe.c" $libraries || give_up S
  cp "$folder/first-log" "$folder/log"
}

# What move_box does not use is left out, so the rest of a game may call files and libraries of its own.
unused=-Wl,--gc-sections
[ "$(uname)" != Darwin ] || unused=-Wl,-dead_strip

if ! compile_with_sdl -fPIC -fvisibility=hidden -ffunction-sections -fdata-sections -c \
  -o "$folder/student.o" "$folder/adapter.c"; then
  blame_the_tools
  compile_with_sdl -fsyntax-only "$folder/student.c" || give_up E
  give_up M
fi
if ! compile -shared $unused -o "$folder/student.so" "$folder/student.o" $libraries -lm ||
  ! compile -o "$folder/host" "$folder/host.c" "$folder/student.so"; then
  blame_the_tools
  give_up E
fi
exec "$folder/host"
