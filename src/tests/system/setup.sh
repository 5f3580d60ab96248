# shellcheck shell=bash
# These tests cover make setup and the test runner. Mock commands stand in for the systems that they run
# on.

# mock COMMAND SCRIPT writes bin/COMMAND, which runs that shell script.
mock() {
  printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
  chmod +x "bin/$1"
}

# system_with MANAGER fills bin/ with the commands of a system that has that package manager. The system
# has all the libraries, but no tool for pictures or windows. The manager fails to install pngcheck, and
# notes all else that it is asked for in installed.txt.
system_with() {
  mkdir bin
  for tool in sh bash env cat rm mkdir chmod mktemp dirname grep sed tr timeout sort head; do
    ln -s "$(command -v $tool)" bin/
  done
  mock id 'echo 0'
  mock cc 'cat >/dev/null'
  mock c++ true
  mock pkg-config 'echo 9.0'
  mock "$1" "case \"\$*\" in *pngcheck*) exit 1 ;; esac; echo \"\$*\" >>'$PWD/installed.txt'"
}

run_setup() {
  PATH=$PWD/bin CC=cc sh "$ROOT/src/tools/setup.sh" "$@"
}

# run_samples PATTERN [UNIT_TESTS_SCRIPT] runs a copy of the test runner on four sample tests, and leaves
# its output in run.txt. The script stands in for the program unit-tests.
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
  mock pkg-config 'case "$*" in --modversion*SDL2_ttf) echo 2.0.9 ;; *) echo 9.0 ;; esac'
  fails_with 1 'needs SDL2_ttf 2.0.18 or later, and this is 2.0.9' run_setup check
}

# The versions are those of Ubuntu 22.04.
test_setup_refuses_a_system_that_cannot_build_the_ports() {
  system_with apt-get
  mock emcc 'echo "emcc (Emscripten gcc/clang-like replacement + linker emulating GNU ld) 3.1.5 ()"'
  fails_with 1 'needs emcc 3.1.6 or later, and this is 3.1.5' run_setup install site
  mock emcc 'echo "emcc 3.1.69"'
  mock node 'echo v12.22.9'
  fails_with 1 'needs node 18.18 or later, and this is 12.22.9' run_setup install web
  mock pkg-config 'case "$*" in --modversion*SDL2_ttf) echo 2.0.18 ;; *) echo 9.0 ;; esac'
  run_setup check
  fails_with 1 'needs SDL2_ttf 2.20 or later' run_setup install windows
  mkdir 'My files'
  ln -s ../bin 'My files/bin'
  (cd 'My files' && fails_with 1 'a path with no space' run_setup install web)
  mv bin/apt-get bin/dnf
  fails_with 1 'on Debian 12 or 13' run_setup install web
  [ ! -e installed.txt ]
}

test_make_compiles_nothing_for_a_page_that_it_cannot_build() {
  mkdir bin
  mock emcc 'echo "emcc 2.0.12"'
  PATH=$PWD/bin:$PATH fails_with 2 'on Debian 12 or 13' env -u MAKEFLAGS -u MAKELEVEL make -C "$ROOT" BUILD="$PWD/built" web
  [ ! -e built ]
}

test_setup_installs_a_compiler() {
  system_with apt-get
  rm bin/cc
  run_setup install >setup.txt
  contains installed.txt 'gcc libc6-dev'
}

test_actionlint_comes_from_micromamba_or_is_said_to_be_skipped() {
  system_with apt-get
  actionlint_sh() { PATH=$PWD/bin sh "$ROOT/src/tools/actionlint.sh" "$1" "$PWD/tools"; }
  actionlint_sh install
  actionlint_sh run >lint.txt
  contains lint.txt 'SKIPPED actionlint'
  mock failing 'echo "a finding" >&2; exit 1'
  mock micromamba "mkdir -p tools/bin && cat bin/failing >tools/bin/actionlint && chmod +x tools/bin/actionlint"
  actionlint_sh install >setup.txt
  fails_with 1 'a finding' actionlint_sh run
}

test_a_release_takes_its_own_tag_and_can_be_made_again() {
  mkdir bin
  # shellcheck disable=SC2016 # The mock expands the variables.
  mock gh 'if [ "$2" = view ]; then [ -e gh.txt ]; else echo "$*" >>gh.txt; fi'
  release() { PATH=$PWD/bin:$PATH sh "$ROOT/src/ports/release.sh" "$1" 1.2.3 web.zip windows.zip; }
  fails_with 1 'needs TAG=v1.2.3' release v1.2.4
  release v1.2.3
  release v1.2.3
  same "$(sed 's/ --.* web/ web/' gh.txt)" $'release create v1.2.3 web.zip windows.zip\nrelease upload v1.2.3 web.zip windows.zip'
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
  # shellcheck disable=SC2016 # The mock expands the variable.
  run_samples unit_ 'case $1 in
    --list) printf "%s\n" unit_passes unit_leaks unit_exits ;;
    unit_passes) echo "[       OK ] $1" ;;
    unit_leaks) echo "[       OK ] $1" && echo "40 bytes leaked" && exit 99 ;;
    esac' && complain 'a failed test passed'
  contains run.txt 'ok      unit_passes'
  contains run.txt '40 bytes leaked'
  same "$(tail -n 1 run.txt)" '1 passed, 2 failed'
}

# The two unit tests talk through a pipe, so neither can end until the other has started.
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
