#!/bin/sh
# Prints C source that holds the given files as the table ASSETS (see base/assets.h).
# An asset's kind is the name of its folder; a file called order.txt is of the kind "order".
set -eu

echo '#include "base/assets.h"'
number=0
for file in "$@"; do
  number=$((number + 1))
  echo "static const unsigned char file_${number}[] = {"
  od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g; s/ //g'
  echo '0};'
done

echo 'const Asset ASSETS[] = {'
number=0
for file in "$@"; do
  number=$((number + 1))
  folder=${file%/*}
  name=${file##*/}
  kind=${folder##*/}
  [ "$name" != order.txt ] || kind=order
  echo "{\"$kind\", \"${name%.*}\", (const char *)file_$number, sizeof file_$number - 1},"
done
echo '{0, 0, 0, 0}};'
