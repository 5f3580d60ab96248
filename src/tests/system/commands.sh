# shellcheck shell=bash
# These tests cover the command line: the commands' output, their messages and their exit statuses.

test_trace_prints_the_hit_and_ends_by_itself() {
  hitstep trace >run.csv
  contains run.csv '9,left,undo,player,112,63,0,0,wall,8,4,,,,,'
  contains run.csv '9,right,push,player,116,63,0,0,wall,8,0,,,,,'
  same "$(tail -n 1 run.csv | cut -d, -f1)" 10
}

test_notices_has_the_licence_of_the_fonts() {
  hitstep --notices | cmp - "$ROOT/assets/fonts/OFL.txt"
}

test_trace_has_the_length_asked_for() {
  same "$(hitstep trace bounce | tail -n 1 | cut -d, -f1)" 600
  same "$(hitstep trace --frames 30 | wc -l)" 63
  same "$(hitstep trace --frames=0 | wc -l)" 3
}

test_speed_applies_after_fps() {
  hitstep trace --fps 30 --frames 1 >slow.csv
  contains slow.csv '1,left,undo,player,40,63,24,0'
  hitstep trace --speed 5 --fps 30 --frames 1 >set.csv
  contains set.csv '1,left,undo,player,21,63,5,0'
}

test_trace_keeps_names_as_text() {
  printf '[body a, "b"]\nrect=0,0,5,5\nvelocity=9,0\n[walls]\n"=1+1" = 10,0,5,5\n' >names.ini
  hitstep trace names.ini >run.csv
  contains run.csv '1,left,undo,"a, ""b""",0,0,9,0,"'"'"'=1+1",4,5'
}

test_every_listed_scene_can_be_shown_and_read_back() {
  same "$(hitstep list | head -n 1 | cut -d' ' -f1)" thin-wall
  for name in $(hitstep list | cut -d' ' -f1); do
    hitstep show "$name" >copy.txt
    same "$(hitstep trace copy.txt | cksum)" "$(hitstep trace "$name" | cksum)"
  done
}

test_wrong_calls_exit_2() {
  fails_with 2 "did you mean '--speed'?" hitstep trace --sped 3
  fails_with 2 "did you mean 'trace'?" hitstep trcae
  fails_with 2 "did you mean 'push'?" hitstep trace --left psuh
  fails_with 2 'must be above 0' hitstep trace --speed 0
  fails_with 2 'needs a value' hitstep trace --speed
  fails_with 2 'given twice' hitstep trace --speed 3 --speed 4
  fails_with 2 '640x360' hitstep shot --size 10x10 -o a.png
  fails_with 2 'needs a file' hitstep shot
  fails_with 2 'not a picture format' hitstep shot -o a.bmp
  fails_with 2 'too many' hitstep trace thin-wall bounce
}

test_unusable_files_exit_1() {
  printf '[body a]\nrect = 1,1,5,5\nvelocty = 1,0\n' >lesson.ini
  fails_with 1 "lesson.ini:3: 'velocty' is not a key of [body]; did you mean 'velocity'?" \
    hitstep trace lesson.ini
  fails_with 1 "did you mean 'thin-wall'?" hitstep trace thinwall
  fails_with 1 'No such file' hitstep trace missing.ini
  fails_with 1 'a folder' hitstep trace .
  head -c 1048577 /dev/zero | tr '\0' ' ' >huge.ini
  fails_with 1 'limit of 1 MB' hitstep trace huge.ini
  mkfifo pipe.ini
  fails_with 1 'no body' hitstep trace pipe.ini
  fails_with 1 'cannot write missing/a.png' hitstep shot -o missing/a.png
}

test_window_without_a_display_points_to_shot() {
  fails_with 1 'hitstep shot' env -u XDG_RUNTIME_DIR "$HITSTEP"
}

test_shot_has_the_size_and_frame_asked_for() {
  hitstep shot -o default.png
  same "$(identify -format %wx%h default.png)" 1920x1080
  hitstep shot --frame 9 -o ninth.png
  same_pixels default.png ninth.png
  hitstep shot --size 640x360 --frame 50 -o small.png
  same "$(identify -format %wx%h small.png)" 640x360
}

test_characters_without_a_font_are_named() {
  hitstep shot --title "$(printf 'A \364\217\277\275')" -o a.png 2>stderr.txt
  contains stderr.txt 'U+10FFFD'
}

test_speeds_prints_each_outcome() {
  hitstep speeds --from 30 --to 48 --by 18 >speeds.csv
  same "$(cat speeds.csv)" 'speed,pane,method,outcome,frame,wall,depth,gap
30,left,undo,hit,4,wall,20,10
30,right,push,hit,4,wall,20,0
48,left,undo,tunneled,3,wall,,
48,right,push,tunneled,3,wall,,'
  hitstep speeds --from 0.1 --to 0.3 --by 0.1 >slow.csv
  contains slow.csv '0.1,left,undo,none,,,,'
  contains slow.csv '0.3,right,push,hit,334,wall,0.2,0'
  fails_with 2 'the limit is 10000' hitstep speeds --from 1 --to 1000 --by 0.01
  fails_with 2 'needs --to' hitstep speeds --from 1
  fails_with 2 'frame 9 has 3 steps' hitstep shot --phase 4 -o a.png
}
