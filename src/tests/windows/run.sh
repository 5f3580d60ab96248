#!/usr/bin/env bash
# run.sh BUILD_FOLDER [PATTERN]: the unit tests and wine.sh, in a Wine prefix of their own.
set -eu

build=$(cd "$1" && pwd)
cd "$(dirname "$0")/../../.."
wine=$build/windows/wine
export NATIVE=$build/hitstep EXE=$build/windows/hitstep.exe
export WINEPREFIX=$wine/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
# No offers to download .NET or a browser, and no entries in the user's menus.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset DISPLAY WAYLAND_DISPLAY

# The common runner finds these where it expects the programs.
mkdir -p "$WINEPREFIX"
for program in hitstep unit-tests; do
  cat >"$wine/$program" <<SCRIPT
#!/bin/sh
DISPLAY=\$TEST_DISPLAY exec wine "$build/windows/$program.exe" "\$@"
SCRIPT
  chmod +x "$wine/$program"
done

trap 'wineserver --kill || true' EXIT
if [ ! -e "$wine/ready" ]; then
  wine wineboot --init >"$wine/boot.log" 2>&1 || { cat "$wine/boot.log" && exit 1; }
  wineserver --wait
  # Wine links Pictures and the like to the user's real folders.
  find "$WINEPREFIX/drive_c/users" -type l -exec sh -c 'rm "$1" && mkdir "$1"' sh {} \;
  touch "$wine/ready"
fi
wineserver --persistent
bash src/tests/run.sh "$wine" "${2:-}" src/tests/windows/wine.sh
