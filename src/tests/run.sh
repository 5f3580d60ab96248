#!/usr/bin/env bash
# Usage: run.sh BUILD_FOLDER [PATTERN [FILE...]]
# This script runs the unit tests, and each function test_* in the files. If no file is named, it takes
# system/*.sh. Each function runs in a fresh folder of its own. With a pattern, only the tests whose
# names match it run. WORKERS says how many tests run at a time. A test is skipped if it needs a tool
# that is excused, which means that the tool is missing and setup.sh allows that.
set -u

build=$(cd "$1" && pwd)
pattern=${2:-}
cd "$(dirname "$0")/../.." || exit
files=("${@:3}")
[ $# -gt 2 ] || files=(src/tests/system/*.sh)
# There are two workers for each core, since a test of the window spends much of its time waiting.
workers=${WORKERS:-$((2 * $(sh src/tools/cores.sh)))}
export ROOT=$PWD HITSTEP=$build/hitstep
export LSAN_OPTIONS=suppressions=$ROOT/src/tests/leaks.supp:print_suppressions=0
# A sanitizer exits with 99, so that its finding cannot be mistaken for the program's own status 1.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

# Only a test that hangs takes this many seconds.
TIME_LIMIT=300

# shellcheck source=src/tests/display.sh
. src/tests/display.sh

# Puts a stand-in on the PATH for each excused command. A test that calls a stand-in is counted as
# skipped.
stand_in_for_excused() {
  mkdir "$scratch/stand-ins"
  for tool in $EXCUSED; do
    [[ $tool != /* ]] || continue
    # shellcheck disable=SC2016 # The stand-in expands the variable.
    printf '#!/bin/sh\necho %s >"$SKIP_NOTE"\nexit 127\n' "$tool" >"$scratch/stand-ins/$tool"
    chmod +x "$scratch/stand-ins/$tool"
  done
  PATH=$PATH:$scratch/stand-ins
}

# Prints "NAME FILE" for each test. A unit test has no file.
list_tests() {
  "$build/unit-tests" --list >"$scratch/units" || return
  grep -e "$pattern" "$scratch/units" | tr -d '\r'
  for file in "${files[@]}"; do
    sed -n 's/^\(test_[a-z0-9_]*\)().*/\1/p' "$file" | grep -e "$pattern" | sed "s|\$| $file|"
  done
}

# Runs a command under the time limit. The command runs in the background, so that a signal to this
# script takes effect at once.
within_time_limit() {
  timeout $TIME_LIMIT "$@" &
  wait $!
}

# run_unit_test FOLDER NAME succeeds if cmocka prints OK for the test. Status 0 is not enough, because a
# test could have called exit. A test that skips itself must have printed what the system lacks.
run_unit_test() {
  local lack
  within_time_limit "$build/unit-tests" "$2" || return
  lack=$(sed -n 's/^This system has no //p' "$1/log" | tr -d '\r')
  if [ -n "$lack" ] && grep -q '^\[  SKIPPED \]' "$1/log"; then
    echo "$lack" >"$SKIP_NOTE"
  else
    grep -q '^\[       OK \]' "$1/log"
  fi
}

# run_system_test FOLDER NAME FILE calls the file's function of that name in a new shell, in FOLDER/work.
run_system_test() {
  mkdir "$1/work"
  # shellcheck disable=SC2016 # The test's own shell expands the variables.
  within_time_limit bash -c 'set -eEuo pipefail; cd "$1"; . "$ROOT/src/tests/checks.sh"; . "$ROOT/$3"; "$2"' \
    test "$1/work" "$2" "$3"
}

# run_test FOLDER NAME FILE runs one test, and leaves the lines to print for it in FOLDER/result. FILE is
# empty for a unit test.
run_test() {
  local runner=run_unit_test status=0
  [ -z "$3" ] || runner=run_system_test
  export SKIP_NOTE=$1/skip
  $runner "$@" </dev/null >"$1/log" 2>&1 || status=$?
  if [ -e "$SKIP_NOTE" ]; then
    echo "skipped $2: this system has no $(cat "$SKIP_NOTE")"
  elif [ $status = 0 ]; then
    echo "ok      $2"
  else
    echo "FAILED  $2"
    if [ $status = 124 ]; then
      echo "        It did not end within $TIME_LIMIT seconds."
    elif [ ! -s "$1/log" ]; then
      echo "        It printed nothing, and ended with status $status."
    fi
    sed 's/^/        /' "$1/log"
  fi >"$1/result"
}

stop_background_jobs() {
  # shellcheck disable=SC2046 # The process IDs are a list of words.
  kill $(jobs -p) 2>/dev/null
  wait
}

# work NUMBER runs each test that no other worker has taken. Each worker has its own display and TMPDIR.
work() {
  local number=0 name file
  export WORKER=$1 TMPDIR=$scratch/worker-$1
  mkdir "$TMPDIR"
  trap stop_background_jobs EXIT
  case " $EXCUSED " in
  *' Xvfb '* | *' openbox '*) export TEST_DISPLAY= ;;
  *) start_display "$TMPDIR" || return ;;
  esac
  while read -r name file; do
    number=$((number + 1))
    # A worker takes a test by making its folder, which only one worker can do.
    mkdir "$scratch/test-$number" 2>/dev/null || continue
    run_test "$scratch/test-$number" "$name" "$file"
    # printf writes the lines, because when cat copies into a file, two workers can overwrite each
    # other's lines.
    printf '%s\n' "$(cat "$scratch/test-$number/result")"
  done <"$scratch/tests"
}

count_results() {
  cat "$scratch"/test-*/result 2>/dev/null | grep -c "^$1 "
}

scratch=$(mktemp -d)
trap 'stop_background_jobs; rm -rf "$scratch"' EXIT
EXCUSED=$(sh src/tools/setup.sh excused test) || exit
export EXCUSED
[ -z "$EXCUSED" ] || stand_in_for_excused
list_tests >"$scratch/tests" || exit
total=$(grep -c '' "$scratch/tests")

for ((worker = 1; worker <= workers && worker <= total; worker++)); do
  work $worker &
done
wait

# A test that left no result counts as failed.
passed=$(count_results ok) skipped=$(count_results skipped)
failed=$((total - passed - skipped))
echo "$passed passed, $failed failed$([ "$skipped" = 0 ] || echo ", $skipped skipped")"
[ $failed = 0 ] && [ "$passed" -gt 0 ]
