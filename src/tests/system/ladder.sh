# shellcheck shell=bash
# These tests follow a student up the levels of hitstep check: what waits, what already works, the laws,
# the velocity, and what comes after level 6.

# write_starter FILE STARTER SED_SCRIPT writes a starter, changed by the script.
write_starter() {
  hitstep show "$2" >starter.txt
  sed "$3" starter.txt >"$1"
  if cmp -s starter.txt "$1"; then complain "$1 is the starter"; fi
}

PUSH_X='s/box->x = old.x;/box->x = dx > 0 ? wall->x - box->w : wall->x + wall->w;/'
PUSH_Y='s/box->y = old.y;/box->y = dy > 0 ? wall->y - box->h : wall->y + wall->h;/'

# report_on ARGUMENT... leaves the report of hitstep check in report.txt, whether or not a law is broken.
report_on() {
  hitstep check "$@" >report.txt 2>errors.txt || [ $? = 3 ]
}

ticks() {
  sed -n 's/^\[.\] .* \(passed\|not yet\|waiting\|unknown\)$/\1/p' report.txt | paste -s -d , -
}

test_ladder_every_starter_is_at_level_1_and_the_levels_above_2_wait() {
  local starter name
  for starter in "$ROOT"/assets/starters/*; do
    name=${starter##*/}
    hitstep show "${name%.*}" >"$name"
    report_on "$name"
    same "$(head -n 2 report.txt)" 'Level 1 of 6: Stop.
Next, for level 2 (Flush): end touching the wall that stops the box.'
    same "$(ticks | cut -d , -f 1-6)" 'passed,not yet,waiting,waiting,waiting,waiting'
    contains report.txt 'Work out from wall->y where the box would just touch it.'
    same "$(grep -c 'already holds\|sticks\|warn\|^runs' report.txt || true)" 0
  done
}

# A student mends the four cases in any order. Each set of them is one of the numbers 1 to 14.
test_ladder_the_next_level_counts_the_directions_that_work() {
  local mended ways=(left right up down) way working
  local pushes=('wall->x + wall->w' 'wall->x - box->w' 'wall->y + wall->h' 'wall->y - box->h')
  for mended in {1..14}; do
    local ends=(old.x old.x old.y old.y)
    working=()
    for way in 0 1 2 3; do
      if ((mended >> way & 1)); then
        ends[way]=${pushes[way]}
        working+=("${ways[way]}")
      fi
    done
    write_starter mine.c move_box "s/= old.x/= dx < 0 ? ${ends[0]} : ${ends[1]}/; s/= old.y/= dy < 0 ? ${ends[2]} : ${ends[3]}/"
    report_on mine.c
    contains report.txt 'Level 1 of 6'
    same "$(sed -n 's/^  Level 2 already holds in \(.\) of 4 directions: \(.*\)\.$/\1 \2/p' report.txt | sed 's/,\| and//g')" \
      "${#working[@]} ${working[*]}"
  done
}

test_ladder_a_box_that_never_moves_has_no_direction_that_works() {
  write_starter mine.c move_box 's/box->\([xy]\) += d[xy];//'
  report_on mine.c
  same "$(ticks) $(grep -c 'already holds' report.txt || true)" 'not yet,waiting,waiting,waiting,waiting,waiting 0'
}

test_ladder_walls_in_place_of_wall_is_named_and_its_hint_mends_it() {
  write_starter mine.c move_box "${PUSH_X//wall->/walls->}; ${PUSH_Y//wall->/walls->}"
  report_on mine.c -o found/
  contains report.txt 'With just one wall, level 1 already holds in all 4 directions.'
  contains report.txt 'Your box hit walls[1], but was put against walls[0].'
  contains report.txt 'write wall-> in place of every walls-> and walls[0].'
  hitstep shot found/mine-level-1.ini --left mine.c --frame 1 -o shown.pdf
  needs pdftotext
  pdftotext shown.pdf shown.txt
  for words in 'walls[0]' 'walls[1]' 'box->y = 192' 'should be 128'; do contains shown.txt "$words"; done
  sed -i 's/walls->/wall->/g' mine.c
  hitstep check mine.c --level 4 >report.txt
}

# Among tiles every wall has the same size, so only level 5 shows this mistake.
test_ladder_the_size_of_the_first_wall_is_named() {
  local loop='s/^  wall = \(.*\);/  while ((wall = \1)) {/; /if (wall != NULL)/d'
  write_starter mine.c move_box "$PUSH_X; ${PUSH_Y/wall->h/walls[0].h}; $loop"
  report_on mine.c
  contains report.txt 'Level 4 of 6'
  contains report.txt 'the size of walls[0] decides where it is put. walls->h and walls[0].h always mean'
}

test_ladder_hints_and_pictures_use_the_file_s_own_names() {
  needs pdftotext
  write_starter mine.c move_box 's/\bbox\b/hero/g; s/\bwalls\b/blocks/g; s/\bwall\b/block/g; s/\bdy\b/fall/g; s/= old.y/-= fall \/ 2/'
  report_on mine.c -o found/
  contains report.txt 'hero->y always ends at the old hero->y + 0.5 * fall'
  hitstep shot found/mine-level-1.ini --left mine.c --frame 1 -o shown.pdf
  pdftotext shown.pdf shown.txt
  contains shown.txt 'hero->y = '
  contains shown.txt 'blocks[0]'
  same "$(grep -c 'walls\[\|box->' shown.txt || true)" 0
}

test_ladder_a_box_that_sticks_is_told_so_while_the_gap_is_next() {
  write_starter mine.c move_box 's/box->x = old.x;/*box = old; return;/; s/box->y = old.y;/*box = old;/'
  report_on mine.c
  contains report.txt 'Next, for level 2'
  contains report.txt 'The box also sticks: it cannot slide along a wall.'
  contains report.txt 'what it does on one axis spoils the other'
  same "$(ticks)" 'passed,not yet,waiting,waiting,waiting,waiting'
}

test_ladder_the_laws_come_when_asked_for_each_failed_one_with_a_hint_and_a_scene() {
  write_starter mine.c move_box "${PUSH_X//wall->/walls->}; ${PUSH_Y//wall->/walls->}"
  report_on mine.c
  contains report.txt 'add --laws'
  same "$(grep -c FAIL report.txt || true)" 0
  report_on mine.c --laws -o found/
  same "$(sed -n '/^The five laws/,$p' report.txt | grep -A 1 ' FAIL ' | grep -v '^--' | awk '{ print $1 }' | xargs)" \
    'outside Hint: near Hint: slides Hint:'
  same "$(sed -n 's/^To see it: hitstep found.mine-\([a-z]*\).*/\1/p' report.txt | xargs)" 'outside near slides'
}

test_ladder_after_level_6_come_the_ball_and_the_room() {
  hitstep show swept >'my box.c'
  report_on 'my box.c'
  eval "$(sed -n 's/^  To make a ball bounce, start from: //p' report.txt)"
  report_on ball.c
  same "$(ticks)" 'passed,not yet,waiting,waiting,waiting,waiting,passed'
  report_on 'my box.c'
  eval "hitstep trace $(sed -n 's/^  To drive .*: hitstep //p' report.txt) --frames 1" >run.csv
  contains run.csv '1,left,my box.c,'
}

# write_ball FILE ON_X ON_Y [ALWAYS] writes a ball that goes pixel by pixel, and runs those statements
# after a hit on x, after a hit on y, and at the end.
write_ball() {
  cat >"$1" <<END
#include <SDL.h>
static int go(SDL_Rect *box, int *place, int move, const SDL_Rect *walls, int n) {
  for (int step = move > 0 ? 1 : -1; move != 0; move -= step) {
    *place += step;
    for (int i = 0; i < n; i++) if (SDL_HasIntersection(box, &walls[i])) return *place -= step, 1;
  }
  return 0;
}
void move_box(SDL_Rect *box, SDL_Point *v, const SDL_Rect *walls, int n) {
  const int on_x = go(box, &box->x, v->x, walls, n), on_y = go(box, &box->y, v->y, walls, n);
  if (on_x) { $2; }
  if (on_y) { $3; }
  ${4:-};
}
END
}

test_ladder_every_right_way_to_treat_the_velocity_passes() {
  write_ball bounces.c 'v->x = -v->x' 'v->y = -v->y'
  write_ball stops.c 'v->x = 0' 'v->y = 0'
  write_ball loses-energy.c 'v->x *= -0.8' 'v->y *= -0.3'
  write_ball rubs.c 'v->x = 0' 'v->y = 0; v->x *= 0.9'
  write_ball drags.c 'v->x = -v->x' 'v->y = 0' 'v->x *= 0.95; v->y *= 0.95'
  hitstep check ./*.c push --csv >table.csv
  same "$(cut -d , -f 10- table.csv | xargs)" 'level,velocity 6,ok 6,ok 6,ok 6,ok 6,ok 5,'
  hitstep check ./*.c --in room --csv >table.csv
  same "$(cut -d , -f 10- table.csv | xargs)" 'level,velocity ,ok ,ok ,ok ,ok ,ok'
}

# has_wrong_velocity HINT ON_X ON_Y [ALWAYS] checks that such a ball keeps level 6, and gets the hint.
has_wrong_velocity() {
  write_ball ball.c "${@:2}"
  hitstep check ball.c --level 6 -o found/ >report.txt
  same "$(head -n 2 report.txt)" 'Level 6 of 6: Fast.
Next: stop or turn round the velocity on the axis of a hit, and only there.'
  same "$(ticks)" 'passed,passed,passed,passed,passed,passed,not yet'
  contains report.txt "$1"
  contains report.txt 'To see it: hitstep found/ball-velocity.ini --left ball.c'
  [ "$(grep -c '^"walls' found/ball-velocity.ini)" -le 1 ]
  same "$(hitstep check ball.c --csv | sed -n '2s/.*,\(.*,\)/\1/p')" '6,FAIL'
}

test_ladder_a_wrong_velocity_gets_its_own_tick_scene_and_hint() {
  has_wrong_velocity 'is changed, and v->' 'v->y = -v->y' 'v->x = -v->x'
  has_wrong_velocity 'is changed too' 'v->x = v->y = 0' 'v->x = v->y = 0'
  has_wrong_velocity 'still points into the wall' '' ''
  has_wrong_velocity 'never gains any' 'v->x *= -2' 'v->y *= -2'
  has_wrong_velocity 'works going left, up or down, and fails going right' 'v->x = abs(v->x)' 'v->y = -v->y'
  has_wrong_velocity 'With no wall at all, v->y goes from' 'v->x = 0' 'v->y = 0' 'v->y++'
}

test_ladder_the_velocity_waits_for_level_1_and_is_told_beside_any_other() {
  write_starter mine.c velocity 's/box->y = old.y;//'
  report_on mine.c
  same "$(ticks)" 'not yet,waiting,waiting,waiting,waiting,waiting,waiting'
  write_starter other.c velocity 's/velocity->y = -velocity->y;//'
  report_on other.c
  same "$(ticks)" 'passed,not yet,waiting,waiting,waiting,waiting,not yet'
  contains report.txt 'Later: stop or turn round the velocity'
  report_on mine.c other.c --csv
  same "$(awk -F , '{ print $(NF - 1) "," $NF }' report.txt | xargs)" 'level,velocity 0, 1,FAIL'
}

# The function finds its tiles by dividing by 48, so a scene that is shifted off that grid proves nothing.
test_ladder_an_experiment_keeps_the_game_s_grid() {
  cat >mine.c <<'END'
#include <SDL.h>
static int solid(int x, int y, const SDL_Rect *walls, int n) {
  for (int i = 0; i < n; i++) if (walls[i].x == x / 48 * 48 && walls[i].y == y / 48 * 48) return 1;
  return 0;
}
static int blocked(const SDL_Rect *b, const SDL_Rect *walls, int n) {
  return solid(b->x, b->y, walls, n) || solid(b->x + b->w, b->y, walls, n) ||
         solid(b->x, b->y + b->h, walls, n) || solid(b->x + b->w, b->y + b->h, walls, n);
}
void move_box(SDL_Rect *box, int dx, int dy, const SDL_Rect *walls, int n) {
  box->x += dx; if (blocked(box, walls, n)) box->x -= dx;
  box->y += dy; if (blocked(box, walls, n)) box->y -= dy;
}
END
  printf '[scene]\nsize = 960, 960\nedges = open\n[body p]\nrect = 700, 700, 30, 30\nvelocity = 3, 3\n[walls]\n' >game.ini
  seq 672 48 912 | sed 's/.*/t& = &, 864, 48, 48/' >>game.ini
  report_on mine.c --in game.ini
  grep '^  Hint: ' report.txt >hints.txt
  contains hints.txt 'the point at box->x + box->w, which is just outside the box'
  same "$(grep -c screen hints.txt || true)" 0
}

test_ladder_a_stored_scene_of_the_judge_keeps_its_names_in_a_picture() {
  needs pdftotext
  hitstep show move_box >mine.c
  hitstep shot "$ROOT/src/tests/formats/format-4-judge.ini" --left mine.c --frame 1 -o saved.png
  hitstep shot saved.png --run-code -o shown.pdf
  pdftotext shown.pdf shown.txt
  for words in 'walls[0]' 'wall->y = 128' 'box->y = 104' 'should be 108'; do contains shown.txt "$words"; done
}
