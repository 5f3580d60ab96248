#!/bin/sh
# Usage: embed.sh FILE...
# Prints C source that holds the given files as the table ASSETS (see base/assets.h).
# An asset's kind is the name of its folder. A scene's topic is its heading in order.txt.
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
  topic=$(awk -v name="${name%.*}" '/:/ { topic = $0 } $0 == name { print topic }' assets/scenes/order.txt)
  topic=${topic:-More:}
  echo "{\"${name%.*}\", \"$kind\", \"${topic%:*}\", (const char *)file_$number, sizeof file_$number - 1},"
done
echo '{0}};'
