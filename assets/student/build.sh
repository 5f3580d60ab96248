#!/bin/sh
# build.sh FOLDER HEADER_FOLDER: makes FOLDER/host, which calls the move_box of hitstep-student.
# Descriptor 3 then gets a Built of protocol.h. FOLDER/log has the compiler's words, and
# FOLDER/headers the files that it read, as a rule for make.
# shellcheck disable=SC2086 # The compilers and the flags are lists of words.
set -f
folder=$1
headers=$2
student=$folder/hitstep-student

finish() {
  printf '%s' "$1" >&3
  exit
}

# The limits end a compiler that a template or an endless #include has led astray.
run() {
  # shellcheck disable=SC3045 # Every shell in use has them.
  { (ulimit -S -t 6; ulimit -c 0; ulimit -v 4000000; LC_ALL=C TMPDIR=$folder "$@"); status=$?; } \
    >"$folder/log" 2>&1 3>&-
  # Above 128, a signal has ended the compiler itself.
  [ $status -le 128 ] || echo 'compiler: CPU time limit' >>"$folder/log"
  return $status
}

if [ -e "$folder/hitstep-adapter.cpp" ]; then
  compiler=${CXX:-c++} language=c++ unit=$folder/hitstep-adapter.cpp dialect=
else
  compiler=${CC:-cc} language=c unit=$folder/hitstep-adapter.c dialect=-fgnu89-inline
fi

sdl=
for flag in $({ pkg-config --cflags sdl2 || sdl2-config --cflags; } 2>/dev/null ||
  echo -I/usr/include/SDL2); do
  case $flag in
  # <SDL2/SDL.h> is found from the folder above <SDL.h>.
  -I*/SDL2) sdl="$sdl -isystem ${flag#-I} -idirafter $(dirname "${flag#-I}")" ;;
  *) sdl="$sdl $flag" ;;
  esac
done
libraries=$({ pkg-config --libs sdl2 || sdl2-config --libs; } 2>/dev/null) || libraries=-lSDL2

# An optimizer may remove the very loop or crash that the student has to see. Without one, a plain
# `inline` needs its old meaning. SDL's vector instructions take longer to read than all the rest.
compile() {
  run $compiler -O0 -ffp-contract=off $dialect -DSDL_DISABLE_IMMINTRIN_H -iquote "$headers" $sdl "$@"
}

compile_unit() {
  compile -fPIC -fvisibility=hidden -ffunction-sections -fdata-sections -MMD -MF "$folder/headers" \
    -c -o "$folder/student.o" -x $language "$unit" "$@"
}

# The warnings are those that mean a bug in a beginner's code. Newer compilers turn some into
# errors, and take `bool` for a word of the language; C that their default dialect alone accepts
# gets a second try.
compile_student() {
  warnings='-Wno-error -Wreturn-type -Wparentheses -Wuninitialized -Wempty-body -Wunused-value'
  if [ $language = c++ ]; then
    compile_unit $warnings
    return
  fi
  warnings="$warnings -fpermissive -Wno-error=incompatible-pointer-types -Wno-error=int-conversion
    -Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=return-type"
  compile_unit -std=gnu17 $warnings && return
  was_stopped && return 1
  cp "$folder/log" "$folder/first-log"
  compile_unit $warnings && return
  # The dialect with fewer errors is the one that it was written in.
  [ "$(grep -c 'error: ' "$folder/log")" -lt "$(grep -c 'error: ' "$folder/first-log")" ] ||
    cp "$folder/first-log" "$folder/log"
  return 1
}

was_stopped() {
  grep -qE '^[^ "]+: .*(CPU time limit|out of memory)|^(LLVM ERROR: out of|virtual) memory' "$folder/log"
}

blame_the_tools() {
  ! was_stopped || finish T
  cp "$folder/log" "$folder/first-log"
  echo 'int main(void) { return 0; }' >"$folder/probe"
  run $compiler -x $language -o "$folder/probe.out" "$folder/probe" || finish C
  echo '#include <SDL.h>' >>"$folder/probe"
  compile -DSDL_MAIN_HANDLED -x $language -o "$folder/probe.out" "$folder/probe" $libraries || finish S
  # A header that is missing may be saved next.
  compile -MM -MG -MF "$folder/headers" -x $language "$student"
  cp "$folder/first-log" "$folder/log"
}

TMPDIR=$folder $compiler -w -c -o "$folder/host.o" -x c "$folder/hitstep-host.c" >/dev/null 2>&1 3>&- &
if ! compile_student; then
  blame_the_tools
  grep 'error: ' "$folder/log" | grep -qv '/hitstep-adapter\.c' && finish E
  # Errors in the adapter alone: it found no one function of that name, or the file runs on into it,
  # as when a } is missing. The file on its own tells which.
  cp "$folder/log" "$folder/adapter-log"
  unit=$student
  compile_student || finish E
  cp "$folder/adapter-log" "$folder/log"
  finish M
fi
cp "$folder/log" "$folder/warnings"
wait

# What move_box does not use is left out, so the rest of a game may call files and libraries of its own.
unused=-Wl,--gc-sections
[ "$(uname)" != Darwin ] || unused=-Wl,-dead_strip

if ! run $compiler -shared $unused -o "$folder/student.so" "$folder/student.o" $libraries -lm ||
  ! run $compiler -o "$folder/host" "$folder/host.o" "$folder/student.so"; then
  blame_the_tools
  finish E
fi
[ -x "$folder/host" ] || finish X

# The constructors of a C++ file's globals run before the host does, and may never end.
"$folder/host" form >/dev/null 2>&1 3>"$folder/form" &
host=$!
(sleep 5 && kill -s KILL $host) >/dev/null 2>&1 3>&- &
watchdog=$!
wait $host 2>/dev/null
kill -s KILL $watchdog 2>/dev/null
cp "$folder/warnings" "$folder/log"
[ -s "$folder/form" ] || finish D
finish "$(cat "$folder/form")"
