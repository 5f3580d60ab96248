#!/usr/bin/env bash
# write.sh HITSTEP FOLDER [NAME...]
# Writes each variation of variations.txt, or only the named ones, to FOLDER/NAME.c. The answers
# that they start from go to FOLDER/bases/.
set -euo pipefail

if [ $# -lt 2 ]; then
  echo 'Usage: write.sh HITSTEP FOLDER [NAME...]' >&2
  exit 2
fi
hitstep=$1 folder=$2 wanted=("${@:3}")
here=$(dirname "$0")
bases=$folder/bases

fail() {
  echo "$*" >&2
  exit 1
}

# Prints a file up to the empty line before its move_box and that function's comment.
before_move_box() {
  awk '/^void move_box/ { exit } { held = held $0 "\n" } /^$/ { printf "%s", held; held = "" }' "$1"
}

write_bases() {
  local name parent
  mkdir -p "$bases"
  for name in undo push substep swept move_box; do
    "$hitstep" show $name >"$bases/$name.c"
  done
  cp "$here"/../../../assets/starters/{ints,velocity,int_velocity}.c "$bases"
  sed -n 's/^== //p' "$here/bases.txt" | while read -r name parent; do
    {
      before_move_box "$bases/$parent.c"
      awk -v name="$name" '/^== / { inside = $2 == name; next } inside' "$here/bases.txt"
    } >"$bases/$name.c"
  done
}

# write_variation NAME BASE EDITS writes one variation: the right answer BASE, with those edits.
write_variation() {
  local text edited edit
  text=$(cat "$bases/$2.c")
  while IFS= read -r edit; do
    edited=$(sed -e "$edit" <<<"$text")
    [ "$edited" != "$text" ] || fail "This edit of the variation $1 changes nothing: $edit"
    text=$edited
  done <<<"${3// ;; /$'\n'}"
  printf '%s\n' "$text" >"$folder/$1.c"
}

write_bases
while read -r name base edits; do
  [[ $name = [a-z]* ]] || continue
  if [ ${#wanted[@]} = 0 ] || [[ " ${wanted[*]} " = *" $name "* ]]; then
    write_variation "$name" "$base" "$edits"
  fi
done <"$here/variations.txt"
