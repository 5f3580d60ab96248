# shellcheck shell=bash
# These tests cover hitstep check, and how it compiles and calls a student's file.

students=$ROOT/src/tests/students

# write_move_box FILE STATEMENTS writes a student's file whose move_box has those statements.
write_move_box() {
  printf '#include <SDL2/SDL.h>\n#include <unistd.h>\n%s\n%s\n}\n' \
    'void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int wall_count) {' \
    "$2" >"$1"
}

# cell CSV FILE COLUMN prints what a table from hitstep check says of that file, in the column with that
# heading.
cell() {
  awk -F, -v file="$2" -v law="$3" \
    'NR == 1 { for (i = 1; i <= NF; i++) column[$i] = i } $1 == file { print $column[law] }' "$1"
}

test_check_passes_every_correct_function() {
  hitstep show move_box >starter.c
  hitstep check starter.c "$students"/ok-*.c undo push substep swept --csv >table.csv ||
    complain "$(cat table.csv)"
  same "$(grep -c ',ok,ok,ok,ok,ok,' table.csv)" $(($(wc -l <table.csv) - 1))
  same "$(grep -E '^(undo|push|swept),' table.csv | cut -d, -f1,7,8 | xargs)" \
    'undo,yes,yes push,no,yes swept,no,no'
}

test_check_finds_each_mistake() {
  cp "$students"/wrong-*.c "$students"/*.h .
  fails_with 3 'broke a law' hitstep check wrong-*.c both-undo shortest no-undo --csv
  for file in wrong-*.c; do
    same "$file $(cell stdout.txt "$file" "$(cut -d- -f2 <<<"$file")")" "$file FAIL"
  done
  same "$(cell stdout.txt both-undo slides) $(cell stdout.txt both-undo outside)" 'FAIL ok'
  same "$(cell stdout.txt shortest slides) $(cell stdout.txt no-undo outside)" 'FAIL FAIL'
}

test_check_shrinks_a_failure_and_saves_its_scene() {
  fails_with 3 'both-undo breaks a law' hitstep check both-undo --laws -o found/
  contains stdout.txt 'it should move'
  same "$(cd found && echo *)" "$(echo both-undo-level-{2,3,4,5,6}.ini both-undo-slides.ini)"
  same "$(grep -c '^"walls' found/both-undo-slides.ini)" 1
  grep -qE '^velocity = -?10, -?10$' found/both-undo-slides.ini
}

test_check_saves_a_scene_in_which_the_file_fails_again() {
  local file=$students/wrong-near-residue.c end
  fails_with 3 'breaks a law' hitstep check "$file" --laws -o found/
  end=$(sed -n 's/^near .*It ends at (\([^)]*\)).*/\1/p' stdout.txt)
  hitstep trace found/wrong-near-residue-near.ini --left "$file" | tail -n 2 >last.csv
  same "$(awk -F, '$2 == "left" { printf "%g, %g", $5, $6 }' last.csv)" "$end"
  [ "$(cut -d, -f5,6 last.csv | uniq | wc -l)" = 2 ]
}

test_check_names_the_frame_of_a_failure_that_needs_several() {
  local frames
  fails_with 3 'breaks a law' hitstep check "$students/wrong-free-latch.c" --laws -o found/
  frames=$(sed -n 's/^frames = //p' found/wrong-free-latch-free.ini)
  [ "$frames" -gt 1 ]
  contains stdout.txt "wrong-free-latch.c --frame $frames"
}

test_check_goes_on_after_a_bad_file() {
  write_move_box typo.c 'box->x += dz;'
  write_move_box quits.c 'exit(7);'
  echo 'void move_box(double x) {}' >other.c
  fails_with 1 '3 of 5 could not be checked' hitstep check typo.c other.c missing.c quits.c push --csv
  contains stdout.txt 'typo.c:4: error: '
  contains stdout.txt 'other.c:1: move_box has another signature'
  contains stdout.txt 'called exit(7)'
  same "$(cell stdout.txt quits.c free) $(cell stdout.txt push free)" 'unknown ok'
}

test_check_says_what_it_needs() {
  write_move_box mine.c ''
  fails_with 1 'needs a C compiler' env CC=no-such-compiler "$HITSTEP" check mine.c
  fails_with 1 "needs SDL2's headers" env CC='cc -nostdinc' "$HITSTEP" check mine.c
  fails_with 1 "did you mean 'push'?" hitstep check psuh
  fails_with 2 'check needs a C file' hitstep check
}

test_check_takes_a_whole_game_under_an_odd_name() {
  {
    printf '\357\273\277'
    hitstep show move_box | sed 's/^void move_box/static &/; s/const SDL_FRect \*walls/SDL_FRect *walls/'
    echo 'int kill; void close(void) { abort(); } int TTF_Init(void); extern int score;'
    echo 'int main(void) { return TTF_Init() + score; }'
  } >'-my "game".c'
  hitstep check -- '-my "game".c'
}

test_check_keeps_printing_out_of_the_table() {
  write_move_box loud.c 'for (;;) puts("chatter");'
  fails_with 3 chatter hitstep check loud.c --csv
  contains stdout.txt 'endless loop'
  same "$(wc -l <stdout.txt)" 2
  [ "$(wc -c <stderr.txt)" -lt 2000 ]
}

# processes_naming FOLDER prints the ID of each process whose command line names the folder. awk gets the
# folder through its environment, so that it does not find itself.
processes_naming() {
  ps -e -o pid= -o args= | FOLDER=$1 awk 'index($0, ENVIRON["FOLDER"]) { print $1 }'
}

is_unused() {
  same "$(processes_naming "$1")" ''
}

has_started() {
  [ -n "$(find temporary -name started)" ]
}

test_check_leaves_nothing_behind_when_killed() {
  mkdir temporary
  write_move_box waits.c 'fclose(fopen("started", "w")); pause();'
  # shellcheck disable=SC2016 # The script slow-cc expands the variables.
  printf 'case "$*" in *-MMD*) echo >"$TMPDIR/started"; while sleep 1; do :; done ;; esac\nexec cc "$@"\n' >slow-cc
  for compiler in cc 'sh slow-cc'; do
    CC=$compiler TMPDIR=$PWD/temporary "$HITSTEP" check waits.c &
    eventually has_started
    [ -n "$(processes_naming "$PWD/temporary")" ]
    kill -9 $!
    eventually is_unused "$PWD/temporary"
    eventually rmdir temporary
    mkdir temporary
  done
}

test_check_waits_for_a_slow_call() {
  hitstep show move_box |
    sed 's/^  const SDL_FRect old = .*/& static int calls; if (++calls == 100) poll(NULL, 0, 400);/
      1i#include <poll.h>' >slow.c
  contains slow.c 'poll(NULL'
  hitstep check slow.c
}

test_check_reads_one_clock_in_all_its_threads() {
  [ "$(uname)" = Linux ] || skip_for_lack_of LD_PRELOAD
  cc -shared -fPIC -o slow_first_clock.so "$ROOT/src/tests/preloads/slow_first_clock.c"
  hitstep show move_box | tee a.c b.c >c.c
  LD_PRELOAD=$PWD/slow_first_clock.so ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 \
    "$HITSTEP" check a.c b.c c.c --csv >table.csv
  same "$(for file in a.c b.c c.c; do cell table.csv $file level; done | xargs)" '1 1 1'
}

test_a_static_that_starts_from_a_parameter_is_the_students_mistake() {
  needs clang
  for value in dx 'box->x + 1' '2 * walls[0].w'; do
    hitstep show move_box | sed "s/old = \*box;/& static float last = $value;/" >mine.c
    for compiler in cc clang; do
      CC=$compiler hitstep check mine.c --csv >marks.csv 2>stderr.txt || true
      same "$(level_column marks.csv | sed -n 2p)" 0
      contains marks.csv 'initializer element is not'
    done
  done
}
