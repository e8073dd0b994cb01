#!/bin/sh
# Makes sabot_VERSION.img.xz in the checkout's root, from Debian 13's packages and Sabot's own. This needs root.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
checkout=$(cd "$here/../.." && pwd)
version=$(node -p 'require(process.argv[1]).version' "$checkout/package.json")

[ "$(id -u)" = 0 ] || { echo "The image's files must belong to root. Run: sudo npm run image" >&2; exit 2; }
for tool in mmdebstrap genimage mcopy mkfs.vfat xz arch-test aarch64-linux-gnu-g++; do
  command -v $tool >/dev/null && continue
  echo "This needs more programs. Run: sudo apt install mmdebstrap genimage mtools dosfstools xz-utils arch-test qemu-user-static g++-aarch64-linux-gnu" >&2
  exit 2
done
as_arm64() { if arch-test arm64 >/dev/null; then "$@"; else "$here/../with-arm64.sh" "$@"; fi; }

# Debian takes a quarter of an hour to install in an emulator, so it is kept for the week.
cache=$checkout/node_modules/.cache/sabot-image
recipe="$(cat "$here/packages" "$here/base.sh" | cksum) $(date +%G-%V)"
if [ "$(cat "$cache/recipe" 2>/dev/null)" != "$recipe" ]; then
  rm -rf "$cache"
  mkdir -p "$cache"
  as_arm64 "$here/base.sh" "$cache/base"
  echo "$recipe" >"$cache/recipe"
fi

work=$cache/work
rm -rf "$work"
mkdir "$work"
trap 'rm -rf "$work"' EXIT
cd "$work"
umask 022
node "$here/../build.js" arm64
cp -a "$cache/base" root
mv sabot_*.deb root/sabot.deb
tar -C "$here/root" --owner=0 --group=0 --mode=go-w,a+rX -c . | tar -C root -x --no-overwrite-dir --keep-directory-symlink
node --input-type=module -e "import { scoreboardUnit } from '$checkout/dist/app/install/unit.js';
  process.stdout.write(scoreboardUnit('sabot-screen', '127.0.0.1', 8089))" >root/usr/lib/systemd/system/sabot-scoreboard.service
echo "$version" >root/etc/sabot-image
cp "$here/finish.sh" root/
touch root/dev/null
as_arm64 unshare --mount sh -ec 'mount --bind /dev/null root/dev/null; mount -t proc proc root/proc; chroot root /finish.sh'
rm root/finish.sh root/dev/null

mv root/boot/firmware boot
mkdir root/boot/firmware
mkfs.vfat -C -n SABOT boot.vfat 262144 >/dev/null
mcopy -s -i boot.vfat boot/* ::
mke2fs -q -t ext4 -L sabot-root -d root root.ext4 "$(($(du -sm root | cut -f1) + 300))M"
genimage --config "$here/genimage.cfg" --inputpath . --outputpath . --rootpath boot --loglevel 0
xz --threads=0 "-${XZ_LEVEL:-3}" --stdout sabot.img >sabot.img.xz
mv sabot.img.xz "$checkout/sabot_$version.img.xz"
echo "Wrote $checkout/sabot_$version.img.xz"
