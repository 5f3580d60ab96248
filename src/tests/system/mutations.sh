# shellcheck shell=bash
# These tests compare hitstep check with the slow, plain judge in mutations/. Both judge small variations
# of the right answers. A seeded random choice of CHOSEN variations runs. HITSTEP_MUTATIONS gives another
# seed, or is "all" to run every variation.

MUTATIONS=$ROOT/src/tests/mutations
# The variations are dealt out to this many tests, so that even "all" keeps to the time limit.
SHARES=12
CHOSEN=24
# SDL.h is read much faster without the processor's intrinsics.
DIALECT=(-std=gnu17 -Werror=implicit-function-declaration -DSDL_DISABLE_IMMINTRIN_H)

build_plain_judge() {
  cc -std=c11 -O2 -ffp-contract=off -D_XOPEN_SOURCE=700 -o plain_judge "$MUTATIONS"/*.c -lm -ldl
}

# judge_plainly FILE runs the plain judge, and leaves the level and the failing case in verdict.txt.
judge_plainly() {
  # Without the sanitizer, gcc would fold dx / abs(dx) into something that cannot crash.
  local flags=("${DIALECT[@]}" -O0 -ffp-contract=off -fno-builtin
    -fsanitize=integer-divide-by-zero -fsanitize-undefined-trap-on-error)
  local zeroed=-ftrivial-auto-var-init=zero
  if cc $zeroed -fsyntax-only -x c /dev/null 2>/dev/null; then flags+=("$zeroed"); fi
  # shellcheck disable=SC2046 # The flags are a list of words.
  cc "${flags[@]}" -shared -fPIC -o variation.so -include "$1" -x c "$MUTATIONS/form.h" \
    $(pkg-config --cflags --libs sdl2) -lm
  ./plain_judge ./variation.so >verdict.txt
}

variation_names() {
  awk '/^[a-z]/ { print $1 }' "$MUTATIONS/variations.txt"
}

# Prints the names of the variations to run. The random generator is written out, because rand() differs
# from one awk to the next.
chosen_names() {
  local seed=${HITSTEP_MUTATIONS:-1}
  if [ "$seed" = all ]; then
    variation_names
  elif [[ $seed =~ ^[0-9]+$ ]]; then
    variation_names | awk -v seed="$seed" -v chosen=$CHOSEN '
      { names[NR] = $1 }
      END {
        state = seed % 2147483646 + 1
        for (left = NR; left > NR - chosen; left--) {
          state = state * 48271 % 2147483647
          pick = state % left + 1
          print names[pick]
          names[pick] = names[left]
        }
      }'
  else
    complain "HITSTEP_MUTATIONS must be a whole number or 'all', not '$seed'."
  fi
}

# judges_agree SHARE prints each variation of that share on which the judges disagree, and fails if there
# is one.
judges_agree() {
  local names name real plain disagreements=0
  names=$(chosen_names | awk -v share="$1" -v shares=$SHARES 'NR % shares == share - 1')
  [ -n "$names" ]
  # shellcheck disable=SC2086 # The names are a list of words.
  bash "$MUTATIONS/write.sh" "$HITSTEP" . $names
  build_plain_judge
  for name in $names; do
    judge_plainly "$name.c"
    plain=$(head -n 1 verdict.txt)
    hitstep check "$name.c" --csv >row.csv 2>errors.txt || true
    real=$(level_column row.csv | sed -n 2p)
    if [ "$real" != "$plain" ]; then
      disagreements=$((disagreements + 1))
      echo "$name is at level '$real' for hitstep, and at level $plain for the plain judge."
      tail -n +2 row.csv
      tail -n +2 verdict.txt
    fi
  done
  [ $disagreements = 0 ] || complain "The judges disagree on $disagreements of these variations."
}

test_mutations_the_plain_judge_gives_the_right_answers_their_levels() {
  local answer
  bash "$MUTATIONS/write.sh" "$HITSTEP" .
  build_plain_judge
  for answer in undo:1 push:5 substep:6 swept:6 int-push:5 int-velocity-pixels:6 velocity-push:5; do
    judge_plainly "bases/${answer%:*}.c"
    [ "$(head -n 1 verdict.txt)" = "${answer#*:}" ] ||
      complain "${answer%:*} is not at level ${answer#*:}, but at level $(cat verdict.txt)"
  done
}

test_mutations_every_edit_changes_something_and_compiles() {
  bash "$MUTATIONS/write.sh" "$HITSTEP" .
  same "$(variation_names | sort | uniq -d)" ''
  # shellcheck disable=SC2046 # The flags are a list of words.
  cc "${DIALECT[@]}" -fsyntax-only $(pkg-config --cflags sdl2) ./*.c
}

test_mutations_the_judges_agree_on_share_1() {
  judges_agree 1
}

test_mutations_the_judges_agree_on_share_2() {
  judges_agree 2
}

test_mutations_the_judges_agree_on_share_3() {
  judges_agree 3
}

test_mutations_the_judges_agree_on_share_4() {
  judges_agree 4
}

test_mutations_the_judges_agree_on_share_5() {
  judges_agree 5
}

test_mutations_the_judges_agree_on_share_6() {
  judges_agree 6
}

test_mutations_the_judges_agree_on_share_7() {
  judges_agree 7
}

test_mutations_the_judges_agree_on_share_8() {
  judges_agree 8
}

test_mutations_the_judges_agree_on_share_9() {
  judges_agree 9
}

test_mutations_the_judges_agree_on_share_10() {
  judges_agree 10
}

test_mutations_the_judges_agree_on_share_11() {
  judges_agree 11
}

test_mutations_the_judges_agree_on_share_12() {
  judges_agree 12
}
