#!/bin/sh
# Usage: actionlint.sh install|run FOLDER
# Installs or runs actionlint, which checks the GitHub workflows. No system's own packages have it,
# but conda-forge's do. So `install` puts it into FOLDER, if this machine has micromamba.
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
