# shellcheck shell=bash
# These tests combine features. They try a student's file with two frame rates, with exports and on
# slides, and a lecture with the teacher's choices.

copy_student_file() {
  cp "$ROOT/src/tests/students/ok-push.c" mine.c
  cp "$ROOT/src/tests/students/floats.h" .
}

# check_exports PANE SCENE [OPTION...] puts mine.c into that pane, and exports every view and every
# picture format. It also checks that mine.c gives the same table of speeds as the built-in push.
check_exports() {
  local pane=$1 view ending
  shift
  for view in scene code chart overlap; do
    hitstep shot "$@" --"$pane" mine.c --view $view --frame 5 --size 640x360 -o "$view.png"
  done
  for ending in pdf svg gif; do
    hitstep shot "$@" --"$pane" mine.c --frame 5 --frames 12 --size 640x360 -o "a.$ending"
  done
  pdftotext a.pdf a.txt
  contains a.txt mine.c
  hitstep shot code.png --run-code -o again.png
  same_pixels code.png again.png
  hitstep speeds "$@" --"$pane" mine.c --from 1 --to 9 | cut -d, -f1,2,4- >own.csv
  hitstep speeds "$@" --"$pane" push --from 1 --to 9 | cut -d, -f1,2,4- >built-in.csv
  diff own.csv built-in.csv
}

test_crossed_student_file_in_every_export_at_one_rate() {
  copy_student_file
  check_exports left thin-wall
  hitstep worksheet thin-wall --right mine.c --variants 2 -o sheet.pdf
  pdftotext sheet.pdf sheet.txt
  contains sheet.txt 'Work through move_box in mine.c'
}

test_crossed_student_file_in_every_export_as_the_slower_pane() {
  copy_student_file
  check_exports left two-rates
  check_exports right thin-wall --right-fps 15
}

test_crossed_student_file_in_every_export_as_the_faster_pane() {
  copy_student_file
  check_exports right two-rates
}

test_crossed_student_file_on_every_slide() {
  copy_student_file
  for pane in left right; do
    hitstep deck collisions --$pane mine.c -o deck.pdf
    pdftotext deck.pdf deck.txt
    contains deck.txt mine.c
    if grep -E 'Not run|The call failed' deck.txt; then complain "it failed on the $pane"; fi
  done
}

test_crossed_student_file_goes_through_every_scene_in_the_window() {
  copy_student_file
  open_window --left mine.c --size 640x360
  for scene in $(hitstep list | cut -d ' ' -f 1); do
    shows "$(hitstep show "$scene" | sed -n 's/^title = //p'): "
    # The first Right pauses the scene. After Home alone, it would go on playing.
    press Right Home Right Right Right Right Right
    eventually title_matches 'frame [1-5], paused'
    take_screenshot
    grep -aq '^left = .*mine.c$' pressed.png
    press Tab
  done
  close_window
}

test_crossed_a_c_file_takes_the_pane_that_no_option_names() {
  copy_student_file
  hitstep trace --left push --right mine.c >named.csv
  hitstep trace mine.c --left push | diff - named.csv
  hitstep trace --left push mine.c | diff - named.csv
  fails_with 2 'both panes have a method already' hitstep trace mine.c --left push --right undo
  fails_with 2 'none for c.c' hitstep trace a.c b.c c.c d.c
}

test_crossed_a_link_to_the_highlight_shows_it() {
  hitstep shot '#scene=shake&frame=highlight' -o linked.png
  hitstep shot shake --frame highlight -o named.png
  same_pixels linked.png named.png
}

test_crossed_a_slide_keeps_its_speed_through_a_detour_and_the_lecture_can_be_ended() {
  printf '[lecture]\nscene = thin-wall\n[slide]\ntitle = Vote\npredict = yes\n[slide]\n' >a.lecture
  open_window a.lecture
  shows 'Vote: speed 12, frame 8, predict'
  press 5 Tab
  shows 'Floor gap: '
  press Next
  shows 'Vote: speed 48, frame 2, predict'
  press Left Next
  shows 'Vote: speed 48, frame 3, '
  press x
  shows 'Vote: speed 12, frame 9, '
  press q Home Next
  shows 'Thin wall: speed 12, frame 1, '
  close_window
}
