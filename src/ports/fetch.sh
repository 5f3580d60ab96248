#!/bin/sh
# fetch.sh FOLDER PACKAGE...: unpacks each Debian source package into FOLDER/PACKAGE, and writes
# what it got into FOLDER/PACKAGE.origin. The system's own apt setup is only read.
# The exit status is 75 if a source cannot be downloaded.
set -eu

mkdir -p "$1"
folder=$(cd "$1" && pwd)
apt=$folder/.apt
shift

own_apt() {
  apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$apt/parts" \
    -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
  mkdir -p "$apt/parts" "$apt/lists/partial" "$apt/cache"
  for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.list /etc/apt/sources.list.d/*.sources; do
    [ ! -f "$list" ] || sed 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"$apt/parts/${list##*/}"
  done
  own_apt update || true
}

# With Debian's patches if those can be had, else as its makers released it.
download() {
  if own_apt source --download-only "$1" && dpkg-source -q -x ./*.dsc unpacked; then
    echo "$(sed -n 's/^Version: //p' ./*.dsc | head -n 1), with Debian's patches" >origin
  elif own_apt source --tar-only "$1" && mkdir -p unpacked && set -- ./*.orig.tar.[gxb]* &&
    tar -xf "$1" -C unpacked --strip-components=1; then
    echo "$(echo "${1#*_}" | sed 's/\.orig.*//'), without Debian's patches" >origin
  else
    return 1
  fi
}

listed=no
for package in "$@"; do
  [ ! -f "$folder/$package.origin" ] || continue
  [ $listed = yes ] || list_sources
  listed=yes
  rm -rf "$folder/.work" "${folder:?}/$package"
  mkdir "$folder/.work"
  if ! (cd "$folder/.work" && download "$package") >"$folder/$package.log" 2>&1; then
    echo "The source of $package cannot be downloaded; see $folder/$package.log" >&2
    exit 75
  fi
  mv "$folder/.work/unpacked" "$folder/$package"
  mv "$folder/.work/origin" "$folder/$package.origin"
  echo "  SOURCE $package $(cat "$folder/$package.origin")"
done
rm -rf "$folder/.work"
