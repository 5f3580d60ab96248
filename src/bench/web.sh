#!/usr/bin/env bash
# web.sh BUILD_FOLDER: the page's benchmarks, with a display for the native window beside them.
set -eu

scratch=$(mktemp -d)
unset WAYLAND_DISPLAY
# shellcheck source=src/tests/display.sh
. src/tests/display.sh
trap 'stop_display; rm -rf "$scratch"' EXIT

start_display "$scratch" 1920x1080
DISPLAY=$TEST_DISPLAY node src/bench/web.mjs "$1"
