# shellcheck shell=bash
# These functions start and stop a private virtual X display, for the window's tests and benchmarks.

display_processes=()

# start_display FOLDER [WxH] starts a display, sets TEST_DISPLAY, and writes the display's number into
# FOLDER/display. If a size is given, no window manager is started.
start_display() {
  local number
  mkfifo "$1/display-ready"
  Xvfb -displayfd 3 -screen 0 "${2:-1920x1080}x24" -nolisten tcp -noreset 3>"$1/display-ready" \
    >"$1/xvfb.log" 2>&1 &
  display_processes+=($!)
  read -r number <"$1/display-ready" || { cat "$1/xvfb.log" >&2 && return 1; }
  echo "$number" >"$1/display"
  export TEST_DISPLAY=:$number
  [ $# = 2 ] || start_window_manager "$1"
}

# start_window_manager FOLDER starts openbox and waits for it. Focus and full screen need a window
# manager.
start_window_manager() {
  mkfifo "$1/manager-ready"
  DISPLAY=$TEST_DISPLAY XDG_CACHE_HOME=$1 READY=$1/manager-ready \
    openbox --sm-disable --startup "sh -c 'echo >\"\$READY\"'" >"$1/openbox.log" 2>&1 &
  display_processes+=($!)
  # The pipe is opened for writing too. Otherwise opening it would wait for a writer, with no time limit.
  read -r -t 120 <>"$1/manager-ready" || { cat "$1/openbox.log" >&2 && return 1; }
}

stop_display() {
  [ ${#display_processes[@]} = 0 ] || kill "${display_processes[@]}" 2>/dev/null
  wait
}
