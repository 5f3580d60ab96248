# shellcheck shell=bash
# A virtual X display of our own, for the window's tests and benchmarks.

display_processes=()

# start_display FOLDER [WxH] sets TEST_DISPLAY. With a size, no window manager runs.
start_display() {
  Xvfb -displayfd 3 -screen 0 "${2:-1920x1080}x24" -nolisten tcp -noreset 3>"$1/display" \
    >"$1/xvfb.log" 2>&1 &
  display_processes+=($!)
  for _ in $(seq 400); do
    [ -s "$1/display" ] || sleep 0.05
  done
  TEST_DISPLAY=":$(cat "$1/display")"
  export TEST_DISPLAY
  [ $# = 1 ] || return 0
  # Focus and full screen need a window manager.
  DISPLAY=$TEST_DISPLAY XDG_CACHE_HOME=$1 openbox --sm-disable --startup "touch $1/managed" \
    >"$1/openbox.log" 2>&1 &
  display_processes+=($!)
  for _ in $(seq 400); do
    [ -e "$1/managed" ] || sleep 0.05
  done
}

stop_display() {
  [ ${#display_processes[@]} = 0 ] || kill "${display_processes[@]}" 2>/dev/null
  wait
}
