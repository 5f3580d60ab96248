#!/bin/sh
# Usage: release.sh TAG VERSION FILE...
# This script attaches the files to GitHub's release of that tag, and makes the release if there is none.
# gh reads GH_TOKEN and GH_REPO from the environment.
set -eu

tag=$1 version=$2
shift 2

if [ "$tag" != "v$version" ]; then
  echo "The tag is '$tag', but the Makefile's VERSION needs TAG=v$version." >&2
  exit 1
elif gh release view "$tag" >/dev/null 2>&1; then
  gh release upload "$tag" --clobber "$@"
else
  gh release create "$tag" --verify-tag --title "hitstep $version" \
    --notes 'Unpack the web zip and open hitstep.html, in any browser. The Windows zip has hitstep.exe.' "$@"
fi
