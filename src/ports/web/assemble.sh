#!/bin/sh
# assemble.sh PROGRAM SCRIPT...: prints page.html with PROGRAM.wasm, PROGRAM.js and the scripts in it.
set -eu

page=$(dirname "$0")/page.html
program=$1
shift

sed '/<!-- program -->/,$d' "$page"
printf '<script id="wasm" type="text/plain">'
gzip -9n <"$program.wasm" | base64 | tr -d '\n'
printf '</script>\n<script>\n'
cat "$program.js"
printf '</script>\n<script type="module">\n'
# The modules become one, since a single file has nothing to import from.
sed '/^import /d; s/^export //' "$@"
echo '</script>'
sed '1,/<!-- program -->/d' "$page"
