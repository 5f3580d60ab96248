# shellcheck shell=bash
# Worksheets for a class.

pages_in() {
  pdfinfo "$1" | awk '/^Pages:/ { print $2 }'
}

# page_text FILE PAGE
page_text() {
  pdftotext -layout -f "$2" -l "$2" "$1" - | tr -s ' \n' ' '
}

# speed_on FILE PAGE
speed_on() {
  page_text "$1" "$2" | sed -E 's/.*Its velocity is \(([0-9.]+),.*/\1/'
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
    hitstep trace --speed "$speed" | grep -m 2 ',0,wall,' | cut -d, -f1,5,10,11 >hits.txt
    same "$(sort -u hits.txt | wc -l)" 2
    while IFS=, read -r frame x depth gap; do
      contains key.txt "$frame x = $((116 + depth - speed)) x = $((116 + depth)) yes $depth x = $x $gap"
    done <hits.txt
    head -n 1 hits.txt | cut -d, -f2- >>answers.txt
  done
  same "$(sort -u answers.txt | wc -l)" 26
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
