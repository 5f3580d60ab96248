#!/usr/bin/env bash
# Usage: with_display.sh COMMAND...
# This script runs the command on a virtual display of its own.
set -eu

scratch=$(mktemp -d)
unset WAYLAND_DISPLAY
# shellcheck source=src/tests/display.sh
. src/tests/display.sh
trap 'stop_display; rm -rf "$scratch"' EXIT

start_display "$scratch" 1920x1080
DISPLAY=$TEST_DISPLAY "$@"
