# shellcheck shell=bash
# A virtual X display of our own, for the window's tests and benchmarks.

display_processes=()

# start_display FOLDER [WxH] sets TEST_DISPLAY, and writes its number into FOLDER/display. With a
# size, no window manager runs.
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

# Focus and full screen need one.
start_window_manager() {
  mkfifo "$1/manager-ready"
  DISPLAY=$TEST_DISPLAY XDG_CACHE_HOME=$1 READY=$1/manager-ready \
    openbox --sm-disable --startup "sh -c 'echo >\"\$READY\"'" >"$1/openbox.log" 2>&1 &
  display_processes+=($!)
  # Opened for writing too, a pipe does not wait for a writer, so the time limit holds.
  read -r -t 120 <>"$1/manager-ready" || { cat "$1/openbox.log" >&2 && return 1; }
}

stop_display() {
  [ ${#display_processes[@]} = 0 ] || kill "${display_processes[@]}" 2>/dev/null
  wait
}
