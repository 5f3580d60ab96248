# shellcheck shell=bash
# These tests cover the levels and hints of hitstep check, its option --in, and the model answers.

# write_beginners writes a file NAME.c for each case of beginners.txt. It also writes cases.txt,
# which has a line for each case with its name, its level and words of its hint.
write_beginners() {
  cp "$ROOT/src/tests/students/prelude.h" .
  awk '/^== / { close(file); file = $2 ".c"; print "#include \"prelude.h\"" >file
                print substr($0, 4) >"cases.txt"; next }
       file { print >file }' "$ROOT/src/tests/students/beginners.txt"
}

# check_beginners PATTERN checks the level and hint of each case whose level matches the pattern.
check_beginners() {
  local name level hint count=0
  write_beginners
  while read -r name level hint; do
    [[ $level =~ $1 ]] || continue
    hitstep check "$name.c" >"$name.txt" 2>/dev/null || [ $? = 3 ]
    contains "$name.txt" "Level $level of 6"
    grep '^  Hint: ' "$name.txt" >"$name.hint" || true
    if [ "$hint" = - ]; then same "$(cat "$name.hint")" ''; else contains "$name.hint" "$hint"; fi
    count=$((count + 1))
  done <cases.txt
  [ $count -gt 10 ]
}

test_levels_and_hints_of_beginners_at_level_0() {
  check_beginners 0
}

test_levels_and_hints_of_beginners_above_that() {
  check_beginners '[1-6]'
}

test_levels_first_years_get_hints_that_lead_to_their_mistakes() {
  local name hint count=0
  hitstep show move_box | sed '/^void move_box/,$d' >starter.h
  awk '/^== / { close(file); file = $2 ".c"; print substr($0, 4) >"cases.txt"; next }
       file { print >file }' "$ROOT/src/tests/students/first_years.txt"
  while read -r name hint; do
    hitstep check "$name.c" >"$name.txt" 2>/dev/null || [ $? = 3 ]
    grep '^  Hint: ' "$name.txt" >"$name.hint"
    contains "$name.hint" "$hint"
    count=$((count + 1))
  done <cases.txt
  same $count 40
}

# gets_hint FILE LEVEL WORDS checks a file of students/ for its level, and for words in its hint.
gets_hint() {
  fails_with 3 'breaks a law' hitstep check "$ROOT/src/tests/students/$1"
  contains stdout.txt "Level $2 of 6"
  grep '^  Hint: ' stdout.txt >hint.txt
  contains hint.txt "$3"
}

# The function skips the last wall. With one wall it therefore tests none, and cannot even stop among
# tiles.
test_levels_a_loop_that_ends_too_early_is_asked_about_the_last_wall() {
  gets_hint wrong-outside-last-wall.c 0 'Does your loop reach walls[wall_count - 1]?'
}

# Both functions are right among tiles, which is all that levels 1 to 4 have.
test_levels_a_function_that_needs_walls_like_tiles_is_asked_about_their_size() {
  gets_hint wrong-outside-tile-size.c 4 'Does it take a wall to be of that size'
  gets_hint wrong-outside-four-corners.c 4 "Only the box's corners are stopped by walls"
}

test_levels_of_the_methods_are_those_of_their_model_answers() {
  local methods=(undo push no-undo both-undo both-push shortest substep swept) method
  same "$(hitstep methods | wc -l)" ${#methods[@]}
  for method in "${methods[@]}"; do
    hitstep show "$method" >"$method.c"
    # shellcheck disable=SC2046 # The flags are a list of words.
    cc -Wall -Wextra -Werror -fsyntax-only $(pkg-config --cflags sdl2) "$method.c"
  done
  fails_with 3 'broke a law' hitstep check "${methods[@]}" "${methods[@]/%/.c}" --csv
  same "$(level_column stdout.txt | xargs)" 'level 1 5 0 1 0 0 6 6 1 5 0 1 0 0 6 6'
}

# The starter has the names that the code view's lines use, and takes the number of walls too.
test_levels_the_lines_of_the_slides_work_in_the_starter() {
  hitstep show move_box >starter.c
  for method in undo push; do
    sed '/^  const SDL_FRect old/,$d' starter.c >$method.c
    sed '1,/Walls \*walls/d; s/Rect/SDL_FRect/; s/walls/walls, wall_count/' \
      "$ROOT/src/methods/$method.c" >>$method.c
  done
  hitstep check undo.c push.c --csv >table.csv 2>warnings.txt
  same "$(level_column table.csv | xargs)$(cat warnings.txt)" 'level 1 5'
}

test_levels_the_mark_sets_the_status() {
  hitstep check undo --level 1
  fails_with 3 'undo did not reach level 2' hitstep check undo --level 2
  hitstep check both-undo --level 1
  fails_with 3 '2 of 3 did not reach level 6' hitstep check undo push swept --level=6
  same "$(awk '{ print $NF }' stdout.txt | xargs)" 'level 1 5 6'
  fails_with 1 'could not be checked' hitstep check push missing.c --level 1 --csv
  same "$(level_column stdout.txt | xargs)" 'level 5 0'
  hitstep show push >push.c
  fails_with 1 'could not be checked' env CC=no-such-compiler "$HITSTEP" check push.c --csv
  same "$(level_column stdout.txt | sed -n 2p)" ''
  for mark in 0 7 2.5 flush 12; do
    fails_with 2 'a whole number from 1 to 6' hitstep check push --level $mark
  done
  fails_with 2 'write --csv > marks.csv' hitstep check push --csv -o marks.csv
  fails_with 2 'takes no --level' hitstep check push --level 2 --in corner
}

test_levels_each_saved_scene_shows_its_failure_beside_a_method_that_is_right() {
  local name="it's mine.c" call
  hitstep show move_box >"$name"
  hitstep check "$name" -o 'my scenes' >report.txt
  same "$(cd 'my scenes' && echo *)" "$(echo it-s-mine-level-{2,4,5,6}.ini)"
  call=$(sed -n 's/^  To see it: hitstep //p' report.txt)
  eval "hitstep trace $call" >flush.csv
  same "$(awk -F, '$1 == 1 { print $11 + $14 }' flush.csv | xargs)" '4 0'
  hitstep trace 'my scenes/it-s-mine-level-6.ini' --left "$name" >fast.csv
  same "$(grep '^1,' fast.csv | cut -d, -f15 | paste -s -d ';' -)" 'walls[0];'
}

test_levels_a_failure_after_a_bounce_is_saved_with_the_bounce() {
  write_beginners
  fails_with 3 'breaks a law' hitstep check remembers-a-hit.c -o found/
  hitstep trace found/remembers-a-hit-level-1.ini --left remembers-a-hit.c | tail -n 2 >last.csv
  [ "$(cut -d, -f5,6 last.csv | uniq | wc -l)" = 2 ]
}

test_levels_a_game_s_own_world() {
  write_beginners
  sed 's/64/48/g' snaps-to-grid.c >48.c
  printf '[scene]\nsize = 480, 288\nspeeds = 2, 9\nleft = other.c\n[body hero]\nrect = 60, 100, 28, 40
[walls]\nfloor = 0, 240, 480, 48\nstep = 240, 192, 96, 48\nshelf = 144, 48, 48, 48\n' >game.ini
  sed -i 's|box->x / 48 \* 48 + 48|(box->x + 48) / 48 * 48|; s|box->y / 48 \* 48 + 48|(box->y + 48) / 48 * 48|' 48.c
  fails_with 3 'did not reach' hitstep check 48.c --level 1
  hitstep check 48.c --in game.ini >report.txt
  contains report.txt 'a box 28x40 and steps of up to 9 px in whole numbers'
  fails_with 3 'breaks a law' hitstep check snaps-to-grid.c --in game.ini -o found/
  contains found/snaps-to-grid-near.ini 'shelf = 144, 48, 48, 48'
  hitstep trace found/snaps-to-grid-near.ini --left snaps-to-grid.c | tail -n 2 >last.csv
  [ "$(cut -d, -f5,6 last.csv | uniq | wc -l)" = 2 ]
  # Gravity makes longer moves than any speed that is named.
  sed 's/^rect = .*/&\ngravity = 2\non_hit = stop/' game.ini >falls.ini
  hitstep check push --in falls.ini | grep -F 'steps of up to 20 px'
  sed '/^speeds/d' game.ini >still.ini
  fails_with 1 'its first body never moves' hitstep check push --in still.ini
  fails_with 1 'lecture' hitstep check push --in basics
}

test_levels_every_built_in_scene_is_a_world_that_the_right_methods_keep() {
  hitstep show push >push.c
  for scene in $(hitstep list | cut -d ' ' -f 1); do
    hitstep check undo swept push.c --in "$scene" >table.txt || complain "$scene: $(cat table.txt)"
  done
}

test_levels_a_slow_file_gets_a_row_that_says_so() {
  hitstep show push >push.c
  sed 's/^  const SDL_FRect \*wall;/& for (int i = 0; i < 9000000; i++) {}/' push.c >slow.c
  sed 's/^  const SDL_FRect \*wall;/& for (int i = 0; i < 20000; i++) puts("chatter");/' push.c >loud.c
  fails_with 1 '2 of 3 could not be checked' hitstep check slow.c loud.c push.c --csv
  grep '^slow.c,unknown,.*incomplete: .*needless loop.*,,$' stdout.txt
  grep '^loud.c,unknown,.*incomplete: .*prints a great deal.*,,$' stdout.txt
  same "$(tail -n 1 stdout.txt)" 'push.c,ok,ok,ok,ok,ok,no,yes,,5,'
}

# write_variation FILE METHOD SED_SCRIPT writes a method's model answer, changed by the script.
write_variation() {
  hitstep show "$2" >model.c
  sed "$3" model.c >"$1"
  if cmp -s model.c "$1"; then complain "$1 is the model answer"; fi
}

# The judge's scene for level 6 must show the tunneling in a pane too.
test_levels_too_few_steps_tunnel_for_the_judge_and_in_the_pane() {
  write_variation sum.c substep 's/fmax(fabs(dx), fabs(dy))/fabs(dx + dy)/'
  write_variation difference.c substep 's/fmax(fabs(dx), fabs(dy))/fabs(dx - dy)/'
  write_variation dy.c substep 's/fmax(fabs(dx), fabs(dy))/dy != 0 ? fabs(dy) : fabs(dx)/'
  for count in 25 30 60; do
    write_variation $count.c substep "s/^  dx \/= n;/  n = $count;\n&/"
  done
  # This variation goes on pressing after a hit, so it may lose part of its move at a wall that it then
  # skips.
  write_variation 4.c substep 's/^  dx \/= n;/  n = 4;\n&/; /? d[xy] : 0;/d'
  for name in sum difference dy 4 25 30 60; do
    fails_with 3 'did not reach level 6' hitstep check $name.c --level 6 -o found/
    contains stdout.txt 'Level 5 of 6'
    hitstep trace found/$name-level-6.ini --left $name.c >run.csv
    same "$name $(grep '^1,' run.csv | cut -d, -f15 | paste -s -d ';' -)" "$name walls[0];"
  done
  # If a move of 120 px has 61 substeps, each is shorter than a 1 px box and a 1 px wall together.
  write_variation 61.c substep 's/^  dx \/= n;/  n = 61;\n&/'
  hitstep check 61.c --level 6
}

test_levels_a_game_s_diagonal_move_can_tunnel_through_a_wall_or_a_row_of_tiles() {
  write_variation sum.c substep 's/fmax(fabs(dx), fabs(dy))/fabs(dx + dy)/'
  printf '[scene]\nedges = open\nsize = 400, 400\n[body b]\nrect = 100, 200, 16, 16\nvelocity = 60, -60\n[walls]\n' >start.ini
  echo 'wall = 120, 0, 8, 400' | cat start.ini - >wall.ini
  seq 0 8 392 | sed 's/.*/t& = 120, &, 8, 8/' | cat start.ini - >tiles.ini
  for scene in wall.ini tiles.ini; do
    hitstep check sum.c model.c --in $scene --csv >table.csv
    same "$(cut -d, -f8 table.csv | xargs)" 'tunnels yes no'
    hitstep trace $scene --left sum.c --right model.c --frames 1 >run.csv
    same "$(grep '^1,' run.csv | cut -d, -f15 | grep -c .)" 1
  done
}

test_levels_long_walls_and_gaps_count() {
  for reach in 320 1000 1800; do
    write_variation far-$reach.c substep "s/if ((dx != 0 || dy != 0) &&/& fabsf(walls[i].x - box->x) + fabsf(walls[i].y - box->y) < $reach \\&\\&/"
  done
  write_variation bounces.c substep 's/? dx : 0/? dx : -dx/; s/? dy : 0/? dy : -dy/'
  write_variation stops-short.c swept 's/^    box->x += dx \* at.time;/    if (at.time < 1 \&\& dy == 0 \&\& dx != (int)dx) return;\n&/'
  fails_with 3 'did not reach' hitstep check far-*.c bounces.c stops-short.c --level 5 --csv
  same "$(level_column stdout.txt | xargs)" 'level 4 4 4 4 3'
  fails_with 3 'breaks a law' hitstep check far-1800.c -o found/
  contains stdout.txt 'skip a wall whose corner or centre is far away'
  # The picture shows the box and the near part of the wall, not all of its length.
  awk -F '[=,]' '$1 == "camera " && $4 < 400 && $5 < 400 { is_near = 1 } END { exit !is_near }' found/far-1800-level-5.ini
}

# The function's overlap test has no slack, so rounding sometimes stops the box a whole pixel short.
test_levels_moving_pixel_by_pixel_is_right_with_decimals_too() {
  cp "$ROOT/src/tests/students/prelude.h" .
  cat >pixels.c <<'END'
#include "prelude.h"
static void go(SDL_FRect *box, float *place, float move, const SDL_FRect *walls, int n) {
  for (float left = fabsf(move); left > 0; left--) {
    const float before = *place;
    *place += copysignf(fminf(left, 1), move);
    for (int i = 0; i < n; i++) if (hits(*box, walls[i])) { *place = before; return; }
  }
}
FLOATS { go(box, &box->x, dx, walls, n); go(box, &box->y, dy, walls, n); }
END
  hitstep check pixels.c --level 6
}
