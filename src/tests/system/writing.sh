# shellcheck shell=bash
# These tests cover what writing a file leaves behind, and what it leaves alone.

test_writing_to_a_dash_is_refused() {
  local refusal='cannot be standard output'
  fails_with 2 "$refusal" hitstep deck collisions -o -
  fails_with 2 "$refusal" hitstep shot -o -
  fails_with 2 "$refusal" hitstep worksheet --output=-
  fails_with 2 "$refusal" hitstep worksheet -o sheet.pdf --key -
  fails_with 2 "$refusal" hitstep check undo -o -
  [ ! -e ./- ]
}

test_writing_keeps_permissions_and_links() {
  mkdir links real
  for mode in 600 664; do
    echo old >a.png
    chmod $mode a.png
    hitstep shot -o a.png
    same "$(stat -c %a a.png)" $mode
  done
  ln -s ../real/b.png links/second.png
  ln -s second.png links/first.png
  hitstep shot -o links/first.png
  same "$(find links -type l | wc -l)" 2
  same_pixels real/b.png a.png
  ln -s circle.png circle.png
  fails_with 1 'cannot write circle.png' hitstep shot -o circle.png
  ln -s sheet.pdf key.pdf
  fails_with 2 'the same file' hitstep worksheet -o sheet.pdf --key key.pdf
}

out_holds() {
  [ "$(files_in out)" = "$1" ]
}

test_writing_leaves_nothing_after_a_fatal_signal() {
  local process
  mkdir out
  ulimit -c 0
  # With job control, the command gets its own process group. The signal goes to the whole group, as it
  # does from a terminal.
  set -m
  for signal in HUP QUIT TERM USR1 KILL; do
    "$HITSTEP" shot bounce --frames 1000000 -o out/a.gif &
    process=$!
    eventually out_holds 1
    kill -s $signal -- -$process
    wait $process || true
    eventually out_holds 0
  done
}

test_writing_leaves_nothing_when_the_display_is_lost() {
  local server
  # Without -noreset, an X server refuses clients for a short while each time that its last client has
  # left.
  timeout 100 Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>display &
  server=$!
  eventually test -s display
  DISPLAY=":$(cat display)"
  export DISPLAY
  "$HITSTEP" bounce --frames 1000000 --shots out &
  window_process=$!
  eventually find_window
  xdotool windowfocus --sync "${window:?}"
  press g
  eventually out_holds 1
  kill $server
  wait $window_process || true
  eventually out_holds 0
}

test_writing_never_replaces_an_input() {
  local refusal='it is the input' before
  mkdir slides
  hitstep shot -o slides/slide-02.png
  hitstep show thin-wall >mine.ini
  cp "$ROOT/src/tests/students/wrong-slides-both.c" mine.c
  cp "$ROOT"/src/tests/students/*.h .
  printf '[slide]\ntext = Hello\n[slide]\nscene = slides/slide-02.png\n' >talk.lecture
  ln -s slides again
  ln -s mine.ini scene.png
  ln mine.ini scene.pdf
  ln -s mine.c code.svg
  ln -s mine.c mine-slides.ini
  ln -s talk.lecture talk.pdf
  before=$(cat slides/* mine.ini mine.c talk.lecture scene.pdf | cksum)
  fails_with 1 "$refusal" hitstep deck talk.lecture -o slides
  fails_with 1 "$refusal" hitstep deck talk.lecture -o "$PWD/new/../again/"
  fails_with 1 "$refusal" hitstep deck talk.lecture -o talk.pdf
  fails_with 1 "$refusal" hitstep shot mine.ini -o scene.png
  fails_with 1 "$refusal" hitstep shot --left mine.c -o code.svg
  fails_with 1 "$refusal" hitstep worksheet mine.ini -o scene.pdf
  fails_with 1 "$refusal" hitstep worksheet mine.ini -o sheet.pdf --key scene.pdf
  fails_with 1 "$refusal" hitstep check mine.c -o .
  same "$(cat slides/* mine.ini mine.c talk.lecture scene.pdf | cksum)" "$before"
}

test_writing_a_png_again_onto_itself() {
  hitstep shot -o a.png
  hitstep shot a.png --theme dark -o a.png
  hitstep shot --theme dark -o dark.png
  same_pixels a.png dark.png
}

test_writing_a_deck_names_what_is_left_of_another() {
  printf '[slide]\ntext = One\n[slide]\ntext = Two\n' >talk.lecture
  mkdir out
  touch out/slide-{01,02,notes}.png out/slide-03.pdf
  hitstep deck talk.lecture -o out 2>stderr.txt
  same "$(cat stderr.txt)" ''
  touch out/slide-07.png
  hitstep deck talk.lecture -o out 2>stderr.txt
  contains stderr.txt 'warning: out/slide-07.png is left from another deck'
  rm out/slide-07.png
  touch out/slide-{001..100}.png
  hitstep deck talk.lecture -o out 2>stderr.txt
  contains stderr.txt '100 pictures in out are left from another deck: slide-001.png to slide-100.png'
}

# A name that is too long fails only at the end, when the finished file is renamed to it.
test_writing_no_sheets_if_the_keys_cannot_get_their_name() {
  local keys
  keys=out/$(printf '%0300d' 0).pdf
  mkdir out
  fails_with 1 'File name too long' hitstep worksheet -o out/sheets.pdf --key "$keys"
  out_holds 0
  echo old >out/sheets.pdf
  fails_with 1 'File name too long' hitstep worksheet -o out/sheets.pdf --key "$keys"
  same "$(cat out/sheets.pdf)" old
  out_holds 1
  hitstep worksheet -o out/sheets.pdf --key out/keys.pdf
  contains out/sheets.pdf %PDF
  out_holds 2
}

pdf_title_is() {
  same "$(pdfinfo -enc UTF-8 "$1" | sed -n 's/^Title: *//p')" "$2"
}

test_writing_gives_each_pdf_its_title() {
  hitstep show thin-wall | sed 's/^title = .*/title = Стена :)/' >mine.ini
  hitstep shot mine.ini -o shot.pdf
  pdf_title_is shot.pdf 'Стена :)'
  hitstep shot --title $'a\xef\xb7\x90b' -o odd.pdf
  pdfinfo odd.pdf | grep '^Title: *a.*b$'
  hitstep worksheet mine.ini -o sheet.pdf --key key.pdf
  pdf_title_is sheet.pdf 'Стена :)'
  pdf_title_is key.pdf 'Стена :) (key)'
  printf '[slide]\ntext = Hello\n' >talk.lecture
  hitstep deck talk.lecture -o deck.pdf
  pdf_title_is deck.pdf talk
  printf 'title = Opening\n' >>talk.lecture
  hitstep deck talk.lecture -o deck.pdf
  pdf_title_is deck.pdf Opening
  printf '[lecture]\ntitle = Week 3\n' | cat - talk.lecture >named.lecture
  hitstep deck named.lecture -o deck.pdf
  pdf_title_is deck.pdf 'Week 3'
}

test_writing_a_scene_from_a_read_only_folder() {
  local restrained=()
  # Root may write anywhere, so setpriv takes that capability away.
  [ "$(id -u)" != 0 ] || restrained=(setpriv --bounding-set -dac_override --inh-caps -dac_override)
  mkdir locked
  hitstep show thin-wall >locked/mine.ini
  chmod 555 locked
  local command=("${restrained[@]}" "$HITSTEP" locked/mine.ini)
  HITSTEP=${command[0]} open_window "${command[@]:1}"
  press w ctrl+s
  eventually test -e screenshots/mine.ini
  close_window
  chmod 755 locked
  contains screenshots/mine.ini 'on_hit = bounce'
  same "$(files_in locked)" 1
}
