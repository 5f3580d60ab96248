#!/bin/sh
# notices.sh web|windows SOURCES VERSION NODE_MODULES prints the licence notices of all that a port links in.
# SOURCES is the folder that fetch.sh filled. A licence file that is missing is an error.
set -eu

port=$1 sources=$2 version=$3 modules=$4

# notice HEADING FILE...
notice() {
  rule='=============================================================================='
  printf '\n%s\n%s\n%s\n' $rule "$1" $rule
  shift
  for file in "$@"; do
    echo
    cat "$file"
  done
}

# library NAME SOURCE_PACKAGE FILE...
library() (
  cd "$sources/$2"
  origin=$(cat "../$2.origin")
  heading="$1 $origin (Debian source package $2)"
  shift 2
  notice "$heading" "$@"
)

# packaged NAME PACKAGE FILE...: what comes ready-built from a Debian package
packaged() {
  installed=$(dpkg-query --show --showformat '${Version}' "$2")
  heading="$1, from Debian's $2 $installed"
  copyright=/usr/share/doc/$2/copyright
  shift 2
  notice "$heading" "$copyright" "$@"
}

# from_npm PACKAGE FILE...
from_npm() (
  cd "$modules/$1"
  heading="$1 $(node -p "require('./package.json').version"), from npm"
  shift
  notice "$heading" "$@"
)

# The editor is all that package.json names for the page itself, with what those need.
editor_packages() {
  (cd "$modules/.." && npm ls --omit=dev --all --parseable) | sed -n 's|.*/node_modules/||p' |
    grep -v '^@yowasp/' | sort
}

# The compiler's package has no licence file, so Debian's of the same projects stand for it.
compiler_notices() {
  from_npm @yowasp/clang
  cat <<TEXT

hitstep-compiler.js holds this package, with one change to how it writes files,
and without the headers of other processors. It is by Catherine
<whitequark@whitequark.org>, https://yowasp.org/. Its README puts it under the
Apache License 2.0, which follows, and its package.json under the ISC licence.
In it are LLVM's clang, lld, compiler-rt, libc++ and libc++abi, under the Apache
License 2.0 with LLVM's exceptions, and wasi-libc. The file also holds headers
and a few functions of SDL2, whose notice is above.
TEXT
  packaged "The licence of LLVM" "$(dpkg-query --show --showformat '${Package}\n' 'libllvm[0-9]*' | while read -r name; do
    [ ! -e "/usr/share/doc/$name/copyright" ] || echo "$name"
  done | tail -n 1)" /usr/share/common-licenses/Apache-2.0
  packaged 'The licences of wasi-libc' wasi-libc
  from_npm nanotar LICENSE
}

cat <<TEXT
hitstep $version holds the fonts and libraries below. Each has its own licence.

cairo may be used under the GNU LGPL 2.1 or the Mozilla Public License 1.1.
Both follow. Its source is not changed beyond what its heading says, and is
available under those licences: 'apt-get source cairo' on Debian, with every
version kept at https://snapshot.debian.org/package/cairo/, and the makers'
releases at https://cairographics.org/releases/. To link hitstep with a cairo of
your own, take hitstep-$version.tar.gz, which is made with this archive, run
'make setup $port', change build/ports/src/cairo, delete build/$port and
build/ports/$port, and run 'make $port'.

Portions of this software are copyright (C) The FreeType Project
(www.freetype.org). All rights reserved. FreeType is used under the FreeType
License.
TEXT

notice 'IBM Plex Sans and IBM Plex Mono' assets/fonts/OFL.txt
library SDL2 libsdl2 LICENSE.txt
library SDL2_ttf libsdl2-ttf LICENSE.txt
library cairo cairo COPYING COPYING-LGPL-2.1 COPYING-MPL-1.1
library pixman pixman COPYING
library FreeType freetype LICENSE.TXT docs/FTL.TXT
library HarfBuzz harfbuzz COPYING
library libpng libpng1.6 LICENSE
library giflib giflib COPYING
library utf8proc utf8proc LICENSE.md

if [ "$port" = windows ]; then
  packaged zlib libz-mingw-w64-dev
  packaged 'The mingw-w64 runtime' mingw-w64-common
  packaged "GCC's runtime library" gcc-mingw-w64-base /usr/share/common-licenses/GPL-3
else
  packaged stb libstb-dev
  packaged "zlib's header" zlib1g-dev
  packaged "Emscripten's runtime, with musl and LLVM's libraries" emscripten \
    /usr/share/emscripten/system/lib/libc/musl/COPYRIGHT /usr/share/common-licenses/Apache-2.0
  for package in $(editor_packages); do
    from_npm "$package" "$(cd "$modules/$package" && echo LICENSE*)"
  done
  compiler_notices
fi
