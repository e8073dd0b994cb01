#!/bin/sh
# Installs Debian 13 for arm64 and the image's packages in a folder: base.sh FOLDER
set -eu
here=$(cd "$(dirname "$0")" && pwd)

# INITRD=No keeps every package from making the initrd anew, which takes minutes in an emulator.
# shellcheck disable=SC2016 # mmdebstrap gives each hook the root as $1
INITRD=No mmdebstrap --mode=root --variant=apt --arch=arm64 --components=main,non-free-firmware \
  --include="$(grep -v '^#' "$here/packages" | xargs)" \
  --dpkgopt='path-exclude=/usr/share/man/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
  --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-include=/usr/share/doc/*/copyright' \
  --setup-hook='mkdir -p "$1/boot/firmware"' \
  --customize-hook='chroot "$1" update-initramfs -c -k "$(ls "$1/usr/lib/modules")"' \
  trixie "$1"
