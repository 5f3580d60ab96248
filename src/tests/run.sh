#!/usr/bin/env bash
# run.sh BUILD_FOLDER [PATTERN]
# Runs the unit tests, then each function test_* in system/*.sh, in a fresh folder of its own.
# With a pattern, only the tests whose names match it.
set -u

build=$(cd "$1" && pwd)
pattern=${2:-}
cd "$(dirname "$0")/../.." || exit
export ROOT=$PWD HITSTEP=$build/hitstep
export LSAN_OPTIONS=suppressions=$ROOT/src/tests/leaks.supp:print_suppressions=0
# A sanitizer's report must not pass for the program's own status 1.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

scratch=$(mktemp -d)
# shellcheck source=src/tests/display.sh
. src/tests/display.sh
trap 'stop_display; rm -rf "$scratch"' EXIT

"$build/unit-tests" "*$pattern*" "$scratch/count" >"$scratch/unit.log" 2>&1 &
unit_tests=$!

passed=0 failed=0
start_display "$scratch"
for file in src/tests/system/*.sh; do
  while read -r name; do
    mkdir "$scratch/$name"
    if (cd "$scratch/$name" && timeout 300 bash -c \
      "set -eEuo pipefail; . \"\$ROOT/src/tests/checks.sh\"; . \"\$ROOT/$file\"; $name") \
      </dev/null >"$scratch/log" 2>&1; then
      passed=$((passed + 1))
      echo "ok      $name"
    else
      failed=$((failed + 1))
      echo "FAILED  $name"
      sed 's/^/        /' "$scratch/log"
    fi
  done < <(sed -n 's/^\(test_[a-z0-9_]*\)().*/\1/p' "$file" | grep -e "$pattern")
done

wait $unit_tests
unit_status=$?
grep -v -e '^hitstep: ' -e '^\[ RUN ' -e '^\[=====' -e '^\[  PASSED' "$scratch/unit.log"
unit_passed=0 unit_failed=0
[ ! -s "$scratch/count" ] || read -r unit_passed unit_failed <"$scratch/count"
# A crash or a leak fails the program without failing any one test.
[ $unit_status = 0 ] || [ "$unit_failed" -gt 0 ] || unit_failed=1

echo "$((passed + unit_passed)) passed, $((failed + unit_failed)) failed"
[ $((failed + unit_failed)) = 0 ]
