#!/bin/sh
# Usage: layers.sh OBJECT_FOLDER LAYER...
# Checks the layers of src/, and fails if one of these rules is broken:
# - Each LAYER, a folder of src/, uses only itself and the layers named before it.
# - No files include or call each other in a circle. A .c file and its .h count as one.
# - Only src/os/ asks which system it is built for.
set -eu

objects=$1
shift
uses=$(mktemp)
trap 'rm -f "$uses"' EXIT

# The file $uses gets a line "user used" for each #include, and for each symbol that one object file
# takes from another. The methods' objects are left out: they call back into sim/ through their own
# header, which does not count as a use. The host and page/compiler are left out because they are
# programs of their own, so their functions are not the ones that hitstep calls. Where the page has
# its own version of a function, the version in the earlier layer counts.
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
# tsort fails if the uses go in a circle.
tsort "$uses" >/dev/null

if grep -rnE '^# *(if|elif).*(_WIN32|__APPLE__|__linux|__unix|__MINGW|__EMSCRIPTEN)' src --include='*.[ch]' | grep -v '^src/os/'; then
  echo 'Only src/os/ may ask which system it is built for.'
  exit 1
fi
