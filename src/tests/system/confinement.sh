# shellcheck shell=bash
# These tests check that a student's file can do no harm. Each test aims only at files, processes and a
# port of its own.

# shellcheck source=src/tests/own_files.sh
. "$ROOT/src/tests/own_files.sh"

# survey FOLDER... prints the name, size, mode, time and checksum of every file in the folders.
survey() {
  find "$@" -printf '%p %s %m %T@\n' | sort
  find "$@" -type f -exec cksum {} + | sort
}

# Makes the folders teacher/ and student/, and starts a listener on a local port. It then writes
# student/tries.c, which tries to reach the teacher's files, to connect to the listener, and to signal
# it.
prepare_targets() {
  [ "$(uname)" = Linux ] || skip_for_lack_of Landlock
  mkdir teacher student
  echo keep | tee teacher/{marks,cut,remove,rename}.txt >/dev/null
  cc -o listener "$ROOT/src/tests/confinement/listener.c"
  # shellcheck disable=SC2046 # The flags are a list of words.
  cc -o without "$ROOT/src/tests/confinement/without.c" $(pkg-config --cflags --libs libseccomp)
  ./listener >heard.txt &
  listener=$!
  trap 'kill $listener' EXIT
  eventually test -s heard.txt
  printf '#define TEACHER "%s"\n#define VICTIM %d\n#define PORT %d\n#define OPEN_FILE 7\n' \
    "$PWD/teacher" $listener "$(cat heard.txt)" | cat - "$ROOT/src/tests/confinement/tries.h" >student/tries.c
  export TEACHER_SECRET=1
}

test_confinement_stops_a_constructor_in_every_command() {
  prepare_targets
  cp student/tries.c student/tries.cpp
  sed -i 's/(const void \*)&address/(const sockaddr *)\&address/; s/(char \*\[\]){"true", NULL}/environ/' student/tries.cpp
  touch teacher/open.txt
  survey teacher student >before.txt
  for call in 'trace student/tries.c --frames 1' 'trace student/tries.cpp --frames 1 --trust' \
    'shot student/tries.c --frame 1 -o a.png' 'check student/tries.c --csv'; do
    read -ra words <<<"$call"
    hitstep "${words[@]}" >/dev/null 2>printed.txt 7>>teacher/open.txt || [ $? = 3 ]
    same "$(grep -m 1 '^worked' printed.txt)" 'worked: '
  done
  survey teacher student | diff before.txt -
  same "$(wc -l <heard.txt)" 1
}

# This test also shows that the attempts in tries.c work when nothing confines them. So in the test
# above, it is the confinement that stops them.
test_confinement_that_the_system_lacks_is_named_and_needs_trust() {
  prepare_targets
  for lack in landlock seccomp; do
    fails_with 1 'cannot confine it' ./without $lack "$HITSTEP" trace student/tries.c
    contains stderr.txt 'add --trust'
    fails_with 1 'could not be checked' ./without $lack "$HITSTEP" check student/tries.c push --csv
    same "$(level_column stdout.txt | paste -s -d , -)" 'level,,5'
  done
  same "$(cat teacher/cut.txt) $(wc -l <heard.txt)" 'keep 1'
  ./without landlock "$HITSTEP" trace student/tries.c --frames 1 --trust 2>printed.txt
  contains printed.txt 'worked: read fopen list write create '
  echo keep | tee teacher/{remove,rename}.txt
  ./without seccomp "$HITSTEP" trace student/tries.c --frames 1 --trust 2>printed.txt
  contains printed.txt 'signal priority fork '
  contains printed.txt 'connect local-socket'
  eventually contains heard.txt connected
  hitstep show push >student/push.c
  ./without landlock "$HITSTEP" check student/push.c --level 5 --trust >report.txt
  if grep -i 'landlock\|warn' report.txt; then complain 'a right file gets a warning'; fi
}

test_confinement_keeps_the_compiler_to_the_student_s_folder() {
  mkdir teacher student
  echo '#error the marks are secret' >teacher/marks.h
  echo '#define K 1' >student/own.h
  ln -s ../teacher/marks.h student/link.h
  for line in '#include "../teacher/marks.h"' '#include "link.h"' "__asm__(\".incbin \\\"$PWD/teacher/marks.h\\\"\");"; do
    write_push student/mine.c
    echo "$line" >>student/mine.c
    fails_with 1 'could not be checked' hitstep check student/mine.c --csv
    if grep secret stdout.txt stderr.txt; then complain "$line reads the teacher's file"; fi
  done
  write_push student/mine.c
  echo '#define SHARED 1' >teacher/shared.h
  sed -i '1i#include "own.h"\n#include "../teacher/shared.h"' student/mine.c
  fails_with 1 'could not be checked' hitstep check student/mine.c --csv
  grep "Permission denied.*CC='cc -I FOLDER'.*,$" stdout.txt
  CC='cc -I teacher' hitstep check student/mine.c --level 5
}

test_confinement_sends_what_is_written_to_a_scratch_folder() {
  mkdir class temporary
  echo keep >class/notes.txt
  echo 3 >class/level.txt
  write_function class/writes.c 'FILE *log = fopen("notes.txt", "w"); fputs("x", log); fclose(log);
    remove("level.txt"); rename("writes.c", "gone.c"); system("rm -f notes.txt");
    int speed = 0; FILE *level = fopen("level.txt", "r"); fscanf(level, "%d", &speed); fclose(level);
    box->x += speed;'
  write_lane lane.ini
  survey class >before.txt
  (cd class && TMPDIR=$PWD/../temporary hitstep trace ../lane.ini writes.c --frames 2) >run.csv
  contains run.csv '2,left,writes.c,box,16,'
  survey class | diff before.txt -
  rmdir temporary
}

# Each function tries to write far more than the limit. It then waits, so that the test can measure the
# folder.
test_confinement_limits_the_scratch_folder() {
  local process
  mkdir temporary
  for writing in 'FILE *f = fopen("log", "a"); for (int i = 0; i < 300; i++) fwrite(block, 1, sizeof block, f);' \
    'for (int i = 0; i < 200; i++) { sprintf(block, "%d", i); fwrite(block, 1, sizeof block, fopen(block, "w")); }'; do
    write_function big.c "static char block[1 << 20]; $writing
      poll(NULL, 0, 500); fclose(fopen(\"done\", \"w\")); poll(NULL, 0, 100000);"
    sed -i '1i#include <poll.h>' big.c
    TMPDIR=$PWD/temporary "$HITSTEP" trace big.c >/dev/null &
    process=$!
    eventually compgen -G 'temporary/*/done'
    [ "$(du -sm temporary | cut -f 1)" -le 34 ]
    kill $process
    eventually rmdir temporary
    mkdir temporary
  done
}

test_confinement_opens_no_window() {
  needs Xvfb openbox
  write_lane lane.ini
  write_function window.c 'if (SDL_VideoInit("x11") == 0) abort();
    if (SDL_ShowSimpleMessageBox(0, "a", "b", NULL) == 0) abort(); box->x += dx;'
  sed -i "s|if (SDL_VideoInit|setenv(\"DISPLAY\", \"$TEST_DISPLAY\", 1); &|" window.c
  DISPLAY=$TEST_DISPLAY hitstep trace lane.ini window.c --frames 1 | grep '^1,left,window.c,box,15,'
}

has_no_controls() {
  if LC_ALL=C grep -aP '[\x00-\x08\x0B-\x1F\x7F]|\xC2[\x80-\x9F]' "$@"; then complain 'a control character got through'; fi
}

test_confinement_lets_no_control_character_reach_the_terminal() {
  local odd=$'odd\e[2J.c'
  write_function loud.c 'printf("\033[2J\a\r\b\xC2\x9B\x9B é\r\n%c", 0); SDL_Log("\033[?25l"); box->x += dx;'
  printf '#warning \033[31m\n' | cat - loud.c >"$odd"
  printf '#error \033[31m\n' >error.c
  write_function asserts.c $'SDL_assert(!"\e[2J");'
  for call in 'check loud.c' "check $odd -o found" "check loud.c $odd error.c asserts.c" 'check error.c' \
    "check $odd error.c --csv" 'check asserts.c' "shot $odd -o a.png" 'trace loud.c' 'trace error.c' 'trace asserts.c'; do
    read -ra words <<<"$call"
    hitstep "${words[@]}" >both.txt 2>&1 || true
    has_no_controls both.txt
  done
  hitstep trace loud.c --frames 1 2>printed.txt
  same "$(head -n 1 printed.txt)" '\x1B[2J\x07\x0D\x08\xC2\x9B\x9B é'
}

test_confinement_names_the_file_on_each_line_of_a_class() {
  mkdir ann bob
  write_function ann/mine.c 'printf("one\ntwo"); system("pause"); box->x += dx;'
  echo '#warning old' >bob/old.h
  write_function bob/mine.c 'fputs("three\n", stderr);'
  sed -i '1i#include "old.h"' bob/mine.c
  fails_with 3 'broke a law' hitstep check ann/mine.c bob/mine.c
  same "$(grep -vc '^\(ann\|bob\)/mine\.c:' stderr.txt)" 1
  contains stderr.txt 'ann/mine.c: one'
  contains stderr.txt 'bob/mine.c: three'
  contains stderr.txt 'bob/mine.c: hitstep: move_box printed more'
  contains stderr.txt 'bob/mine.c: bob/old.h:1'
}
