# shellcheck shell=bash
# These tests run a student's own move_box in a pane.

# shellcheck source=src/tests/own_files.sh
. "$ROOT/src/tests/own_files.sh"

# measured ARGUMENT... prints a trace without its columns `method` and `tunneled`. A student's function
# is said to tunnel only if every path to its end position crosses the wall, so that column can differ
# from a built-in method's.
measured() {
  hitstep trace "$@" | cut -d, -f1,2,4-14,16
}

test_student_faithful_undo_and_push_measure_as_the_built_in_ones() {
  write_undo undo.c
  write_push push.c
  for file in "$ROOT"/assets/scenes/*.ini; do
    measured "$file" --left undo.c --right push.c >own.csv
    measured "$file" --left undo --right push >built-in.csv
    diff own.csv built-in.csv >diff.txt || complain "$file: $(head -n 20 diff.txt)"
  done
}

test_student_file_runs_however_it_was_saved() {
  write_undo plain.c
  { printf '\xEF\xBB\xBF' && sed 's/$/\r/' plain.c; } >marked.c
  iconv -f UTF-8 -t UTF-16 plain.c >wide.c
  iconv -f UTF-8 -t UTF-16BE plain.c >unmarked.c
  { printf '/* \xD1\xF2\xE5\xED\xE0 \x81 */\n' && cat plain.c; } >cyrillic.c
  measured --left undo >built-in.csv
  for file in marked.c wide.c unmarked.c cyrillic.c; do
    measured --left $file | diff - built-in.csv
  done
  printf 'void\0' >binary.c
  fails_with 1 'binary.c: this is not a text file' hitstep trace --left binary.c
}

test_student_tunneling_is_claimed_only_if_every_way_crosses() {
  write_lane lane.ini
  write_function 'a,"b.c' 'printf("hello\n"); box->x += dx; box->y += dy;'
  hitstep trace lane.ini --left 'a,"b.c' --speed 40 --frames 1 >run.csv 2>printed.txt
  contains run.csv '1,left,"a,""b.c",box,50,10,40,0,,,,,,,wall,'
  same "$(grep -c hello run.csv || true) $(cat printed.txt)" '0 hello'
  # A box that moves down and then right passes below the wall, so the student's function is not said to
  # tunnel.
  hitstep trace lane.ini 'a,"b.c' --right no-undo --velocity box:40,25 --frames 1 >run.csv
  same "$(grep '^1,' run.csv | rev | cut -d, -f2 | rev | tr '\n' ';')" ';wall;'
}

test_student_with_ints_makes_its_pane_int() {
  write_lane lane.ini
  echo '#include <SDL2/SDL.h>
void move_box(SDL_Rect *b, int dx, int dy, const SDL_Rect *w, int n) { b->x += dx; }' >int.c
  hitstep trace lane.ini --left int.c --speed 2.5 --frames 2 >run.csv
  contains run.csv '2,left,int.c,box,14,10,2.5,'
  contains run.csv '2,right,push,box,15,10,2.5,'
}

test_student_failures_name_the_frame_and_the_arguments() {
  write_lane lane.ini
  local where='It was called with box (20, 10, 10, 10), dx = 5, dy = 0.'
  for case in 'abort():crashed' 'exit(4):called exit(4)' 'box->y = 0.0f / dy:NaN' 'box->w = 1:size'; do
    write_function bad.c "if (box->x == 20) ${case%%:*}; box->x += dx;"
    fails_with 1 'bad.c, frame 3: move_box' hitstep trace lane.ini --left bad.c
    contains stderr.txt "${case#*:}"
    contains stderr.txt "$where"
    same "$(grep -c ,left, stdout.txt)" 3
  done
  fails_with 1 "$where" hitstep shot lane.ini --left bad.c -o bad.png
  [ ! -e bad.png ]
  hitstep shot lane.ini --left bad.c --frame 2 -o before.png
  write_function bad.c 'box->x += dx'
  fails_with 1 'bad.c:11: ' hitstep speeds --from 1 --to 2 --right bad.c
}

test_student_hang_is_waited_for_once() {
  write_function loop.c 'puts("called"); for (volatile int i = 0;; i = 1) {}'
  fails_with 1 'frame 1: move_box hung' hitstep speeds --from 1 --to 50 --left loop.c
  same "$(grep -c '^called' stderr.txt)" 1
  same "$(grep -c ,left,loop.c,failed,1, stdout.txt)" 50
}

test_student_static_state_belongs_to_one_body_of_one_run() {
  write_lane lane.ini
  printf '[body other]\nrect = 10, 60, 10, 10\nvelocity = 1, 0\n' >>lane.ini
  write_function count.c 'static int calls; box->x += ++calls;'
  hitstep trace lane.ini --left count.c --right count.c --frames 4 >run.csv
  same "$(grep '^4,' run.csv | cut -d, -f5 | tr '\n' ' ')" '20 20 20 20 '
  # The box passes the wall at each speed only if that speed's run starts with fresh static variables.
  write_function count.c 'static int calls; box->x += ++calls == 2 ? 50 : 0.5f;'
  hitstep speeds lane.ini --left count.c --from 1 --to 3 >speeds.csv
  same "$(grep -c ,left,count.c,tunneled,2,wall speeds.csv)" 3
}

# To start afresh, some files get a new process, and others only have their variables reset.
test_student_every_kind_of_state_starts_afresh() {
  write_lane lane.ini
  for count in 'static int n = 0; n++' 'static int from = 7; int n = ++from - 7' 'static _Thread_local int n; n++' \
    'static int many[1 << 20]; int n = ++many[(1 << 20) - 1]' 'static int *kept; if (!kept) kept = calloc(4, 1); int n = ++*kept' \
    'SDL_Delay(1000); int n = SDL_GetTicks() / 1000' 'FILE *f = fopen("count", "a"); fputc(0, f); int n = ftell(f); fclose(f)'; do
    write_function count.c "{ $count; box->x += n == 2 ? 50 : 0.5f; }"
    hitstep speeds lane.ini --left count.c --from 1 --to 6 >speeds.csv
    same "$count: $(grep -c ,left,count.c,tunneled,2,wall speeds.csv)" "$count: 6"
  done
}

test_student_static_state_survives_a_chart_and_stepping_back() {
  write_lane lane.ini 'frames = 2000'
  write_function count.c 'static int calls; box->y = 40 + ++calls % 37;'
  open_window lane.ini --left count.c --frame 5 --view chart
  shows 'frame 5'
  press v Right Right Right Left
  shows 'frame 7'
  screenshot_is lane.ini --left count.c --frame 7
  close_window
}

test_student_code_that_a_file_names_runs_only_when_asked() {
  mkdir class
  write_function class/mine.c 'puts("it ran"); box->x += dx;'
  write_lane class/lane.ini 'left = mine.c'
  printf '[slide]\nscene = thin-wall\nright = mine.c\n' >class/talk.lecture
  hitstep shot --left class/mine.c -o class/mine.png
  grep -aq '^left = mine.c' class/mine.png
  local calls=('trace class/lane.ini' 'trace class/mine.png' 'deck class/talk.lecture -o t.pdf'
    'trace #scene=thin-wall&left=class/mine.c' 'deck #scene=collisions&left=class/mine.c -o t.pdf')
  for call in "${calls[@]}"; do
    read -ra words <<<"$call"
    fails_with 1 'class/mine.c was not run' hitstep "${words[@]}" --trust
    cat stderr.txt >>printed.txt
  done
  open_window class/lane.ini
  shows 'ended'
  close_window
  if grep 'it ran' printed.txt window.log; then complain 'the code ran'; fi
  for call in "${calls[@]:0:4}"; do
    read -ra words <<<"$call"
    hitstep "${words[@]}" --run-code >/dev/null 2>printed.txt
    contains printed.txt 'it ran'
  done
}

test_student_mends_the_file_and_the_pane_comes_right() {
  write_lane lane.ini
  write_push mine.c
  hitstep shot lane.ini mine.c --frame 5 --size 640x360 -o right.png
  write_function mine.c 'box->x += dx;'
  hitstep shot lane.ini mine.c --frame 5 --size 640x360 -o wrong.png
  fails_with 1 differ same_pixels wrong.png right.png
  write_function mine.c 'box->x += dx'
  open_window lane.ini mine.c --frame 5 --size 640x360
  shows 'frame 5'
  write_function mine.c 'box->x += dx;'
  eventually window_has_pixels_of wrong.png
  write_push mine.c
  eventually window_has_pixels_of right.png
  # K switches from the file to a built-in method, and Shift+K switches back.
  press k shift+k
  window_has_pixels_of right.png
  close_window
}

test_student_scene_saved_from_the_window_names_the_file_from_its_own_folder() {
  mkdir scenes
  write_lane scenes/lane.ini
  write_undo mine.c
  open_window scenes/lane.ini --left mine.c --frame 5
  press w w ctrl+z ctrl+s
  eventually contains scenes/lane-2.ini 'left = ../mine.c'
  close_window
  hitstep trace scenes/lane-2.ini --run-code >run.csv
  contains run.csv '5,left,mine.c,box,30,10,0,0,wall,3,2,'
}

test_student_method_in_a_gif_a_question_and_a_worksheet() {
  write_undo mine.c
  hitstep shot mine.c --size 640x360 -o run.gif
  hitstep shot mine.c --predict -o question.png
  hitstep worksheet mine.c -o sheet.pdf
  pdftotext sheet.pdf sheet.txt
  contains sheet.txt 'Work through move_box in mine.c'
  write_function mine.c 'if (box->x > 60) abort(); box->x += dx;'
  fails_with 1 'move_box crashed' hitstep shot mine.c --frame 1 --size 640x360 -o run.gif
  fails_with 1 'move_box crashed' hitstep worksheet mine.c -o bad.pdf
  [ ! -e bad.pdf ]
}
