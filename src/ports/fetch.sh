#!/bin/sh
# Usage: fetch.sh FOLDER PACKAGE...
# This script unpacks each Debian source package into FOLDER/PACKAGE, and notes its version in
# FOLDER/PACKAGE.origin. It reads the system's apt configuration, but never changes it. The exit status
# is 75 if a source cannot be downloaded.
set -eu

mkdir -p "$1"
folder=$(cd "$1" && pwd)
apt=$folder/.apt
shift

# own_apt PROGRAM ARGUMENT... runs apt-get or apt-cache on this script's own package lists.
own_apt() {
  program=$1
  shift
  "$program" -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$apt/parts" \
    -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

# Makes those lists, by asking each of the system's mirrors for its source packages.
list_sources() {
  mkdir -p "$apt/parts" "$apt/lists/partial" "$apt/cache"
  for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.list /etc/apt/sources.list.d/*.sources; do
    [ ! -f "$list" ] || sed 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"$apt/parts/${list##*/}"
  done
  own_apt apt-get update || true
}

# download_version PACKAGE=VERSION gets the source with Debian's patches. If the mirror lacks the
# patches, it gets the source as its makers released it.
download_version() {
  if own_apt apt-get source --download-only "$1" && dpkg-source -q -x ./*.dsc unpacked; then
    echo "$(sed -n 's/^Version: //p' ./*.dsc | head -n 1), with Debian's patches" >origin
  elif own_apt apt-get source --tar-only "$1" && mkdir -p unpacked && set -- ./*.orig.tar.[gxb]* &&
    tar -xf "$1" -C unpacked --strip-components=1; then
    echo "$(echo "${1#*_}" | sed 's/\.orig.*//'), without Debian's patches" >origin
  else
    return 1
  fi
}

# download PACKAGE tries each listed version, the newest first, because a mirror may list a version whose
# files it lacks.
download() {
  for version in $(own_apt apt-cache showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -Vru); do
    if download_version "$1=$version"; then
      return 0
    fi
    rm -rf ./*
  done
  return 1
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
