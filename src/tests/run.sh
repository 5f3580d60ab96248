#!/usr/bin/env bash
# run.sh BUILD_FOLDER [PATTERN [FILE...]]
# Runs the unit tests, then each function test_* in the files (system/*.sh if none is named),
# in a fresh folder of its own. With a pattern, only the tests whose names match it.
# A test that needs a tool which setup.sh excuses is skipped.
set -u

build=$(cd "$1" && pwd)
pattern=${2:-}
cd "$(dirname "$0")/../.." || exit
files=("${@:3}")
[ $# -gt 2 ] || files=(src/tests/system/*.sh)
export ROOT=$PWD HITSTEP=$build/hitstep
export LSAN_OPTIONS=suppressions=$ROOT/src/tests/leaks.supp:print_suppressions=0
# A sanitizer's report must not pass for the program's own status 1.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

scratch=$(mktemp -d)
# shellcheck source=src/tests/display.sh
. src/tests/display.sh
trap 'stop_display; rm -rf "$scratch"' EXIT

# In place of each missing command, one that notes that the test needed it.
stand_in_for_excused() {
  mkdir "$scratch/stand-ins"
  for tool in $EXCUSED; do
    [[ $tool != /* ]] || continue
    printf '#!/bin/sh\necho %s >"%s"\nexit 127\n' "$tool" "$SKIP_NOTE" >"$scratch/stand-ins/$tool"
    chmod +x "$scratch/stand-ins/$tool"
  done
  PATH=$PATH:$scratch/stand-ins
}

EXCUSED=$(sh src/tools/setup.sh excused test) || exit
export EXCUSED SKIP_NOTE=$scratch/skip
[ -z "$EXCUSED" ] || stand_in_for_excused
case " $EXCUSED " in
*' Xvfb '* | *' openbox '*) export TEST_DISPLAY= ;;
*) start_display "$scratch" ;;
esac
"$build/unit-tests" "*$pattern*" >"$scratch/unit.log" 2>&1 &
unit_tests=$!

passed=0 failed=0 skipped=0
for file in "${files[@]}"; do
  while read -r name; do
    mkdir "$scratch/$name"
    rm -f "$SKIP_NOTE"
    if (cd "$scratch/$name" && timeout 300 bash -c \
      "set -eEuo pipefail; . \"\$ROOT/src/tests/checks.sh\"; . \"\$ROOT/$file\"; $name") \
      </dev/null >"$scratch/log" 2>&1 && [ ! -e "$SKIP_NOTE" ]; then
      passed=$((passed + 1))
      echo "ok      $name"
    elif [ -e "$SKIP_NOTE" ]; then
      skipped=$((skipped + 1))
      echo "skipped $name: this system has no $(cat "$SKIP_NOTE")"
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
unit_passed=$(grep -c '^\[       OK \]' "$scratch/unit.log")
unit_failed=$(($(grep -c '^\[ RUN ' "$scratch/unit.log") - unit_passed))
# A crash or a leak fails the program without failing any one test.
[ $unit_status = 0 ] || [ "$unit_failed" -gt 0 ] || unit_failed=1

echo "$((passed + unit_passed)) passed, $((failed + unit_failed)) failed$([ $skipped = 0 ] || echo ", $skipped skipped")"
[ $((failed + unit_failed)) = 0 ] && [ $((passed + unit_passed)) -gt 0 ]
