# shellcheck shell=bash
# These tests check that a picture stores no more of the path of a student's file than the name that it
# shows.

# shellcheck source=src/tests/own_files.sh
. "$ROOT/src/tests/own_files.sh"

BOB=class/bob/lab/mine.c
ANN=class/ann/lab/mine.c

write_class() {
  mkdir -p class/bob/lab class/ann/lab
  write_undo $BOB
  write_push $ANN
}

shot() {
  hitstep shot --size 640x360 "$@"
}

# names_in PNG prints the names of the left and the right method, as the picture stores them.
names_in() {
  LC_ALL=C sed -En 's/^(left|right) = //p' "$1" | paste -s -d ' ' -
}

# stores NAMES ARGUMENT... checks that a picture made from the arguments stores those names.
stores() {
  shot "${@:2}" -o a.png
  same "$(names_in a.png)" "$1"
}

lacks_folders() {
  if grep -aE 'class/|bob/' "$@"; then complain 'a folder is named'; fi
}

test_names_a_picture_stores_a_file_without_its_folders() {
  write_class
  stores 'mine.c push' --left $BOB
  stores 'undo mine.c' --right "$PWD/$BOB"
  stores 'mine.c mine.c' --left $BOB --right $BOB
  cp $ANN class/ann/other.cpp
  stores 'mine.c other.cpp' --left $BOB --right class/ann/other.cpp
  cd class/ann || return
  stores 'mine.c push' --left ../bob/lab/mine.c
}

test_names_two_files_of_one_name_are_stored_as_their_titles() {
  write_class
  stores 'bob/lab/mine.c ann/lab/mine.c' --left "$PWD/$BOB" --right $ANN
  shot --left "$PWD/$BOB" --right $ANN -o a.pdf
  same "$(pdftotext a.pdf - | grep -o '[^ ]*mine\.c' | sort | xargs)" 'ann/lab/mine.c bob/lab/mine.c'
  cp $BOB class/ann/mine.c
  cd class/ann/lab || return
  stores '../mine.c mine.c' --left ../mine.c --right mine.c
}

test_names_a_file_whose_title_is_not_shown_gains_no_folders() {
  write_class
  local both=(--left "$BOB" --right "$ANN")
  stores 'bob/lab/mine.c mine.c' "${both[@]}" --pane left
  stores 'mine.c ann/lab/mine.c' "${both[@]}" --pane right
  stores 'mine.c mine.c' "${both[@]}" --merge --frame 2
  stores 'bob/lab/mine.c ann/lab/mine.c' "${both[@]}" --merge --frame 9
  stores 'mine.c mine.c' "${both[@]}" --text Today
}

test_names_a_picture_opens_whatever_its_title_s_folders_are_called() {
  local odd=$'two\nlines \xE9 #' long=a-folder-with-a-name-of-many-letters
  local deep=$long/$long/$long/$long/$long
  mkdir -p "$odd" "$long/$deep"
  write_lane "$odd/lane.ini" 'left = mine.c'
  write_lane "$long/$deep/lane.ini" 'left = mine.c'
  for folder in "$odd" "$long/$deep"; do
    open_window "$folder/lane.ini" --frame 5 --size 640x360 --right "$deep/mine.c"
    shows 'frame 5'
    take_screenshot
    close_window
    hitstep trace pressed.png --left undo --right push | grep '^5,left,undo,box,30,'
  done
}

test_names_of_files_that_a_scene_lecture_or_link_names() {
  write_class
  write_lane class/lane.ini 'left = bob/lab/mine.c'
  stores 'mine.c push' class/lane.ini --run-code
  stores 'mine.c push' "#scene=corner&left=$BOB" --run-code
  printf '[lecture]\nscene = lane.ini\n[slide]\n[slide]\nright = ann/lab/mine.c\n' >class/talk.lecture
  hitstep deck class/talk.lecture --run-code --size 640x360 -o slides/
  same "$(names_in slides/slide-01.png)" 'mine.c push'
  same "$(names_in slides/slide-02.png)" 'bob/lab/mine.c ann/lab/mine.c'
}

test_names_a_stored_picture_with_a_path_opens_and_is_made_again_without_it() {
  mkdir class
  cp "$ROOT/src/tests/formats/format-3-code.png" old.png
  cp "$ROOT/src/tests/formats/format-3-starter.cpp" class/mine.cpp
  same "$(names_in old.png)" 'class/mine.cpp push'
  stores 'mine.cpp push' old.png --run-code
}

test_names_the_file_that_is_named_again_gives_the_same_pixels() {
  write_class
  shot --left $BOB -o a.png
  shot a.png --left $BOB -o again.png
  same_pixels a.png again.png
  open_window a.png --left $BOB
  shows 'frame 9'
  window_has_pixels_of a.png
  same "$(names_in pressed.png)" 'mine.c push'
  close_window
  for option in --pane=both --pane=left --merge; do
    shot --left $BOB --right $ANN --frame 2 $option -o a.png
    shot a.png --left $BOB --right $ANN -o again.png
    same_pixels a.png again.png
  done
}

test_names_a_file_that_is_not_beside_the_picture_is_asked_for() {
  write_class
  mkdir slides
  shot --right $BOB -o slides/a.png
  fails_with 1 'name the file again, as in --right FOLDER/mine.c' hitstep trace slides/a.png --run-code
  contains stderr.txt 'slides/mine.c does not exist'
  fails_with 1 'gone.c: cannot be read' hitstep trace slides/a.png --run-code --right gone.c
  open_window slides/a.png --run-code
  eventually contains window.log 'as in --right FOLDER/mine.c'
  close_window
  cp $BOB slides
  shot slides/a.png --run-code -o again.png
  same_pixels slides/a.png again.png
}

test_names_no_other_export_holds_a_folder() {
  write_class
  printf '[slide]\nscene = thin-wall\nleft = bob/lab/mine.c\n' >class/talk.lecture
  for ending in pdf svg gif; do
    shot --left "$PWD/$BOB" --frames 12 -o a.$ending
  done
  hitstep worksheet --left "$PWD/$BOB" -o sheet.pdf --key key.pdf
  hitstep deck class/talk.lecture --run-code -o deck.pdf
  for name in a sheet key deck; do
    { pdfinfo $name.pdf && pdftotext $name.pdf -; } >$name.txt
    contains $name.txt mine.c
  done
  lacks_folders ./*.txt ./*.pdf a.svg a.gif
}

has_pdf() {
  pdftotext screenshots/*.pdf drawn.txt
}

# draws WORDS ARGUMENT... opens the window, and checks that its picture has those words and names no
# folder.
draws() {
  open_window "${@:2}" --frame 0 --size 640x360
  shows 'frame 0'
  press shift+s
  eventually has_pdf
  take_screenshot
  close_window
  rm screenshots/*.pdf
  contains drawn.txt "$1"
  lacks_folders drawn.txt pressed.png
}

test_names_the_words_about_a_file_that_does_not_run_have_no_folder() {
  write_class
  write_lane class/lane.ini 'left = bob/lab/mine.c'
  draws 'mine.c was not run' class/lane.ini
  draws 'gone.c: cannot be read' --left class/bob/gone.c
  write_function $BOB 'box->x += dx'
  draws 'mine.c:11: ' --left $BOB
  echo '#include "broken.h"' >$BOB
  echo 'int x = ;' >class/bob/lab/broken.h
  draws 'broken.h:1:' --left "$PWD/$BOB"
}
