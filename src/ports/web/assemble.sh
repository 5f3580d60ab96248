#!/bin/sh
# assemble.sh PROGRAM SCRIPT...: prints page.html with page.css, PROGRAM.wasm, PROGRAM.js and the
# scripts in it.
set -eu

page=$(dirname "$0")/page
program=$1
shift

sed '/<!-- style -->/,$d' "$page.html"
printf '<style>\n%s\n</style>\n' "$(cat "$page.css")"
sed '1,/<!-- style -->/d; /<!-- program -->/,$d' "$page.html"
printf '<script id="wasm" type="text/plain">'
gzip -9n <"$program.wasm" | base64 | tr -d '\n'
printf '</script>\n<script>\n'
cat "$program.js"
printf '</script>\n<script type="module">\n'
# The modules become one, since a single file has nothing to import from.
sed '/^import /d; s/^export //' "$@"
echo '</script>'
sed '1,/<!-- program -->/d' "$page.html"
