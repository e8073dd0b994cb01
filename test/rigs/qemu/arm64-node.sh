#!/bin/sh
# Unpacks a Debian release's arm64 Node and its libraries into FOLDER/root: arm64-node.sh FOLDER RELEASE
# apt works from this machine's mirror with a state of its own, so nothing is installed but the emulator.
set -eu

"$(dirname "$0")/../../system/needs.sh" qemu-aarch64-static:qemu-user-static
[ ! -e "$1/complete" ] || exit 0
rm -rf "$1"
mkdir -p "$1/lists/partial" "$1/archives/partial" "$1/root"
cd "$1"

# shellcheck disable=SC2016 # the field is apt's
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
[ -n "$mirror" ] || { echo "This needs Debian's package lists. Run: sudo apt-get update" >&2; exit 1; }
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $2 main" >sources.list
touch status
own_apt() {
  apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State::Lists="$PWD/lists" \
    -o Dir::State::status="$PWD/status" -o Dir::Cache="$PWD" -o Dir::Etc::SourceList="$PWD/sources.list" \
    -o Dir::Etc::SourceParts=- "$@"
}
own_apt update
own_apt install --download-only --no-install-recommends -y nodejs
for package in archives/*.deb; do dpkg-deb -x "$package" root; done
[ -e root/lib ] || ln -s usr/lib root/lib
rm -r lists archives
touch complete
