#!/bin/sh
# actionlint.sh install|run FOLDER. No system's packages have actionlint, but conda-forge's do.
# It is installed into FOLDER where there is micromamba.
set -eu

PATH=$2/bin:$PATH
if command -v actionlint >/dev/null; then
  [ "$1" = install ] || actionlint .github/workflows/*.yml
elif [ "$1" = run ]; then
  echo "SKIPPED actionlint: it is missing. With micromamba on the path, 'make setup lint' installs it."
elif command -v micromamba >/dev/null; then
  echo "setup: installing actionlint into $2"
  micromamba create --yes --quiet --prefix "$2" --override-channels --channel conda-forge actionlint
fi
