# shellcheck shell=bash
# These tests cover what goes wrong in a lecture hall, such as a full disk, a tiny window or a foreign
# keyboard.

# Runs hitstep with a small limit on the size of a file, so that a write fails partway, as on a full
# disk.
with_little_room() {
  (ulimit -f 4 && exec "$HITSTEP" "$@")
}

test_a_failed_write_leaves_the_old_file_and_no_other() {
  mkdir out
  for name in a.png a.pdf a.svg a.gif; do
    echo old >out/$name
    fails_with 1 "cannot write out/$name: File too large" with_little_room shot -o out/$name
    same "$(cat out/$name)" old
  done
  fails_with 1 'File too large' with_little_room deck collisions -o out/deck.pdf
  fails_with 1 'File too large' with_little_room worksheet -o out/sheet.pdf
  same "$(files_in out)" 4
  fails_with 1 'cannot write to standard output: File too large' with_little_room trace bounce
}

test_a_read_only_folder() {
  local restrained=()
  # Root may write anywhere, so setpriv takes that capability away.
  [ "$(id -u)" != 0 ] || restrained=(setpriv --bounding-set -dac_override --inh-caps -dac_override)
  mkdir -m 555 locked
  fails_with 1 'cannot write locked/a.png: Permission denied' \
    "${restrained[@]}" "$HITSTEP" shot -o locked/a.png
}

test_a_closed_pipe_ends_the_trace_quietly() {
  hitstep trace bounce --frames 1000000 2>stderr.txt | head -n 1 >first.txt
  contains first.txt frame,pane
  same "$(cat stderr.txt)" ''
}

has_started_writing() {
  [ "$(files_in out)" = 1 ]
}

test_ctrl_c_during_an_export_leaves_nothing() {
  local process status=0
  mkdir out
  # With job control, a background command does not ignore Ctrl+C.
  set -m
  "$HITSTEP" shot bounce --frames 1000000 -o out/a.gif 2>stderr.txt &
  process=$!
  eventually has_started_writing
  kill -INT $process
  wait $process || status=$?
  same $status 1
  contains stderr.txt cancelled
  same "$(files_in out)" 0
}

test_a_window_of_almost_nothing() {
  open_window --frame 9
  resize_window 2 1
  press c v o h h o
  screenshot_is --frame 9
  resize_window 900 500
  eventually brightness_between 70 100
  close_window
}

test_a_long_search_shows_that_it_works_and_gives_way_to_escape() {
  {
    printf '[scene]\nedges = open\nframes = 1000000\nleft = substep\n[body]\nrect = 0, 0, 1, 1\n'
    printf 'velocity = 1000, 0\n[walls]\n'
    seq 1000 | sed 's/.*/w& = 0, 5, 9, 9/'
  } >heavy.ini
  open_window heavy.ini --frame 1
  press n
  shows working
  press Escape Right
  shows 'frame 2, paused'
  close_window
}

# in_layout LAYOUT Q FIVE MINUS tries the window's keys in a keyboard layout. The last three arguments
# are the X key codes that type Q, 5 and a minus sign in that layout.
in_layout() {
  DISPLAY=$TEST_DISPLAY setxkbmap "$1"
  open_window --frame 9
  press "$3" Caps_Lock 28 Caps_Lock
  shows 'speed 48, frame 3'
  press "$4" 39
  eventually has_picture
  grep -aq '^pace = 1/20' screenshots/*.png
  grep -aq '^theme = dark' screenshots/*_speed-48_*.png
  rm screenshots/*.png
  press "ctrl+$2"
  window_has_ended
}

# The keys are pressed by their X key codes. T is 28 and S is 39 in all four layouts.
test_keyboard_layouts() {
  needs Xvfb openbox
  local status=0
  (
    in_layout fr 38 shift+14 15
    in_layout de 24 14 61
    in_layout ru 24 14 20
    in_layout us 24 14 20
  ) &
  wait $! || status=$?
  DISPLAY=$TEST_DISPLAY setxkbmap us
  same $status 0
}

test_numbers_keep_their_point_in_a_comma_locale() {
  needs /usr/share/i18n/locales/de_DE
  hitstep shot bounce -o plain.png
  localedef -i de_DE -f UTF-8 "$PWD/de_DE.UTF-8"
  local german=(env LOCPATH="$PWD" LC_ALL=de_DE.UTF-8)
  same "$("${german[@]}" locale decimal_point)" ,
  LOCPATH=$PWD LC_ALL=de_DE.UTF-8 open_window bounce --frame 38
  take_screenshot
  same_pixels pressed.png plain.png
  close_window
}
