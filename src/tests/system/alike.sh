# shellcheck shell=bash
# These tests check that a student's file gets the same verdict, whichever compiler builds it and however
# slow the machine is. web/judges.mjs gives the same files to the page.

# shellcheck source=src/tests/own_files.sh
. "$ROOT/src/tests/own_files.sh"

# Writes a file for each case of alike.txt, and a line for each into cases.txt.
write_cases() {
  awk '/^--$/ { in_front = 1; next }
       /^== / { close(file); file = $2; in_front = 0; printf "%s", front >file
                print substr($0, 4) >"cases.txt"; next }
       in_front { front = front $0 "\n" }
       file { print >file }' "$ROOT/src/tests/students/alike.txt"
}

# check_cases PATTERN checks each case whose file's name matches the pattern. A case whose level has a
# question mark, such as "6?", may also get no level.
check_cases() {
  local name level words count=0
  write_cases
  while read -r name level words; do
    [[ $name =~ $1 ]] || continue
    hitstep check "$name" --csv >row.csv 2>/dev/null || true
    if [[ $level = *'?' ]] && [ -z "$(levels_in row.csv)" ]; then
      grep 'gets no level here\|too deep for this system' row.csv
    else
      same "$name $(levels_in row.csv)" "$name ${level%'?'}"
      contains row.csv "$words"
    fi
    count=$((count + 1))
  done <cases.txt
  [ $count -gt 10 ]
}

test_alike_c_with_the_usual_compiler() {
  check_cases '\.c$'
}

test_alike_c_with_clang() {
  needs clang
  CC=clang check_cases '\.c$'
}

test_alike_cpp_with_the_usual_compiler() {
  check_cases '\.cpp$'
}

test_alike_cpp_with_clang() {
  needs clang
  CXX=clang++ check_cases '\.cpp$'
}

test_alike_a_mistake_that_every_compiler_refuses_is_level_0() {
  write_function typo.c 'box->x += dz;'
  write_function semicolon.c 'box->x += dx'
  write_function typo.cpp 'std::vector<int> all = dz;'
  fails_with 1 '3 of 3 could not be checked' hitstep check typo.c semicolon.c typo.cpp --csv
  same "$(levels_in stdout.txt)" '0 0 0'
}

test_alike_only_a_constructor_that_fails_is_the_file_s_fault() {
  for name in crashes loops right; do
    write_push $name.c
  done
  echo '__attribute__((constructor)) static void start(void) { abort(); }' >>crashes.c
  echo '__attribute__((constructor)) static void start(void) { for (;;) {} }' >>loops.c
  fails_with 1 '2 of 2 could not be checked' hitstep check crashes.c loops.c --csv
  same "$(grep -c 'before move_box was called.*,0,$' stdout.txt)" 2
  mkdir own
  cc -shared -o own/libown.so -x c /dev/null
  export CC="cc -Wl,--no-as-needed -L own -lown"
  fails_with 1 'could not be checked' hitstep check right.c --csv
  grep 'could not be loaded.*LD_LIBRARY_PATH.*,$' stdout.txt
  LD_LIBRARY_PATH=$PWD/own hitstep check right.c --level 5
}

# write_creeper FILE LENGTH writes a right function that splits its move into parts of at most that many
# px.
write_creeper() {
  write_function "$1" "for (int axis = 0; axis < 2; axis++) {
    float *place = axis ? &box->y : &box->x, start = *place, move = axis ? dy : dx;
    for (int i = 1, count = 1 + fabsf(move) / $2; i <= count; i++) {
      const float before = *place;
      *place = start + move * i / count;
      if (hit(box)) { *place = before; break; }
    }
  }"
}

test_alike_a_slow_function_that_is_right_has_its_level() {
  write_creeper slow.c 0.002f
  hitstep check slow.c --level 6
}

test_alike_a_function_too_slow_to_judge_gets_no_level_and_never_a_low_one() {
  write_creeper slower.c 0.00005f
  fails_with 1 'could not be checked' hitstep check slower.c --level 6
  same "$(head -n 1 stdout.txt)" 'No level.'
  contains stdout.txt 'too slow to be checked'
}

# The check and its host are stopped for nine tenths of the time, as they might be on a machine with many
# users.
test_alike_a_busy_machine_gives_the_same_report() {
  local process groups
  hitstep show substep | sed 's/^  dx \/= n;/  n *= 5;\n&/' >slow.c
  sed 's/^  dx \/= n;/  while (dx == 120 \&\& dy == -120) box->x += 0;\n&/' slow.c >loops.c
  fails_with 3 'broke a law' hitstep check slow.c loops.c --csv
  same "$(levels_in stdout.txt)" '6 4'
  "$HITSTEP" check slow.c loops.c --csv >busy.txt &
  process=$!
  until has_ended $process; do
    read -ra groups < <(ps -o pid= --ppid $process | sed 's/^ */-/' | xargs)
    kill -STOP -- $process "${groups[@]}" 2>/dev/null || true
    sleep 0.09
    kill -CONT -- $process "${groups[@]}" 2>/dev/null || true
    sleep 0.01
  done
  diff stdout.txt busy.txt
}

test_alike_the_clock_is_a_last_guard_that_gives_no_level() {
  write_slow_function stuck.c 1000000 'box->x += dx;'
  hitstep show push | sed 's/^  const SDL_FRect \*wall;/& poll(NULL, 0, 20);/; 1i#include <poll.h>' >waits.c
  fails_with 1 '2 of 2 could not be checked' hitstep check stuck.c waits.c --level 1 --csv
  grep '^stuck.c,.*gave no answer for 30 seconds.*,$' stdout.txt
  grep '^waits.c,.*stopped after [0-9]* seconds.*,$' stdout.txt
}

# The test mounts a small disk of its own, which only its own processes see.
test_alike_a_full_disk_is_named_and_gives_no_level() {
  local size
  unshare -Urm true || skip_for_lack_of 'user namespaces'
  write_push mine.c
  mkdir small
  for size in 4 32 48 64 80 96 112 128 160 4096; do
    # shellcheck disable=SC2016 # The inner shell expands the variables.
    unshare -Urm sh -c 'mount -t tmpfs -o size="$1"k none small && TMPDIR=$PWD/small "$2" check mine.c --csv' \
      sh $size "$HITSTEP" >row.csv || true
    [ "$(levels_in row.csv)" = 5 ] || grep "$PWD/small is full.*,$" row.csv || complain "$size KB: $(cat row.csv)"
    levels_in row.csv >>levels.txt
  done
  same "$(sed -n '1p;$p' levels.txt | paste -s -d , -)" ,5
}
