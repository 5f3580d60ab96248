# shellcheck shell=bash
# These tests cover a student's file as students write it: in each of the four forms of move_box, in C++,
# with headers, with warnings and with mistakes.

# shellcheck source=src/tests/own_files.sh
. "$ROOT/src/tests/own_files.sh"

# write_bouncer FILE RECT POINT writes a move_box that takes the velocity, and reverses it at a hit. RECT
# and POINT name the types of the box and of the velocity.
write_bouncer() {
  cat >"$1" <<END
#include <SDL.h>
static int blocked(const $2 *a, const $2 *walls, int n) {
  for (const $2 *b = walls; b < walls + n; b++)
    if (a->x + 0.001 < b->x + b->w && b->x + 0.001 < a->x + a->w &&
        a->y + 0.001 < b->y + b->h && b->y + 0.001 < a->y + a->h) return 1;
  return 0;
}
void move_box($2 *box, $3 *velocity, const $2 *walls, int n) {
  const $2 old = *box;
  box->x += velocity->x;
  if (blocked(box, walls, n)) box->x = old.x, velocity->x = -velocity->x;
  box->y += velocity->y;
  if (blocked(box, walls, n)) box->y = old.y, velocity->y = -velocity->y;
}
END
}

# left_motion ARGUMENT... prints the frame, position and velocity of each row of the left pane's trace.
left_motion() {
  hitstep trace "$@" | awk -F, '$2 == "left" { printf "%d %.3f %.3f %.3f %.3f\n", $1, $5, $6, $7, $8 }'
}

test_forms_a_function_that_owns_the_velocity_bounces_as_undo_does() {
  write_bouncer floats.c SDL_FRect SDL_FPoint
  write_bouncer ints.cc SDL_Rect SDL_Point
  for call in bounce two-balls floor-gap 'bounce --left-fps 15' 'lag-spike --speed 1' \
    'corner --drive 3:left,9:up'; do
    read -ra words <<<"$call --frames 120"
    left_motion "${words[@]}" --left undo --on-hit bounce >built-in.txt
    left_motion "${words[@]}" --left floats.c --on-hit stop | diff - built-in.txt
  done
  left_motion bounce --left undo --numbers int --velocity ball:4,3 --frames 200 >built-in.txt
  left_motion bounce --left ints.cc --velocity ball:4,3 --on-hit keep --frames 200 | diff - built-in.txt
  hitstep check floats.c ints.cc --level 1 --csv >table.csv
  same "$(cut -d, -f2- table.csv | sed 1d | uniq)" 'ok,ok,ok,ok,ok,yes,yes,,1,ok'
}

test_forms_a_worksheet_says_who_changes_the_velocity() {
  write_bouncer mine.c SDL_FRect SDL_FPoint
  for pane in left right; do
    hitstep worksheet bounce --$pane mine.c -o sheet.pdf
    pdftotext sheet.pdf - | tr '\n' ' ' >sheet.txt
    contains sheet.txt 'changes that by itself. In the other table, a hit reverses the velocity'
  done
  fails_with 1 'these panes differ' hitstep worksheet bounce mine.c --right-on-hit stop -o sheet.pdf
}

test_forms_an_int_velocity_keeps_its_fraction_and_a_bad_one_is_named() {
  write_lane lane.ini
  write_bouncer ints.c SDL_Rect SDL_Point
  left_motion lane.ini ints.c --speed 2.5 --frames 2 | grep '^2 14.000 10.000 2.500'
  write_bouncer nan.c SDL_FRect SDL_FPoint
  sed -i 's|^  const SDL_FRect old = \*box;|& velocity->y /= velocity->y; return;|' nan.c
  fails_with 1 'set velocity->y to NaN' hitstep trace lane.ini nan.c
  contains stderr.txt 'velocity (5, 0)'
}

test_forms_cpp_needs_no_extern_c_and_takes_its_compiler_from_cxx() {
  hitstep show push | sed 's/^#include <SDL.h>/&\n#include <vector>/
    s/^  const SDL_FRect \*wall;/& const std::vector<SDL_FRect> all(walls, walls + wall_count); walls = all.data();/' \
    >mine.cpp
  CC=no-such-compiler hitstep check mine.cpp --level 5
  fails_with 1 'needs a C++ compiler' env CXX=no-such-compiler "$HITSTEP" check mine.cpp
  hitstep shot mine.cpp --size 640x360 -o a.png
  fails_with 1 'mine.cpp was not run' hitstep trace a.png
  hitstep show undo | sed 's/^void move_box/extern "C" &/' >plain.cc
  hitstep check plain.cc --level 1
  echo 'void move_box(SDL_Rect *, int, int, const SDL_Rect *, int) {}' >>plain.cc
  fails_with 1 'several functions are called move_box' hitstep check plain.cc
}

test_forms_a_warning_is_shown_with_its_line_and_the_file_runs() {
  write_lane lane.ini
  write_function mine.c 'box->x += dx; if (n > 9 && SDL_HasIntersection(box, walls)) box->x -= dx;'
  CC='cc -Werror' hitstep trace lane.ini mine.c --frames 1 >run.csv 2>warnings.txt
  grep '^mine.c:11: warning: .*incompatible pointer' warnings.txt
  contains run.csv '1,left,mine.c,box,15,10,'
  fails_with 3 'breaks a law' hitstep check mine.c
  contains stdout.txt 'mine.c:11: warning: '
  hitstep show move_box | sed 's/#include <stdbool.h>/typedef enum {false, true} bool;/' >own-bool.c
  hitstep check own-bool.c >report.txt 2>&1
  if grep -i warn report.txt; then complain 'a right file gets a warning'; fi
}

test_forms_a_mistake_in_the_file_is_named_by_its_cause() {
  for case in 'puts(“hi”);|column 8 has a typographic quote' 'box->x –= dx; // “a”|a long dash' \
    'puts("“fine” cc1: out of memory") }|error: expected'; do
    write_function bad.c "${case%|*}"
    fails_with 1 "${case#*|}" hitstep trace bad.c
    contains stderr.txt 'bad.c:11: '
  done
  write_function bad.c 'puts(“hi”);'
  iconv -f UTF-8 -t CP1252 bad.c >windows.c
  fails_with 1 'a typographic quote' hitstep trace windows.c
  # Some compilers only warn of a no-break space, so the statement also lacks its semicolon.
  write_function bad.c $'box->x\xC2\xA0+= dx'
  fails_with 1 'a no-break space' hitstep trace bad.c
  printf '#include <SDL.h>\nint move_box(SDL_FRect *box);\n\nint move_box(SDL_FRect *box) {}\n' | tee other.cpp >other.c
  fails_with 1 'other.c:4: move_box has another signature' hitstep trace other.c
  contains stderr.txt 'they return void'
  fails_with 1 'other.cpp:4: move_box has another signature' hitstep trace other.cpp
  echo 'void MoveBox(void) {}' >none.c
  fails_with 1 'no move_box is defined' hitstep trace none.c
}

test_forms_a_temporary_folder_that_executes_nothing_is_named() {
  unshare -Urm true || skip_for_lack_of 'user namespaces'
  write_function good.c ''
  mkdir temporary
  # shellcheck disable=SC2016 # The inner shell expands the variables.
  fails_with 1 "temporary folder $PWD/temporary (noexec)" unshare -Urm \
    sh -c 'mount -t tmpfs -o noexec none temporary && TMPDIR=$PWD/temporary "$1" trace good.c' sh "$HITSTEP"
}

test_forms_a_file_that_is_not_closed_is_blamed_at_its_end() {
  hitstep show move_box >whole.c
  for name in open.c open.cpp; do
    sed '$d' whole.c >$name
    fails_with 1 "$name:$(wc -l <$name): error: expected" hitstep trace $name
    contains stderr.txt '}'
    { cat whole.c && echo 'struct Ball { int size; }'; } >$name
    fails_with 1 "$name:$(wc -l <$name): error: " hitstep trace $name
  done
}

test_forms_a_crash_is_named_by_its_cause() {
  write_lane lane.ini 'frames = 400'
  for case in 'move_box(box, dx, dy, walls, n);|endless recursion' 'box->x = hit(box)->x;|a NULL pointer' \
    'box->x = walls[n].x;|past the last wall' 'memset(malloc(1 << 20), 1, 1 << 20);|limit of 256 MB' \
    'static void *volatile kept; kept = malloc(1 << 20);|limit of 256 MB'; do
    write_function bad.c "${case%|*}"
    fails_with 1 "${case#*|}" hitstep trace lane.ini bad.c
  done
}

test_forms_no_crash_is_dumped() {
  [ "$(uname)" = Linux ] || return 0
  write_lane lane.ini
  write_function asks.c 'box->x += prctl(PR_GET_DUMPABLE) == 0 ? 1 : 2;'
  sed -i '1i#include <sys/prctl.h>' asks.c
  hitstep trace lane.ini asks.c --frames 1 | grep '^1,left,asks.c,box,11,'
}

# Sets CC to a compiler that adds a line to the file `compilations` for each build of a student's file.
# While the file `hold` exists, the build waits. The compiler does both when it is asked for its
# predefined macros (-dM), because only then may it write to this folder.
write_counting_compiler() {
  cat >counting-cc <<END
case "\$*" in *-dM*) echo >>"$PWD/compilations"; while [ -e "$PWD/hold" ]; do sleep 0.05; done ;; esac
exec cc "\$@"
END
  export CC="sh $PWD/counting-cc"
}

has_compiled() {
  same "$(wc -l <compilations)" "$1"
}

test_forms_a_file_is_compiled_once_for_all_bodies_and_again_for_its_header() {
  mkdir 'my game'
  write_counting_compiler
  write_lane lane.ini
  printf '[body b%d]\nrect = 10, 60, 10, 10\nvelocity = 1, 0\n' 1 2 3 4 5 6 7 >>lane.ini
  write_function 'my game/mine.c' 'box->x += dx * K;'
  sed -i '1i#include "protocol.h"' 'my game/mine.c'
  for k in 1 0; do
    echo "#define K $k" >'my game/protocol.h'
    hitstep shot lane.ini 'my game/mine.c' --frame 3 --size 640x360 -o $k.png
  done
  has_compiled 2
  rm 'my game/protocol.h'
  open_window lane.ini 'my game/mine.c' --frame 3 --size 640x360
  for k in 1 0; do
    echo "#define K $k" >'my game/protocol.h'
    eventually window_has_pixels_of $k.png
  done
  close_window
  fails_with 1 'it is the input' hitstep shot lane.ini 'my game/mine.c' -o "$(ln -s 'my game/protocol.h' k.png && echo k.png)"
}

test_forms_the_window_answers_keys_while_the_compiler_works() {
  write_counting_compiler
  write_lane lane.ini
  write_push mine.c
  hitstep shot lane.ini mine.c --frame 5 --size 640x360 -o push.png
  write_undo mine.c
  open_window lane.ini mine.c --frame 3 --size 640x360
  shows 'frame 3'
  touch hold
  write_push mine.c
  eventually has_compiled 3
  press Right Right
  shows 'frame 5, paused'
  rm hold
  eventually window_has_pixels_of push.png
  close_window
}

# The chart needs hundreds of calls, and each call takes a second.
test_forms_the_window_answers_keys_while_a_slow_function_works() {
  write_lane lane.ini
  write_slow_function slow.c 1000 'box->x += dx;'
  open_window lane.ini slow.c --frame 1 --size 640x360
  shows 'frame 1, paused'
  press v
  shows working
  press t
  eventually brightness_between 0 40
  press Escape
  shows 'frame 1, paused'
  press Right
  shows 'frame 2, paused'
  press v
  shows working
  close_window
}
