#!/bin/sh
# Puts conda-forge's Node into a folder, unless it is there: conda-node.sh FOLDER MAJOR
set -eu

[ ! -e "$1/complete" ] || exit 0
if ! command -v micromamba >/dev/null; then
  echo "This needs micromamba on the PATH, to fetch Node $2 from conda-forge." >&2
  exit 1
fi
rm -rf "$1"
micromamba create --quiet --yes --prefix "$1" --override-channels -c conda-forge "nodejs=$2"
touch "$1/complete"
