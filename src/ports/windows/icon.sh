#!/bin/sh
# Usage: icon.sh FILE.svg
# This script prints the picture as a Windows icon, which is a list of sizes followed by a PNG for each.
set -eu

svg=$1
set -- 16 24 32 48 64 256

# number BYTES VALUE prints the value in that many bytes, with the lowest byte first.
number() {
  for byte in $(seq 0 $(($1 - 1))); do
    printf '%b' "\\0$(printf %o $(($2 >> 8 * byte & 255)))"
  done
}

picture() {
  rsvg-convert --width "$1" --height "$1" "$svg"
}

number 2 0 && number 2 1 && number 2 $#
offset=$((6 + 16 * $#))
for size in "$@"; do
  length=$(picture "$size" | wc -c)
  # An entry gives the width and height, no palette, one plane, 32 bits to a pixel, and the PNG's length
  # and offset.
  number 1 "$size" && number 1 "$size" && number 2 0 && number 2 1 && number 2 32
  number 4 "$length" && number 4 $offset
  offset=$((offset + length))
done
for size in "$@"; do
  picture "$size"
done
