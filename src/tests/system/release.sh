# shellcheck shell=bash
# What a release promised. The answers in ../release/ are those of the released program, commit
# 0422728: each test writes down what this one does, and compares. Never change them.

RELEASE=$ROOT/src/tests/release

SCENES='thin-wall floor-gap overlap shake soft-landing push-example start-inside corner sticky-wall
  teleport tile-seam wrong-side bounce two-balls bullet fall-through lag-spike dt-limit cures'
METHOD_PAIRS='undo,push no-undo,both-undo both-push,shortest substep,swept'

# as_released NAME compares standard input with the released answer.
as_released() {
  diff - "$RELEASE/$1.txt"
}

test_released_traces() {
  for scene in $SCENES "$RELEASE"/scenes/*.ini; do
    for pair in $METHOD_PAIRS; do
      echo "${scene##*/} $pair $(hitstep trace "$scene" --left "${pair%,*}" --right "${pair#*,}" | cksum)"
    done
  done | as_released traces
}

# A stored picture or slide names a step by its number.
test_released_steps_keep_their_numbers() {
  for place in thin-wall,9 thin-wall,10 corner,12 tile-seam,5 start-inside,1 push-example,1 cures,2; do
    for method in ${METHOD_PAIRS//,/ }; do
      fails_with 2 'no phase 999' hitstep shot "${place%,*}" --frame "${place#*,}" --phase 999 \
        --left "$method" --right "$method" -o a.png
      echo "$place $method $(grep -o 'has .*' stderr.txt)"
    done
  done | as_released steps
}

test_released_commands_and_options() {
  {
    hitstep methods | head -n 8
    for scene in $SCENES; do hitstep list | grep -o "^$scene "; done
    hitstep speeds bullet --from 1 --to 41 --by 8 --fps 30 --left swept
    hitstep trace corner --frames 2
    while read -r options; do
      # shellcheck disable=SC2086 # a list of words
      hitstep shot --size 640x360 $options --output a.png
      echo "$options -> $(describe_picture a.png)"
    done <"$RELEASE/calls.txt"
    hitstep worksheet --paper letter -o sheet.pdf
    pdfinfo sheet.pdf | grep -E '^Page(s| size)'
  } | as_released options
  hitstep --version | grep -q '^hitstep [0-9]'
  hitstep --help | grep -q 'hitstep shot'
}

test_released_lectures_open_at_the_same_moments() {
  for name in format-1 format-1-collisions; do
    hitstep deck "$ROOT/src/tests/formats/$name.lecture" --size 640x360 -o "$name/"
    for page in "$name"/*.png; do echo "$page $(describe_picture "$page")"; done
  done | as_released lectures
}

test_released_keys() {
  open_window --frame 5 --size 640x360
  while read -r keys; do
    # shellcheck disable=SC2086 # a list of words
    press $keys
    take_screenshot
    echo "$keys -> $(describe_picture pressed.png)"
  done <"$RELEASE/presses.txt" >keys.txt
  close_window ctrl+q
  as_released keys <keys.txt
}

test_released_make_targets() {
  env -u MAKEFLAGS make -C "$ROOT" -pq BUILD="$PWD" clean >rules.txt || true
  for target in all setup run test soak fuzz bench lint mingw format docs install uninstall dist clean; do
    grep -q "^$target:" rules.txt || complain "no target $target"
  done
}
