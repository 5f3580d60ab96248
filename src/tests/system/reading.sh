# shellcheck shell=bash
# These tests cover files and commands that could be misread. hitstep must read each as it was meant, or
# say why it does not.

# changed_scene SED_SCRIPT writes mine.ini, which is the built-in scene thin-wall as the script changes
# it.
changed_scene() {
  hitstep show thin-wall | LC_ALL=C sed "$1" >mine.ini
}

reads_like_thin_wall() {
  changed_scene "$1"
  hitstep trace mine.ini >mine.csv 2>stderr.txt
  hitstep trace thin-wall | cmp - mine.csv
  same "$(cat stderr.txt)" ''
}

# warns SED_SCRIPT PATTERN WORDS checks that the changed scene opens with a warning that starts with
# those words. The warning must name the first line that matches the pattern.
warns() {
  changed_scene "$1"
  hitstep trace mine.ini >mine.csv 2>stderr.txt
  contains stderr.txt "mine.ini:$(grep -an -m1 "$2" mine.ini | cut -d: -f1): warning: $3"
}

# refuses SED_SCRIPT WORDS checks that the changed scene is refused, with a message that has those words.
refuses() {
  changed_scene "$1"
  if hitstep trace mine.ini >mine.csv 2>stderr.txt; then
    return 1
  fi
  contains stderr.txt "$2"
}

test_comments_as_c_writes_them_are_comments() {
  reads_like_thin_wall 's|^\[walls\]|&\n// old = 100, 20, 10, 110|'
  reads_like_thin_wall 's|^\[walls\]|& // all\n  /* old = 100, 20, 10, 110 */|'
  reads_like_thin_wall 's|^\[walls\]|&\n/*\nold = 100, 20, 10, 110\n\n[x] # */|'
  reads_like_thin_wall 's|^velocity.*|velocity = 12 /* #1 */, 0;// was 9|'
  reads_like_thin_wall 's|^wall = .*|& /* and\nold = 100, 20, 10, 110 */|'
  reads_like_thin_wall 's|^title.*|title = See https://example.org/*|; s|^wall = .*|& ; 2 m high|'
}

test_a_name_like_a_c_comment_is_kept_in_quotes_and_in_a_picture() {
  changed_scene 's|^wall =|"// wall" =|'
  hitstep shot mine.ini --size 640x360 -o mine.png
  hitstep trace mine.png >mine.csv
  contains mine.csv ',// wall,8,4,'
}

test_an_ambiguous_file_opens_with_a_warning() {
  warns 's|^velocity.*|velocity = 12,5 ; 0,5|' '^velocity' "' ; 0,5' is a comment"
  warns 's|^edges.*|&\nlag = 3: 0.25 ; 5: 100 ms|' '^lag' "' ; 5: 100 ms' is a comment"
  warns 's|^on_hit.*|on_hit = keep ; stop|' '^on_hit' "' ; stop' is a comment"
  warns 's|^wall = .*|&\nCamera = 3, 12, 20, 30|' '^Camera' "under [walls], 'Camera' is a wall"
  warns 's|^title.*|title = \xD2\xEE\xED\xEA\xE0\xFF|' '^title' 'this line is not UTF-8'
  warns 's|^wall = .*|&\n# caf\xE9|' '^# caf' 'this line is not UTF-8, so the file is read as Windows-1252'
  warns 's|^title.*|& // old|' '^title' 'what looks like a C comment is part of the title'
  warns 's|^\[walls\]|&\n/* old = 1, 2, 3, 4|' 'old =' "this '/*' has no '*/'"
}

test_a_semicolon_that_parts_two_things_is_warned_of_whatever_follows() {
  warns 's|^velocity.*|velocity = 12,5 ; 0,5 # fast|' '^velocity' "' ; 0,5 # fast' is a comment"
  warns 's|^velocity.*|velocity = 12,5 ; 0,5 // fast|' '^velocity' "' ; 0,5 // fast' is a comment"
  warns 's|^edges.*|&\nlag = 3: 0.25 ; 5: 0.1 ; two spikes|' '^lag' "' ; 5: 0.1 ; two spikes' is a comment"
  warns 's|^edges.*|&\nfps = 60 ; max_dt = 0.05|' '^fps' "' ; max_dt = 0.05' is a comment, so it is left out; give each key"
  warns 's|^wall = .*|& ; b = 50,20,10,110|' '^wall' "' ; b = 50,20,10,110' is a comment"
  reads_like_thin_wall 's|^rect = .*|& ; x = 16, so it starts on the left|'
  reads_like_thin_wall 's|^title.*|& ; the first scene|'
}

test_a_comment_of_another_language_is_warned_of() {
  local mark
  for mark in -- % REM ＃ /; do
    warns "s|^wall = .*|&\n$mark old = 100, 20, 10, 110|" 'old =' "'$mark old' is a wall; start a comment with '#'"
  done
  warns 's|^wall = .*|&\n#if 0\nold = 100, 20, 10, 110\n#endif|' '^#if' "'#if 0' is only a comment"
  warns 's|^wall = .*|&\nspeed = 3, 12, 20, 30|' '^speed =' "under [walls], 'speed' is a wall"
}

test_a_mark_for_thousands_is_warned_of() {
  warns 's|^velocity.*|velocity = 1 200 px/s|' '^velocity' 'a point or a space does not mark thousands'
  warns 's|^velocity.*|&\ngravity = 1.800 px/s^2|' '^gravity' 'a point or a space does not mark thousands'
  reads_like_thin_wall 's|^velocity.*|velocity = 720.000 0 px/s|'
}

test_text_that_a_comment_cuts_short_is_warned_of() {
  warns 's|^caption.*|caption = x += dx ; y += dy|' '^caption' "' ; y += dy' is a comment"
  printf '[slide]\ntitle = T\ntext = Count the # of walls\ntext = "Whole # line" # a note\n' >mine.lecture
  fails_with 0 "mine.lecture:3: warning: ' # of walls' is a comment" hitstep show mine.lecture
  same "$(grep -c warning stderr.txt)" 1
}

test_a_file_in_no_known_encoding_is_refused_at_its_stray_byte() {
  printf '[scene]\ntitle = Тонкая стена\n[body]\nrect = 1, 2, 3, 4\n# caf\351\n' >mine.ini
  fails_with 1 'mine.ini:5: this line is not UTF-8, and the file is not Windows-1252' hitstep trace mine.ini
}

test_a_slip_in_a_call_is_named() {
  fails_with 2 "'—speed' starts with a long dash" hitstep trace —speed 48
  fails_with 2 "the value of --velocity ends at 'player:3,'" hitstep trace --velocity player:3, 4
  fails_with 2 "-o needs a name before '--theme'" hitstep deck collisions -o --theme
  fails_with 2 'did not replace the ~' hitstep deck collisions --output=~/slides/
  printf '[slide]\nscene = thin-wall\nwall = 140, 20, 60, 110\n' >mine.lecture
  fails_with 1 "write 'rect = wall: x, y, w, h'" hitstep deck mine.lecture -o mine.pdf
  printf '[slide]\nscene = thin-wall\ncamra = 0, 0, 100, 100\n' >mine.lecture
  fails_with 1 "did you mean 'camera'?" hitstep deck mine.lecture -o mine.pdf
}

test_a_deck_spares_a_scene_that_every_slide_overrides() {
  mkdir pages
  hitstep shot --size 640x360 -o pages/slide-01.png
  cp pages/slide-01.png before.png
  printf '[lecture]\nscene = pages/slide-01.png\n[slide]\nscene = corner\n' >mine.lecture
  fails_with 1 slide-01.png hitstep deck mine.lecture -o pages/
  cmp before.png pages/slide-01.png
}

test_show_warns_as_the_other_commands_do() {
  changed_scene 's|^velocity.*|velocity = 12, 0 ; 3|'
  fails_with 0 "warning: ' ; 3' is a comment" hitstep show mine.ini
  cmp stdout.txt mine.ini
}

test_a_lecture_warns_once_of_a_scene_that_it_uses_twice() {
  changed_scene 's|^velocity.*|velocity = 12, 0 ; 3|'
  printf '[slide]\nscene = mine.ini\n[slide]\nscene = mine.ini\nhide = trail ; heading\n' >mine.lecture
  hitstep deck mine.lecture -o mine.pdf 2>stderr.txt
  same "$(grep -c warning stderr.txt)" 2
  contains stderr.txt 'mine.lecture:5: warning:'
}

test_numbers_with_names_or_types_are_shown_the_wanted_form() {
  refuses 's|^wall = .*|wall: x=140 y=20 w=10 h=110|' 'takes only the numbers x, y, w, h, with no names'
  refuses 's|^rect = .*|rect = {.x = 16, .y = 63, .w = 24, .h = 24}|' 'only the numbers x, y, w, h'
  refuses 's|^rect = .*|SDL_FRect ball = {16, 63, 24, 24};|' "'rect = x, y, w, h'"
  refuses 's|^velocity = |ball.velocity = |' "write the key alone: 'velocity = ...'"
}

test_help_after_a_command_lists_its_own_options() {
  hitstep shot thin-wall --speed 3 --help >shot.txt
  contains shot.txt '--output FILE'
  same "$(grep -c -e --paper -e 'hitstep trace' shot.txt || true)" 0
  hitstep help worksheet >worksheet.txt
  contains worksheet.txt '--paper'
}

test_keys_with_a_modifier_are_not_ours_and_the_keypads_arrows_are() {
  open_window thin-wall --frame 3
  press ctrl+1 alt+1 super+s
  # 85 is the key code of the keypad's Right. If the key were given by name, xdotool would add Num Lock.
  press 85
  eventually title_has 'speed 12, frame 4'
  same "$(find . -name '*.ini' | wc -l)" 0
  close_window
}
