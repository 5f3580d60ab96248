# shellcheck shell=bash
# These tests cover a student's file that includes <SDL3/SDL.h>.

test_sdl3_rectangles_and_numbers_are_those_of_the_real_library() {
  local source=$ROOT/src/tests/sdl3/rectangles.c real
  real=$(PKG_CONFIG_PATH=${REAL_SDL3:-}/lib/pkgconfig pkg-config --cflags --libs sdl3) || skip_for_lack_of SDL3
  mkdir SDL3
  cp "$ROOT/src/student/compiling/sdl3.h" SDL3/SDL.h
  # shellcheck disable=SC2046 # The flags are a list of words.
  cc -Wall -Wextra -Werror -ffp-contract=off -I . -o ours "$source" $(pkg-config --cflags --libs sdl2) -lm
  # shellcheck disable=SC2086 # The flags are a list of words.
  cc -ffp-contract=off -o real "$source" $real -lm
  ./ours >ours.txt
  ./real >real.txt
  # Some of the rectangles only touch, and share a part with no width.
  grep -q '^float-intersection 1 [^ ]* [^ ]* 0x0p+0 ' real.txt
  diff ours.txt real.txt >diff.txt || complain "$(head -n 20 diff.txt)"
}

test_sdl3_works_in_every_form_and_in_cpp() {
  local name
  needs c++
  for name in move_box ints velocity int_velocity cpp; do
    hitstep show $name | sed 's|<SDL.h>|<SDL3/SDL.h>|; s/SDL_HasIntersection/SDL_HasRectIntersection/' >$name.c
  done
  mv cpp.c cpp.cpp
  hitstep show sdl3 | sed 's|#include <SDL3/SDL.h>|#include "SDL3/SDL_rect.h"\n#include <SDL3/SDL_main.h>|' >parts.c
  hitstep check ./*.c cpp.cpp --csv >table.csv 2>warnings.txt
  same "$(level_column table.csv | xargs)$(cat warnings.txt)" 'level 1 1 1 1 1 1'
}

test_sdl3_the_starter_climbs_as_the_first_one_does() {
  hitstep show sdl3 >mine.c
  sed -i 's/^  wall = \(.*\);/  while ((wall = \1)) {/; /if (wall != NULL)/d
          s/= old.x/= dx > 0 ? wall->x - box->w : wall->x + wall->w/
          s/= old.y/= dy > 0 ? wall->y - box->h : wall->y + wall->h/' mine.c
  hitstep check mine.c --level 5 >report.txt
}

test_sdl3_logs_and_asserts() {
  cat >mine.c <<'END'
#include <SDL3/SDL.h>
void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int n) {
  SDL_Log("dx %g", dx);
  SDL_LogError(SDL_LOG_CATEGORY_APPLICATION, "%d %d", SDL_rand(1), SDL_randf() < 1);
  SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "hidden");
  SDL_assert(SDL_GetTicks() > 1000);
}
END
  fails_with 1 'failed the assertion at mine.c:6' hitstep trace thin-wall --left mine.c --frames 1
  same "$(head -n 2 stderr.txt)" 'dx 12
ERROR: 0 1'
}

# write_with_test FILE RESPONSE_ON_X RESPONSE_ON_Y writes a function that asks SDL3 whether it has hit.
write_with_test() {
  cat >"$1" <<END
#include <SDL3/SDL.h>
void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int n) {
  const SDL_FRect old = *box;
  box->x += dx;
  for (const SDL_FRect *w = walls; w < walls + n; w++) if (SDL_HasRectIntersectionFloat(box, w)) box->x = $2;
  box->y += dy;
  for (const SDL_FRect *w = walls; w < walls + n; w++) if (SDL_HasRectIntersectionFloat(box, w)) box->y = $3;
}
END
}

test_sdl3_a_function_that_sticks_because_touching_counts_is_told_so() {
  write_with_test back.c old.x old.y
  write_with_test pushes.c 'dx > 0 ? w->x - box->w : w->x + w->w' 'dy > 0 ? w->y - box->h : w->y + w->h'
  for name in back pushes; do
    fails_with 3 'breaks a law' hitstep check $name.c
    contains stdout.txt 'In SDL3, touching counts for SDL_HasRectIntersectionFloat.'
  done
  # In SDL2 the same code slides.
  sed 's|SDL3/||; s/SDL_HasRectIntersectionFloat/SDL_HasIntersectionF/' back.c >sdl2.c
  if pkg-config --atleast-version 2.0.22 sdl2; then hitstep check sdl2.c >report.txt; fi
}

test_sdl3_a_whole_game_is_told_what_to_keep_and_a_slip_what_was_meant() {
  { hitstep show sdl3 && echo 'int main(void) { SDL_Window *window = 0; }'; } >game.c
  fails_with 1 'SDL_Window is missing. Of SDL3, hitstep has only' hitstep check game.c
  contains stderr.txt "game.c:$(wc -l <game.c): error: "
  hitstep show sdl3 | sed 's/SDL_FRect shared/SDL_Frect shared/' >slip.c
  fails_with 1 'there is no SDL_Frect. Did you mean SDL_FRect?' hitstep check slip.c
  fails_with 1 'could not be checked' hitstep check game.c slip.c --csv
  same "$(level_column stdout.txt | paste -s -d , -)" 'level,,0'
}
