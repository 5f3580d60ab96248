#!/usr/bin/env bash
# Usage: run.sh BUILD_FOLDER [PATTERN]
# This script runs the unit tests and the tests in wine.sh under Wine. A Wine prefix can use only one
# display, so each worker gets its own prefix.
#
# Wine needs its preloader, which Debian packs separately and setup.sh installs. Without it, Linux now and
# then puts the heap on an address that Wine must have, and Wine exits before the program starts.
set -eu

build=$(cd "$1" && pwd)
cd "$(dirname "$0")/../../.."
wine=$build/windows/wine
export NATIVE=$build/hitstep EXE=$build/windows/hitstep.exe
export WINEDEBUG=-all LC_ALL=C.UTF-8
# This keeps Wine from offering to download .NET or a browser, and from adding entries to the user's
# menus.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset DISPLAY WAYLAND_DISPLAY
export WORKERS=${WORKERS:-$(sh src/tools/cores.sh)}
# A worker's prefix is $PREFIXES/$WORKER. Each is a copy of prefix number 0.
export PREFIXES=$wine/prefixes
# Debian's Wine finds its server through TMPDIR, and version 10 crashes if that variable is set.
unset TMPDIR

# in_prefix NUMBER COMMAND... runs the command in the Wine prefix of that number.
in_prefix() {
  WINEPREFIX=$PREFIXES/$1 "${@:2}"
}

stop_servers() {
  for number in $(seq 0 "$WORKERS"); do in_prefix "$number" wineserver --kill || true; done
  # In each prefix, the file `wineserver` names the folder that the server made in /tmp.
  grep -hso '^wine-[[:alnum:]]*' "$PREFIXES"/*/wineserver | xargs -I {} rm -rf /tmp/{}
  rm -f "$PREFIXES"/*/wineserver
}

make_first_prefix() {
  mkdir -p "$PREFIXES/0"
  in_prefix 0 wine wineboot --init >"$wine/boot.log" 2>&1 || { cat "$wine/boot.log" && exit 1; }
  in_prefix 0 wineserver --wait
  # Wine links Pictures and the like to the user's real folders, so each link is replaced with an empty
  # folder.
  find "$PREFIXES/0/drive_c/users" -type l -exec sh -c 'rm "$1" && mkdir "$1"' sh {} \;
  touch "$PREFIXES/ready"
}

# copy_prefix NUMBER makes a worker's prefix. The 700 MB of drive C are shared through hard links. The
# registry is copied, because Wine writes to it.
copy_prefix() {
  rm -rf "${PREFIXES:?}/$1"
  mkdir "$PREFIXES/$1"
  cp -al "$PREFIXES/0/drive_c" "$PREFIXES/$1"
  cp -a "$PREFIXES"/0/{*.reg,.update-timestamp,dosdevices} "$PREFIXES/$1"
}

# write_wrapper NAME writes a script that runs NAME.exe in the worker's prefix. src/tests/run.sh finds
# the script where it expects the program.
write_wrapper() {
  cat >"$wine/$1" <<SCRIPT
#!/bin/sh
export WINEPREFIX="\$PREFIXES/\${WORKER:-0}" DISPLAY="\$TEST_DISPLAY"
unset TMPDIR
exec wine "$build/windows/$1.exe" "\$@"
SCRIPT
  chmod +x "$wine/$1"
}

trap stop_servers EXIT
[ -e "$PREFIXES/ready" ] || make_first_prefix
for worker in $(seq "$WORKERS"); do
  copy_prefix "$worker"
  in_prefix "$worker" wineserver --persistent
done
write_wrapper hitstep
write_wrapper unit-tests
bash src/tests/run.sh "$wine" "${2:-}" src/tests/windows/wine.sh
