#!/bin/sh
# Unpacks the headers of Debian 13's Node into FOLDER/root, unless they are there: node-headers.sh FOLDER ARCH
# apt works with a state of its own, so this needs no root and installs nothing.
set -eu

[ ! -e "$1/complete" ] || exit 0
rm -rf "$1"
mkdir -p "$1/lists/partial"
cd "$1"
arch=$2

echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] http://deb.debian.org/debian trixie main" >sources.list
touch status
own_apt() {
  apt-get -qq -o APT::Architecture="$arch" -o APT::Architectures="$arch" -o Dir::State::Lists="$PWD/lists" \
    -o Dir::State::status="$PWD/status" -o Dir::Cache="$PWD" -o Dir::Etc::SourceList="$PWD/sources.list" \
    -o Dir::Etc::SourceParts=- -o APT::Sandbox::User="$(id -un)" "$@"
}
own_apt update --error-on=any
own_apt download libnode-dev libuv1-dev
for package in ./*.deb; do dpkg-deb -x "$package" root; done
rm -rf lists ./*.deb ./*.bin
touch complete
