#!/bin/sh
# setup.sh install GOAL...   installs what the make goals need and this machine lacks
# setup.sh check GOAL...     only names it
set -eu

mode=$1
shift
goals=" build $* "
CC=${CC:-cc}

# goals | how to look for it | what to look for | apt | dnf | pacman | brew
# "-" stands where a system has no such package.
needs() {
  cat <<'TABLE'
build|command|pkg-config|pkg-config|pkgconf-pkg-config|pkgconf|pkgconf
build|library|sdl2|libsdl2-dev|pkgconfig(sdl2)|sdl2|sdl2
build|library|SDL2_ttf|libsdl2-ttf-dev|SDL2_ttf-devel|sdl2_ttf|sdl2_ttf
build|library|cairo|libcairo2-dev|cairo-devel|cairo|cairo
build|library|libpng|libpng-dev|libpng-devel|libpng|libpng
build|library|fontconfig|libfontconfig-dev|fontconfig-devel|fontconfig|fontconfig
build|library|harfbuzz|libharfbuzz-dev|harfbuzz-devel|harfbuzz|harfbuzz
build|header|gif_lib.h|libgif-dev|giflib-devel|giflib|giflib
test lint soak|library|cmocka|libcmocka-dev|libcmocka-devel|cmocka|cmocka
test soak|sanitizer|address,undefined|libclang-rt-dev|libasan libubsan|compiler-rt|-
test|command|bash|bash|bash|bash|bash
test bench|command|Xvfb|xvfb|xorg-x11-server-Xvfb|xorg-server-xvfb|-
test bench|command|xdotool|xdotool|xdotool|xdotool|-
test bench|command|openbox|openbox|openbox|openbox|-
test|command|setxkbmap|x11-xkb-utils|setxkbmap|xorg-setxkbmap|-
test|command|setpriv|util-linux|util-linux|util-linux|-
test|file|/usr/share/i18n/locales/de_DE|locales|glibc-locale-source|glibc|-
test|command|compare|imagemagick|ImageMagick|imagemagick|imagemagick
test|command|pdftotext|poppler-utils|poppler-utils|poppler|poppler
test|command|rsvg-convert|librsvg2-bin|librsvg2-tools|librsvg|librsvg
test|command|pngcheck|pngcheck|pngcheck|pngcheck|pngcheck
test|command|gifsicle|gifsicle|gifsicle|gifsicle|gifsicle
lint|command|clang-format|clang-format|clang-tools-extra|clang|clang-format
lint|command|clang-tidy|clang-tidy|clang-tools-extra|clang|llvm
lint|command|shellcheck|shellcheck|ShellCheck|shellcheck|shellcheck
fuzz|fuzzer|libFuzzer|clang libclang-rt-dev|clang compiler-rt|clang compiler-rt|llvm
mingw|command|x86_64-w64-mingw32-gcc|gcc-mingw-w64-x86-64|mingw64-gcc|mingw-w64-gcc|mingw-w64
TABLE
}

links_with() {
  program=$(mktemp)
  result=0
  echo 'int main(void) { return 0; }' | $CC "$@" -x c -o "$program" - 2>/dev/null || result=1
  rm -f "$program"
  return $result
}

is_present() {
  # shellcheck disable=SC2086 # CPPFLAGS is a list of words
  case $1 in
  command) command -v "$2" >/dev/null ;;
  library) pkg-config --exists "$2" 2>/dev/null ;;
  header) echo "#include <$2>" | $CC ${CPPFLAGS:-} -E -x c - >/dev/null 2>&1 ;;
  sanitizer) links_with "-fsanitize=$2" ;;
  fuzzer) CC=clang links_with -fsanitize=fuzzer-no-link,address ;;
  file) [ -e "$2" ] ;;
  esac
}

is_wanted() {
  for goal in $1; do
    case $goals in *" $goal "*) return 0 ;; esac
  done
  return 1
}

manager=none
for candidate in apt-get dnf pacman brew; do
  if [ $manager = none ] && command -v $candidate >/dev/null; then manager=$candidate; fi
done

missing='' packages=''
while IFS='|' read -r wanted_by kind name apt dnf pacman brew; do
  if is_wanted "$wanted_by" && ! is_present "$kind" "$name"; then
    missing="$missing $name"
    case $manager in
    dnf) package=$dnf ;;
    pacman) package=$pacman ;;
    brew) package=$brew ;;
    *) package=$apt ;;
    esac
    [ "$package" = - ] || packages="$packages $package"
  fi
done <<TABLE
$(needs)
TABLE

if [ -z "$missing" ]; then
  [ "$mode" = check ] || echo "setup: nothing is missing."
  exit 0
fi
if [ "$mode" = check ] || [ $manager = none ] || [ -z "$packages" ]; then
  echo "hitstep needs these, which are missing:$missing" >&2
  if [ $manager = none ] || [ -z "$packages" ]; then
    echo "Install them with this system's package manager." >&2
  else
    echo "Run 'make setup${*:+ $*}', which installs:$packages" >&2
  fi
  exit 1
fi

run() {
  if [ "$(id -u)" != 0 ] && [ $manager != brew ]; then set -- sudo "$@"; fi
  echo "setup: running: $*"
  "$@"
}

# shellcheck disable=SC2086 # a list of words
case $manager in
apt-get)
  run apt-get update || echo "setup: trying with the package lists that are there." >&2
  run env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $packages
  ;;
dnf) run dnf install -y $packages ;;
pacman) run pacman -S --needed --noconfirm $packages ;;
brew) run brew install $packages ;;
esac
