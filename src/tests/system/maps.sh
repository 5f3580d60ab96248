# shellcheck shell=bash
# These tests bring a teacher's own level of tiles to the commands and to the real window.

levels=$ROOT/src/tests/levels

# Prints the C array of own-map.c, as a teacher would copy it.
own_array() {
  sed -n '/^static const char/,/^};/p' "$levels/own-map.c"
}

# room_with SECTION prints a platformer that has the rows of own-map.c under that section.
room_with() {
  printf '[scene]\nsize = 640, 384\n[body hero]\nrect = 48, 320, 24, 32\ngravity = 1800 px/s^2\n[%s]\n' "$1"
  own_array | grep -o '[#.]\{20\}'
}

test_rows_under_walls_are_never_dropped_in_silence() {
  room_with walls >room.ini
  fails_with 1 '[map]' hitstep trace room.ini
  contains stderr.txt 'room.ini:7:'
  echo 'floor = 0, 352, 640, 32' >>room.ini
  hitstep trace room.ini >trace.csv 2>stderr.txt
  contains stderr.txt 'room.ini:7: warning'
  contains stderr.txt '[map]'
}

test_a_grid_opens_by_itself_with_its_tile_and_its_solid_kinds() {
  printf '1,1,1,1,1\r\n1,P,9,0,2\r\n1,1,1,1,1\r\n' >level.csv
  hitstep trace level.csv >trace.csv 2>stderr.txt
  contains stderr.txt "level.csv:2: warning: the map has the kinds '1', '9', '2'"
  contains trace.csv '1,left,undo,player,36,40,7,0,tile [1][2],3,4,'
  hitstep trace level.csv --tile 16 --solid 1-2 >trace.csv 2>stderr.txt
  same "$(cat stderr.txt)" ''
  contains trace.csv '9,left,undo,player,50,20,4,0,tile [1][4],2,2,'
  hitstep show level.csv --tile 16 --solid 1-2 >level.ini
  hitstep trace level.ini | cmp - trace.csv
  printf '#X#\n#.o\n' >level.txt
  hitstep show level.txt --solid '# X' >level.ini
  hitstep shot level.ini --size 640x360 -o level.png
  same "$(grep -a -A2 '^\[map\]' level.png | cut -c1-3 | paste -s -d ' ')" '[ma ### #..'
  fails_with 2 tile hitstep trace level.csv --tile 0
  fails_with 2 'only rows of tiles' hitstep trace level.ini --tile 16
}

test_a_picture_of_a_map_needs_neither_its_scene_nor_its_maps_file() {
  mkdir week
  own_array >week/level.txt
  printf '[scene]\nmap = level.txt\n' >week/room.ini
  printf '[slide]\nscene = room.ini\n[slide]\nscene = level.txt\n' >week/week.lecture
  hitstep trace week/room.ini >trace.csv
  hitstep deck week/week.lecture --size 640x360 -o deck/
  rm week/level.txt
  fails_with 1 'week/room.ini:2:' hitstep trace week/room.ini
  contains stderr.txt level.txt
  hitstep trace deck/slide-01.png | cmp - trace.csv
  hitstep trace deck/slide-02.png | cmp - trace.csv
}

test_a_map_has_every_kind_of_picture_and_a_worksheet() {
  local ending
  for ending in png svg pdf gif; do
    hitstep shot room --size 640x360 -o "room.$ending"
  done
  hitstep shot room --figure -o figure.svg
  hitstep worksheet room -o sheet.pdf
  pdftotext room.pdf room.txt
  contains room.txt 'hit tile [9][3]'
  pdftotext sheet.pdf sheet.txt
  contains sheet.txt 'Tile [7][8] is at x = 256, y = 224, w = 32, h = 32.'
}

test_the_files_of_tiled_and_ldtk_say_how_to_export_a_layer() {
  fails_with 1 "Tiled's own format" hitstep trace "$levels/room.tmx"
  contains stderr.txt '“Export As…” and CSV'
  printf '{ "compressionlevel":-1,\n "layers":[{"data":[1, 1, 0, 1]}],\n "tilewidth":16}\n' >room.tmj
  fails_with 1 "Tiled's own format" hitstep trace room.tmj
  printf '[scene]\nmap = %s\n' "$levels/room.ldtk" >room.ini
  fails_with 1 "LDtk's own format" hitstep trace room.ini
  contains stderr.txt 'Super simple export'
}

test_a_function_with_its_own_map_is_judged_in_that_map() {
  room_with map >room.ini
  own_array >bare.txt
  fails_with 3 'breaks a law' hitstep check "$levels/own-map.c" --in bare.txt
  same "$(grep '^  Hint: ' stdout.txt | grep -vc 'Does touching count' || true)" 0
  fails_with 3 'breaks a law' hitstep check "$levels/own-map.c" --in room.ini
  contains stdout.txt 'Does touching count as an overlap'
  sed 's/box->x + box->w/& - 1/; s/bottom = box->y + box->h/& - 1/' "$levels/own-map.c" >mended.c
  sed -i 's/^gravity.*/gravity = 1\non_hit = stop/' room.ini
  hitstep check mended.c --in room.ini >stdout.txt
  contains stdout.txt 'All five laws hold'
  sed 's/^#..###/#...##/' room.ini >fewer.ini
  fails_with 3 'breaks a law' hitstep check mended.c --in fewer.ini
  contains stdout.txt 'with a wall where this scene has none'
  sed 's/^#..###\./#..####/' room.ini >more.ini
  fails_with 3 'breaks a law' hitstep check mended.c --in more.ini
  contains stdout.txt "not by 'tile [8][6]'"
}

test_a_mistake_is_found_in_the_largest_map() {
  awk 'BEGIN { for (row = 0; row < 200; row++) { line = ""
    for (column = 0; column < 200; column++) line = line ((int(row / 2) + int(column / 4)) % 2 ? "#" : ".")
    print line } }' >large.txt
  hitstep show push >push.c
  hitstep check push.c --in large.txt >stdout.txt
  contains stdout.txt 'All five laws hold'
  sed 's/i < wall_count/i < wall_count \&\& i < 10000/' push.c >half.c
  fails_with 3 'breaks a law' hitstep check half.c --in large.txt
  contains stdout.txt 'never end inside a wall'
  fails_with 3 'breaks a law' hitstep check "$ROOT/src/tests/students/wrong-free-latch.c" --in large.txt
  fails_with 3 'breaks a law' hitstep check "$ROOT/src/tests/students/wrong-runs-log.c" --in large.txt
  # This function is right only if it gets all the walls, which a brief call leaves out.
  head -n 12 large.txt >strip.txt
  sed 's/^void move_box.*/& if (wall_count < 1200) box->x += 99;/' push.c >needs-all.c
  hitstep check needs-all.c --in strip.txt >stdout.txt
  contains stdout.txt 'All five laws hold'
  echo '#' >>large.txt
  fails_with 1 20000 hitstep trace large.txt
}

# shows_row ROW checks that the window's scene has a map with that row.
shows_row() {
  take_screenshot && grep -aqxF "$1" pressed.png
}

test_the_window_sets_a_tile_by_a_double_click_and_follows_the_maps_file() {
  printf '#######\n#P....#\n#######\n' >level.txt
  printf '[scene]\nmap = level.txt\n' >room.ini
  open_window room.ini --frame 0 --size 1280x720
  shows 'frame 0'
  point_at 325 310
  xdotool click --repeat 2 --delay 60 1
  press ctrl+s
  eventually contains room-2.ini '#..#..#'
  press Delete
  printf '#######\n#P..#.#\n#######\n' >level.txt
  eventually shows_row '#...#.#'
  close_window
}

test_maps_of_format_4_still_open() {
  local sample=$ROOT/src/tests/formats/format-4-map name
  for name in "$sample.ini" "$sample.png" "$(cat "$sample.link")"; do
    hitstep trace "$name" --frames 30 >trace.csv
    contains trace.csv '8,left,undo,hero,54,27,5,0,tile [2][4],4,1,'
  done
}
