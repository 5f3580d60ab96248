# shellcheck shell=bash
# These tests check that hitstep still does what its releases did. The files in ../release/ record the
# output of the released programs: commit 0422728 for format 1, a38beec for format 2, and d6cd034 for
# format 3. Each test records what the program under test does, and compares the two. Never change the
# files in ../release/.

RELEASE=$ROOT/src/tests/release

SCENES='thin-wall floor-gap overlap shake soft-landing push-example start-inside corner sticky-wall
  teleport tile-seam wrong-side bounce two-balls bullet fall-through lag-spike dt-limit cures'
METHODS='undo push no-undo both-undo both-push shortest substep swept'

# as_released NAME compares standard input with the recording of that name. A new picture states the
# newest format, so the recording's format numbers are replaced with that one.
as_released() {
  diff -U 2 -F '^\$ ' <(sed 's/^format = [0-9]*$/format = 4/' "$RELEASE/$1.txt") -
}

# replay NAME runs a recording's commands again, and compares their output with it. In a recording, a
# line that starts with `$ ` is a command, and the lines after it are what the command printed.
replay() {
  local call
  cp "$ROOT"/src/tests/formats/* "$RELEASE"/scenes/* .
  while read -r call <&3; do
    echo "\$ $call"
    eval "$call"
  done 3< <(sed -n 's/^\$ //p' "$RELEASE/$1.txt") >answers.txt
  as_released "$1" <answers.txt
}

# The recorded commands use the functions below, so those must keep their names.

moment() {
  hitstep shot --size 640x360 "$@" --output a.png
  describe_picture a.png
}

format_of() {
  hitstep shot --size 640x360 "$@" -o a.png
  grep -a '^format = ' a.png
}

pages() {
  hitstep deck "$1" --size 640x360 -o "${1%.*}/"
  for page in "${1%.*}"/*.png; do
    echo "$page"
    describe_picture "$page"
  done
}

picture_after() {
  press "$@"
  take_screenshot
  describe_picture pressed.png
}

keys() {
  picture_after "$@"
}

# stored KEYS ARGUMENT... makes a picture, and prints the lines of its bookmark that have those keys.
# KEYS is a regular expression.
stored() {
  hitstep shot --size 640x360 "${@:2}" -o a.png
  LC_ALL=C sed -En "/^($1) = /p" a.png
}

exit_status() {
  local status=0
  hitstep "$@" >stdout.txt 2>stderr.txt || status=$?
  echo "status $status"
}

status_of() {
  exit_status "$@"
  [ "$1" != check ] || leave_out_levels
}

# Removes the levels and the velocity from what check wrote, because format 2 had neither. They appear as
# the table's last columns, and the levels also as saved scenes of their own.
leave_out_levels() {
  if head -n 1 stdout.txt | grep -q '^file,.*,velocity$'; then sed -i 's/,[^,]*$//' stdout.txt; fi
  if head -n 1 stdout.txt | grep -q '^file.*[ ,]level$'; then sed -Ei 's/(,| +)(level|[0-6])$//' stdout.txt; fi
  rm -f found/*-level-[1-6].ini
}

# Prints the exit status and the table of check, without the levels. The last column has sentences, of
# which only the presence counts, so they become "...".
verdicts() {
  status_of check --csv "$@"
  sed -E '2,$s/^(([^,]*,){8}).+/\1.../' stdout.txt
}

# Prints the exit status and the table of check, in the columns that format 3 had. A row keeps its laws
# and its level. Its notes and details become "...", because a better search may change them.
marks() {
  exit_status check --csv "$@"
  sed -E 's/,[^,]*$//; 2,$s/^(([^,]*,){6}).*,/\1...,/' stdout.txt
}

test_released_traces() {
  replay format-1/traces
}

# A stored picture or slide names a step by its number.
test_released_steps_keep_their_numbers() {
  for place in thin-wall,9 thin-wall,10 corner,12 tile-seam,5 start-inside,1 push-example,1 cures,2; do
    for method in $METHODS; do
      fails_with 2 'no phase 999' hitstep shot "${place%,*}" --frame "${place#*,}" --phase 999 \
        --left "$method" --right "$method" -o a.png
      echo "$place $method $(grep -o 'has .*' stderr.txt)"
    done
  done | as_released format-1/steps
}

test_released_commands_and_options() {
  replay format-1/options
  hitstep list >list.txt
  for scene in $SCENES whole-pixels two-rates slow-machine; do
    grep -q "^$scene " list.txt || complain "no scene $scene"
  done
  hitstep --version | grep -q '^hitstep [0-9]'
  hitstep --help | grep -q 'hitstep shot'
}

test_released_lectures_open_at_the_same_moments() {
  replay format-1/lectures
}

# The recording depends on thin-wall's list of speeds, so the keys are pressed on the scene as it was
# released. From that file, it takes one extra Tab to reach the built-in thin-wall.
test_released_keys() {
  # shellcheck disable=SC2317 # The recorded commands call this function.
  keys() {
    [ "$1" != Tab ] || press Tab
    picture_after "$@"
  }
  open_window "$RELEASE/format-1/thin-wall.ini" --frame 5 --size 640x360
  replay format-1/keys
  close_window ctrl+q
}

test_released_pane_settings() {
  replay format-2/panes
}

test_released_links() {
  replay format-2/links
}

# The built-in lecture may change, so the test finds its third slide through the gallery.
test_released_link_to_a_slide() {
  open_window 'hitstep.html#scene=collisions&slide=3' --size 640x360
  keys Left Home >linked.txt
  keys j Home Return Left Home >first.txt
  keys j Home Right Right Return Left Home | diff - linked.txt
  if cmp -s first.txt linked.txt; then complain 'the link opens the first slide'; fi
  close_window
}

# slide_text LECTURE NUMBER prints the lines of that slide, without its comments.
slide_text() {
  awk -v wanted="$2" '/^\[slide\]/ { number++ } number == wanted && !/^#/' "$1"
}

# keeps_topics LECTURE NAME checks that each slide is still about the topic that the recording NAME
# lists. That matters because a link names a slide by its number. A slide's words may change, so each
# topic is a pattern.
keeps_topics() {
  hitstep show "$1" >built-in.lecture
  while read -r number topic; do
    slide_text built-in.lecture "$number" >slide.txt
    grep -qiE "$topic" slide.txt || complain "slide $number is not about '$topic': $(cat slide.txt)"
  done <"$RELEASE/$2.txt"
}

test_released_slide_numbers_keep_their_topics() {
  keeps_topics collisions format-2/topics
  keeps_topics basics format-3/topics
}

test_released_text_highlight_and_camera() {
  replay format-2/slides
}

test_released_lecture_of_format_2() {
  replay format-2/lecture
}

test_released_forms_of_move_box() {
  replay format-2/move_box
}

test_released_statuses_and_columns_of_check() {
  echo 'void move_box(' >broken.c
  replay format-2/check
}

test_released_keys_of_format_2() {
  open_window --frame 5 --size 640x360
  replay format-2/keys
  close_window ctrl+q
}

has_saved() {
  compgen -G "screenshots/*.$1" >/dev/null
}

test_released_keys_that_drive_save_and_fill_the_screen() {
  open_window sticky-wall --frame 0 --size 640x360
  for key in f F11; do
    press $key
    eventually window_size_is 1920x1080
    press $key
    eventually window_size_is 640x360
  done
  # A Shift can be lost if it is pressed just as the window leaves full screen. So the test first goes
  # one frame on and back.
  press Right
  shows 'frame 1,'
  press Left
  shows 'frame 0,'
  press shift+s g
  eventually has_saved pdf
  eventually has_saved gif
  press d
  shows driving
  xdotool keydown Right
  eventually title_matches 'frame ([3-9]|[0-9]{2,}),'
  xdotool keyup Right
  press d ctrl+s
  eventually has_saved ini
  close_window
  hitstep trace screenshots/*.ini --frames 2 | as_released format-2/driving
}

test_released_levels_of_methods_answers_and_starters() {
  replay format-3/levels
}

test_released_levels_of_other_right_functions() {
  replay format-3/examples
}

test_released_marking_and_a_game_s_own_world() {
  echo 'void move_box(' >broken.c
  replay format-3/check
}

test_released_velocity_forms_and_cpp() {
  replay format-3/move_box
}

test_released_links_and_settings_of_format_3() {
  replay format-3/links
}

test_released_lectures_of_format_3() {
  replay format-3/lecture
}

place_after() {
  press "$@"
  take_screenshot
  grep -aE '^(name|frame|line) = ' pressed.png
}

test_released_keys_of_format_3() {
  open_window "$ROOT/src/tests/formats/format-3-code.lecture" --run-code --size 640x360
  shows 'frame 2, paused'
  replay format-3/keys
  close_window
}

test_released_make_targets() {
  env -u MAKEFLAGS make -C "$ROOT" -pq BUILD="$PWD" clean >rules.txt || true
  for target in all setup run test soak fuzz bench lint mingw format docs install uninstall dist clean \
    web windows test-web test-windows bench-web lint-web port-sources test-browsers site release; do
    grep -q "^$target:" rules.txt || complain "no target $target"
  done
}
