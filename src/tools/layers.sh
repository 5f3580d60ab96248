#!/bin/sh
# layers.sh OBJECT_FOLDER LAYER...: each folder of src/ may use only the layers named before it, and
# no files may include or call each other in a circle. A .c file and its .h count as one.
set -eu

objects=$1
shift
uses=$(mktemp)
trap 'rm -f "$uses"' EXIT

# Lines of "user used". The methods call back through their own header, which is no use of sim/.
# The host and page/compiler are programs of their own, so their functions are not the ones that
# hitstep calls. Where the page has its own version of a function, the earlier layer's counts.
for layer in "$@"; do
  grep -rE '^#include "[a-z_/]+\.h"' "src/$layer" | sed 's|^src/||; s|\.[ch]:#include "| |; s|\.h"$||'
done >"$uses"
(cd "$objects" && find "$@" -name '*.o' ! -path 'methods/*' ! -path 'student/host/*' ! -path 'page/compiler/*' \
  -exec nm -A -g {} +) | awk '
  { file = $1; sub(/\.o:.*/, "", file) }
  $(NF - 1) == "U" { wanted[file " " $NF] = 1; next }
  !($NF in home) { home[$NF] = file }
  END { for (pair in wanted) { split(pair, part); if (part[2] in home) print part[1], home[part[2]] } }
' >>"$uses"

awk -v layers="$*" '
  BEGIN { for (i = split(layers, name); i > 0; i--) rank[name[i]] = i }
  { split($1, user, "/"); split($2, used, "/") }
  !(used[1] in rank) || rank[used[1]] > rank[user[1]] { print "src/" $1 " must not use src/" $2; wrong = 1 }
  END { exit wrong }' "$uses"
tsort "$uses" >/dev/null

if grep -rnE '^# *(if|elif).*(_WIN32|__APPLE__|__linux|__unix|__MINGW|__EMSCRIPTEN)' src --include='*.[ch]' | grep -v '^src/os/'; then
  echo 'Only src/os/ may ask which system it is built for.'
  exit 1
fi
