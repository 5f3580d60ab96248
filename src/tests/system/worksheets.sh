# shellcheck shell=bash
# These tests cover the worksheets that hitstep prints for a class, and their answer keys.

pages_in() {
  pdfinfo "$1" | awk '/^Pages:/ { print $2 }'
}

# page_text FILE PAGE prints the text of that PDF page, on one line.
page_text() {
  pdftotext -layout -f "$2" -l "$2" "$1" - | tr -s ' \n' ' '
}

# speed_on FILE PAGE prints the x velocity that the sheet on that PDF page gives.
speed_on() {
  page_text "$1" "$2" | sed -E 's/.*Its velocity is \(([0-9.]+),.*/\1/'
}

# rows_on FILE PAGE prints the rows of both tables on that PDF page.
rows_on() {
  pdftotext -layout -f "$2" -l "$2" "$1" - | tr -s ' ' | sed 's/^ //' | grep -E '^[0-9]+ (\(|[xy] =)'
}

# frames_of ARGUMENT... makes a worksheet from the arguments, and prints the frames that it asks about.
frames_of() {
  hitstep worksheet "$@" -o frames.pdf 2>stderr.txt
  rows_on frames.pdf 2 | head -n 4 | cut -d ' ' -f 1 | xargs
}

# by_pencil FILE works through a worksheet as a student would, from the words on its first PDF page
# alone. For each row, it prints the frame and the box's position. The rows of undo come before those of
# push.
by_pencil() {
  page_text "$1" 1 | sed 's/\. /\n/g' | awk '
    function round(value) { return sprintf("%.2f", value + 1e-7) + 0 }
    function add_wall(x, y, w, h) {
      walls++; low[walls, 0] = x; low[walls, 1] = y; high[walls, 0] = x + w; high[walls, 1] = y + h
    }
    function meets(wall, axis) {
      return round(at[axis] + size[axis] - low[wall, axis]) > 0 && round(high[wall, axis] - at[axis]) > 0
    }
    function move(axis, dt,   old, wall) {
      old = at[axis]; at[axis] += v[axis] * dt
      for (wall = 1; wall <= walls && v[axis] != 0; wall++) if (meets(wall, 0) && meets(wall, 1)) {
        at[axis] = !pushes ? old : v[axis] > 0 ? low[wall, axis] - size[axis] : high[wall, axis]
        v[axis] *= on_hit[axis]
      }
    }
    function effect(words) { return words ~ /leaves/ ? 1 : words ~ /reverses/ ? -1 : 0 }
    { line = $0; gsub(/[^-0-9.]+/, " ", line); last = split(line, n, " ") }
    /^After frame/ { frame = n[1]; at[0] = n[2]; at[1] = n[3]; size[0] = n[4]; size[1] = n[5]; next }
    /is at x = .*, h = / { add_wall(n[last - 3], n[last - 2], n[last - 1], n[last]) }
    /right edge is at/ { add_wall(n[last], -1e6, 1e6, 2e6) }
    /gravity adds/ { gravity = n[1] }
    /^A hit / { parts = split($0, half, ", and"); on_hit[0] = effect(half[1]); on_hit[1] = effect(half[parts]) }
    /ordinary frames/ { lasts[n[1]] = n[2] }
    /keys set/ { keyed[n[1], $0 ~ / on y /] = n[2] }
    /^Its velocity/ {
      v[0] = n[1]; v[1] = n[2]
      for (row = frame + 1; row <= frame + 4; row++) {
        for (axis = 0; axis < 2; axis++) if ((row, axis) in keyed) v[axis] = keyed[row, axis]
        dt = row in lasts ? lasts[row] : 1
        v[1] += gravity * dt; move(0, dt); move(1, dt)
        print row, round(at[0]), round(at[1])
      }
      pushes = 1
    }'
}

# key_follows_from_the_sheet SCENE [OPTION...] checks that the answer key has the positions that
# by_pencil works out.
key_follows_from_the_sheet() {
  hitstep worksheet "$@" --left undo --right push -o sheet.pdf 2>stderr.txt
  by_pencil sheet.pdf >pencil.txt
  same "$(wc -l <pencil.txt)" 8
  rows_on sheet.pdf 2 | paste -d ' ' pencil.txt - | while read -r frame x y row; do
    grep -qE "^$frame .* (yes|no).* (\($x, $y\)|x = $x|y = $y) " <<<"$row" ||
      complain "$*: the pencil gives ($x, $y), and the key has: $row"
  done
}

test_a_plain_worksheet_is_two_pages_with_no_letter() {
  hitstep worksheet -o sheet.pdf 2>stderr.txt
  same "$(pages_in sheet.pdf)" 2
  same "$(pdftotext sheet.pdf - | grep -c 'Sheet A')" 0
  same "$(cat stderr.txt)" ''
}

test_each_worksheet_variant_has_its_own_answers_from_the_trace() {
  hitstep worksheet --variants 26 -o sheets.pdf --key keys.pdf 2>stderr.txt
  same "$(cat stderr.txt)" ''
  same "$(pages_in sheets.pdf) $(pages_in keys.pdf)" '26 26'
  same "$(pdftotext sheets.pdf - | grep -cE 'Answer key|\byes\b')" 0
  local page=0 speed frame x depth gap
  for letter in {A..Z}; do
    page=$((page + 1))
    page_text sheets.pdf $page >sheet.txt
    page_text keys.pdf $page >key.txt
    contains sheet.txt "Sheet $letter: Thin wall"
    contains key.txt "Sheet $letter: Thin wall"
    speed=$(speed_on sheets.pdf $page)
    hitstep trace --speed "$speed" >trace.csv
    if grep -q ',0,wall,' trace.csv; then
      grep -m 2 ',0,wall,' trace.csv | cut -d, -f1,5,10,11 >hits.txt
      same "$(sort -u hits.txt | wc -l)" 2
      while IFS=, read -r frame x depth gap; do
        contains key.txt "$frame x = $((116 + depth - speed)) x = $((116 + depth)) yes $depth x = $x $gap"
      done <hits.txt
      head -n 1 hits.txt | cut -d, -f2- >>answers.txt
    else
      # The box starts at x = 16, touches the wall at 116, and is past it at 150.
      frame=$((100 / speed + 1)) x=$((16 + 100 / speed * speed))
      contains key.txt "$frame x = $x x = $((x + speed)) no: tunnels 24 + $((116 - x)) + 10 = $((150 - x)) x = $((x + speed)) –"
      echo "$x $speed" >>answers.txt
    fi
  done
  same "$(sort -u answers.txt | wc -l)" 26
}

test_worksheet_variants_move_the_event_and_have_both_outcomes() {
  # No speed within reach gives this box a whole velocity on both axes.
  hitstep show thin-wall | sed 's/^velocity = .*/velocity = 12, 1.3/' >slanted.ini
  for scene in slanted.ini 'hitstep.html#scene=thin-wall&speed=30' thin-wall bullet lag-spike fall-through floor-gap; do
    hitstep worksheet "$scene" --variants 2 -o sheets.pdf --key keys.pdf 2>stderr.txt
    same "$(cat stderr.txt)" ''
    same "$(for page in 1 2; do page_text keys.pdf $page | grep -c ': tunnels' || true; done | sort | xargs)" '0 1'
  done
  hitstep worksheet thin-wall --variants 4 -o sheets.pdf --key keys.pdf
  for page in 1 2 3 4; do
    rows_on keys.pdf $page | grep -nE 'yes|tunnels' | sed -n '1s/:.*//p'
  done >rows.txt
  same "$(sort -u rows.txt | xargs)" '1 2 3'
}

test_a_worksheet_is_about_the_highlight_or_the_frame_given() {
  same "$(frames_of corner)" '10 11 12 13'
  same "$(frames_of corner --frame highlight)" '10 11 12 13'
  same "$(frames_of corner --frame 7)" '5 6 7 8'
  same "$(frames_of corner --frame 0)" '1 2 3 4'
  # A change of speed or method cancels the scene's highlight, so the sheet is about the first hit. The
  # box starts 40 px above the floor.
  same "$(frames_of corner --speed 12)" '4 5 6 7'
  same "$(frames_of corner --left swept --frame highlight)" '5 6 7 8'
  same "$(frames_of thin-wall --frame 500)" '498 499 500 501'
  same "$(frames_of thin-wall --frame 3)" '1 2 3 4'
  contains stderr.txt 'try another --speed or --frame'
}

test_a_worksheet_of_a_link_is_about_the_event_from_its_frame_on() {
  same "$(frames_of 'hitstep.html#scene=bounce&frame=97')" '95 96 97 98'
  same "$(frames_of 'hitstep.html#scene=bounce&frame=96&predict')" '95 96 97 98'
  same "$(frames_of 'hitstep.html#scene=thin-wall&frame=2')" '7 8 9 10'
  same "$(frames_of 'hitstep.html#scene=corner&frame=0')" '10 11 12 13'
  same "$(frames_of 'hitstep.html#scene=corner&frame=12')" '10 11 12 13'
}

test_a_worksheet_goes_by_the_value_of_predict() {
  same "$(frames_of thin-wall --frame 3 --predict)" '7 8 9 10'
  same "$(frames_of thin-wall --frame 3 --predict=no)" '1 2 3 4'
}

test_worksheet_variants_with_a_frame_all_meet_the_wall_in_it() {
  hitstep worksheet --frame 5 --variants 4 -o sheets.pdf --key keys.pdf
  for page in 1 2 3 4; do
    same "$(rows_on keys.pdf $page | grep -c '^5 .* yes ')" 2
  done
  fails_with 1 'another --frame' hitstep worksheet --frame 0 --variants 2 -o none.pdf
}

test_a_worksheet_asks_for_what_the_screen_shows() {
  hitstep worksheet shake -o shake.pdf
  same "$(rows_on shake.pdf 2 | grep -m 1 '^12 ')" '12 x = 124 x = 120 yes – x = 120 inside by 4'
  hitstep worksheet start-inside -o inside.pdf
  same "$(rows_on inside.pdf 2 | grep '^1 ' | xargs)" \
    '1 x = 126 x = 123 yes – x = 126 inside by 32 1 x = 126 x = 123 yes 35 x = 158 0'
  hitstep worksheet soft-landing -o landing.pdf
  same "$(rows_on landing.pdf 2 | tail -n 1)" '12 y = 102 y = 103.5 yes: rests – y = 102 –'
  hitstep worksheet push-example --velocity 'from right:-60,0' -o leftward.pdf 2>stderr.txt
  rows_on leftward.pdf 2 >rows.txt
  contains rows.txt "1 x = 55 x = -5 no: tunnels 16 + 31 + 8 = 55 x = -5 –"
}

test_a_worksheet_passes_over_resting() {
  same "$(frames_of "$ROOT/src/tests/odd/level.ini")" '53 54 55 56'
  same "$(rows_on frames.pdf 2 | grep -c '^55 .* yes y 0.51 ')" 2
}

test_a_worksheets_key_follows_from_its_givens() {
  for scene in corner bounce two-balls soft-landing fall-through push-example lag-spike; do
    key_follows_from_the_sheet $scene
  done
  key_follows_from_the_sheet soft-landing --frame 14
  for frame in 25 highlight 58 140; do
    key_follows_from_the_sheet "$ROOT/src/tests/odd/level.ini" --frame $frame
  done
}

test_a_worksheet_prints_no_words_that_may_hold_an_answer() {
  hitstep shot --title 'It stops short' --caption 'Is the gap four?' --size 640x360 -o slide.png
  for source in slide.png 'hitstep.html#scene=thin-wall&title=It stops short&caption=Is the gap four?'; do
    hitstep worksheet "$source" -o sheet.pdf
    { pdfinfo sheet.pdf && pdftotext sheet.pdf -; } >sheet.txt
    same "$(grep -cE 'stops short|gap four' sheet.txt)" 0
    contains sheet.txt 'Thin wall'
    contains sheet.txt 'Does a faster box still hit the wall?'
  done
  hitstep worksheet slide.png --title 'Week 3' --caption 'Due on Monday' -o sheet.pdf
  page_text sheet.pdf 1 >sheet.txt
  contains sheet.txt 'Week 3'
  contains sheet.txt 'Due on Monday'
  for caption in 'It leaves a hole' 'A hole of 4 px. See it?' 'Why the hole?' 'A hole? Yes'; do
    hitstep show thin-wall | sed "s/^caption = .*/caption = $caption/" >mine.ini
    hitstep worksheet mine.ini -o sheet.pdf
    same "$(pdftotext sheet.pdf - | grep -c hole)" 0
  done
}

test_a_slide_of_text_makes_no_worksheet() {
  hitstep shot --text 'Today' --size 640x360 -o slide.png
  fails_with 1 'a slide of text shows no scene' hitstep worksheet slide.png -o sheet.pdf
  [ ! -e sheet.pdf ]
}

test_worksheet_variants_are_the_same_every_time_and_their_keys_come_last() {
  hitstep worksheet corner --variants 3 -o three.pdf
  hitstep worksheet corner --variants 5 -o five.pdf
  same "$(pages_in three.pdf)" 6
  for page in 1 2 3; do
    same "$(page_text three.pdf $page)" "$(page_text five.pdf $page)"
    same "$(page_text three.pdf $page | grep -cE 'velocity is \([0-9]+, [0-9]+\)')" 1
    same "$(page_text three.pdf $((page + 3)) | grep -c 'Answer key')" 1
  done
}

test_a_chosen_speed_is_the_first_worksheets() {
  hitstep worksheet --speed 30 --variants 3 -o sheets.pdf
  same "$(speed_on sheets.pdf 1) $(speed_on sheets.pdf 2) $(speed_on sheets.pdf 3)" '30 31 29'
}

test_a_worksheet_with_equal_tables_gets_a_warning() {
  hitstep worksheet --speed 48 -o sheet.pdf 2>stderr.txt
  contains stderr.txt 'warning: the two tables come out the same at 48 px/frame'
  hitstep worksheet --speed 20 --variants 4 -o sheets.pdf 2>stderr.txt
  contains stderr.txt 'the two tables of sheet A come out the same'
  same "$(wc -l <stderr.txt)" 1
  hitstep worksheet --speed 48 --variants 4 -o sheets.pdf 2>stderr.txt
  same "$(cat stderr.txt)" ''
}

test_a_scene_with_too_few_worksheets_says_so() {
  mkdir out
  fails_with 1 'the same answers at every speed' \
    hitstep worksheet --left push --variants 2 -o out/a.pdf
  fails_with 1 'gives only 1 of 2 sheets' \
    hitstep worksheet --left push --speed 12 --variants 2 -o out/a.pdf
  for count in 0 27 2.5 many; do
    fails_with 2 'variants' hitstep worksheet --variants $count -o out/a.pdf
  done
  same "$(files_in out)" 0
}

test_the_key_is_never_the_worksheets_own_file() {
  mkdir out
  ln -s out link
  for key in out/a.pdf ./out/../out/a.pdf link/a.pdf out/A.PDF; do
    fails_with 2 'the same file' hitstep worksheet -o out/a.pdf --key $key
  done
  fails_with 2 '--key needs a PDF' hitstep worksheet -o out/a.pdf --key out/key.png
  same "$(files_in out)" 0
}

test_worksheets_and_keys_appear_together_or_not_at_all() {
  needs /dev/full
  mkdir out
  echo old >out/a.pdf
  fails_with 1 'cannot write missing/key.pdf' hitstep worksheet -o out/a.pdf --key missing/key.pdf
  fails_with 1 'cannot write missing/a.pdf' hitstep worksheet -o missing/a.pdf --key out/key.pdf
  if [ -c /dev/full ]; then
    ln -s /dev/full full.pdf
    fails_with 1 'cannot write full.pdf' hitstep worksheet -o out/a.pdf --key full.pdf
    fails_with 1 'cannot write full.pdf' hitstep worksheet -o full.pdf --key out/a.pdf
  fi
  same "$(cat out/a.pdf) $(files_in out)" 'old 1'
}

test_a_sheets_picture_says_its_frame_and_measures_only_from_outside() {
  hitstep worksheet --frame 3 -o early.pdf 2>stderr.txt
  page_text early.pdf 1 >early.txt
  contains early.txt 'After frame 0 '
  contains early.txt 'The wall is at x = 140'
  hitstep worksheet start-inside -o inside.pdf
  page_text inside.pdf 1 >inside.txt
  if grep -E 'box [0-9]' inside.txt; then complain 'a box inside a wall is measured to it'; fi
}
