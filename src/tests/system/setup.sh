# shellcheck shell=bash
# make setup and the test runner, on systems that mocks stand for.

# mock COMMAND SCRIPT
mock() {
  printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
  chmod +x "bin/$1"
}

# system_with MANAGER: all libraries, and no tool for pictures or windows. The manager has no
# pngcheck, and notes what it installs.
system_with() {
  mkdir bin
  for tool in sh bash env cat rm mkdir chmod mktemp dirname grep sed tr timeout; do
    ln -s "$(command -v $tool)" bin/
  done
  mock id 'echo 0'
  mock cc 'cat >/dev/null'
  mock c++ true
  mock pkg-config true
  mock "$1" "case \"\$*\" in *pngcheck*) exit 1 ;; esac; echo \"\$*\" >>'$PWD/installed.txt'"
}

run_setup() {
  PATH=$PWD/bin CC=cc sh "$ROOT/src/tools/setup.sh" "$@"
}

# run_samples PATTERN [UNIT_TESTS_SCRIPT]: the runner, on a copy of it that has a few tests.
run_samples() {
  mkdir -p copy/src/tests/system copy/src/tools
  cp "$ROOT"/src/tests/*.sh copy/src/tests
  cp "$ROOT"/src/tools/{setup,cores}.sh copy/src/tools
  printf 'test_%s() { %s; }\n' good_plain true good_window open_window \
    good_picture 'pngcheck a.png || true' bad false >copy/src/tests/system/samples.sh
  mock unit-tests "${2:-true}"
  PATH=$PWD/bin CC=cc bash copy/src/tests/run.sh bin "$1" >run.txt
}

test_setup_with_homebrew_installs_what_it_can() {
  system_with brew
  run_setup install test >setup.txt
  contains installed.txt 'install gifsicle'
  contains setup.txt 'will be skipped: Xvfb'
  run_setup check test
  fails_with 1 'missing: Xvfb' run_setup check test bench
}

test_setup_with_apt_excuses_nothing() {
  system_with apt-get
  fails_with 1 'missing: Xvfb' run_setup install test
  contains installed.txt 'recommends gifsicle'
  same "$(run_setup excused test)" ''
}

test_setup_names_an_old_library() {
  system_with apt-get
  mock pkg-config 'case "$*" in --atleast*SDL2_ttf) exit 1 ;; --modversion*) echo 2.0.15 ;; esac'
  fails_with 1 'needs SDL2_ttf 2.0.18 or later, and this is 2.0.15' run_setup check
}

test_setup_wants_a_clang_that_links_libfuzzer() {
  system_with brew
  mock clang 'cat >/dev/null; case "$*" in *=fuzzer,*) exit 1 ;; esac'
  fails_with 1 'missing: libFuzzer' run_setup check fuzz
  mock clang 'cat >/dev/null'
  run_setup check fuzz
}

test_the_runner_skips_what_a_system_cannot_run() {
  system_with brew
  run_samples good
  contains run.txt 'skipped test_good_window: this system has no Xvfb'
  contains run.txt 'skipped test_good_picture: this system has no pngcheck'
  same "$(tail -n 1 run.txt)" '1 passed, 0 failed, 2 skipped'
  run_samples '' && complain 'a failed test passed'
  same "$(tail -n 1 run.txt)" '1 passed, 1 failed, 2 skipped'
}

test_the_runner_fails_a_run_of_no_tests() {
  system_with brew
  run_samples typo && complain 'a run of no tests passed'
  same "$(tail -n 1 run.txt)" '0 passed, 0 failed'
}

test_the_runner_fails_a_unit_test_that_leaks_or_stops_early() {
  system_with brew
  # shellcheck disable=SC2016 # the mock expands it
  run_samples unit_ 'case $1 in
    --list) printf "%s\n" unit_passes unit_leaks unit_exits ;;
    unit_passes) echo "[       OK ] $1" ;;
    unit_leaks) echo "[       OK ] $1" && echo "40 bytes leaked" && exit 99 ;;
    esac' && complain 'a failed test passed'
  contains run.txt 'ok      unit_passes'
  contains run.txt '40 bytes leaked'
  same "$(tail -n 1 run.txt)" '1 passed, 2 failed'
}

# Each of the two ends only once the other has started.
test_the_runner_runs_tests_side_by_side_and_each_once() {
  system_with brew
  mkfifo pipe
  WORKERS=2 run_samples unit_ "case \$1 in
    --list) printf '%s\\n' unit_writes unit_reads && exit ;;
    unit_writes) timeout 60 sh -c \"echo \$TMPDIR >'$PWD/pipe'\" ;;
    unit_reads) [ \"\$(timeout 60 cat '$PWD/pipe')\" != \"\$TMPDIR\" ] ;;
    esac && echo '[       OK ]'"
  same "$(grep -c '^ok ' run.txt)" 2
  same "$(tail -n 1 run.txt)" '2 passed, 0 failed'
}
