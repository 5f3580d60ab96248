# shellcheck shell=bash
# The tarball, the installed program, and a start from the desktop.

plain_make() {
  env -u MAKEFLAGS -u MAKELEVEL make -s "$@" >make.log 2>&1 || complain "$(tail make.log)"
}

test_the_tarball_installs_and_runs_with_its_source_gone() {
  plain_make -C "$ROOT" dist BUILD="$PWD"
  tar xzf hitstep-*.tar.gz
  plain_make -C hitstep-*/ -j2 install CFLAGS=-O0 DESTDIR="$PWD/staged root" PREFIX=/opt/teach
  mv hitstep-*/ away
  local prefix="staged root/opt/teach"
  "$prefix/bin/hitstep" shot -o installed.png
  hitstep shot -o built.png
  same_pixels installed.png built.png
  contains "$prefix/share/applications/hitstep.desktop" 'Exec="/opt/teach/bin/hitstep" --desktop %f'
  contains "$prefix/share/man/man1/hitstep.1" '.B \-\-speed S'
  rsvg-convert "$prefix/share/icons/hicolor/scalable/apps/hitstep.svg" -o icon.png
  plain_make -C away uninstall DESTDIR="$PWD/staged root" PREFIX=/opt/teach
  same "$(files_in 'staged root')" 0
}

test_make_names_missing_libraries() {
  fails_with 2 'missing: sdl2 SDL2_ttf cairo' env -u MAKEFLAGS -u PKG_CONFIG_PATH PKG_CONFIG_LIBDIR="$PWD" \
    make -C "$ROOT" BUILD="$PWD"
}

has_home_picture() {
  [ "$(find Bilder/hitstep -name '*.png' | wc -l)" = 1 ]
}

find_message_box() {
  same "$(xdotool getactivewindow getwindowname)" hitstep
}

test_a_start_from_the_desktop() {
  local process status=0
  mkdir config
  # shellcheck disable=SC2016 # the file holds the word, not the folder
  echo 'XDG_PICTURES_DIR="$HOME/Bilder"' >config/user-dirs.dirs
  HOME=$PWD XDG_CONFIG_HOME=$PWD/config open_window --desktop --frame 9
  press s
  eventually has_home_picture
  close_window
  "$HITSTEP" --desktop missing.ini 2>stderr.txt &
  process=$!
  eventually find_message_box
  press Return
  wait $process || status=$?
  same $status 1
}
