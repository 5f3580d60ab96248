#!/bin/sh
# Usage: sdl3.sh FOLDER
# Installs the real SDL3, with which one test compares hitstep's header. Debian has it from version 13 on.
# Elsewhere this script puts conda-forge's build into FOLDER, if this machine has micromamba. Without
# either, that test is skipped.
set -eu

if PKG_CONFIG_PATH=$1/lib/pkgconfig pkg-config --exists sdl3; then
  exit 0
elif apt-cache show libsdl3-dev >/dev/null 2>&1; then
  sh "$(dirname "$0")/setup.sh" install sdl3
elif command -v micromamba >/dev/null; then
  echo "setup: installing SDL3 into $1"
  micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge sdl3
fi
