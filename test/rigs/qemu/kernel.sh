#!/bin/sh
# Unpacks Debian's 6.12 kernel into the folder given, and builds the simulated devices for it there.
# Nothing is installed but the tools, and the kernel's own sources stay in that folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)

"$here/../../system/needs.sh" qemu-system-x86_64:qemu-system-x86 /usr/share/doc/busybox-static:busybox-static \
  cpio:cpio depmod:kmod xz:xz-utils make:make gcc-12:gcc-12 /usr/share/doc/libelf1:libelf1 mke2fs:e2fsprogs
mkdir -p "$1"
cd "$1"
# Test files run side by side, and share this folder.
exec 9>lock
flock 9

if [ ! -e release ]; then
  newest() { apt-cache depends linux-image-6.12-amd64 2>/dev/null | sed -n 's/.*Depends: linux-image-//p'; }
  [ -n "$(newest)" ] || apt-get update -qq
  release=$(newest)
  [ -n "$release" ] || { echo "This needs Debian 12's linux-image-6.12-amd64, from its security archive." >&2; exit 1; }
  version=${release%-amd64}
  apt-get download -qq "linux-image-$release" "linux-headers-$release" "linux-headers-$version-common" \
    "linux-kbuild-$version" linux-source-6.12
  for package in ./*.deb; do dpkg-deb -x "$package" root; done
  mkdir -p sim
  tar -xf root/usr/src/linux-source-6.12.tar.xz -C sim --strip-components=3 --wildcards \
    '*/drivers/gpio/gpio-sim.c' '*/drivers/gpio/gpiolib*.h' '*/kernel/irq/irq_sim.c'
  rm ./*.deb root/usr/src/linux-source-6.12.tar.xz
  # Debian leaves both out, and irq_sim is written to be built in.
  sed -i 's/handle_simple_irq(irq_to_desc(irqnum))/generic_handle_irq(irqnum)/' sim/irq_sim.c
  printf '#include <linux/module.h>\nMODULE_LICENSE("GPL");\n' >>sim/irq_sim.c
  echo "obj-m := irq_sim.o gpio-sim.o i2c-tap.o" >sim/Kbuild
  echo "include $PWD/root/usr/src/linux-headers-$version-common/Makefile" >"root/usr/src/linux-headers-$release/Makefile"
  echo "$release" >release
fi

release=$(cat release)
extra=root/lib/modules/$release/extra
cmp -s "$here/i2c-tap.c" "$extra/i2c-tap.c" && exit 0
cp "$here/i2c-tap.c" sim
make -s -C "root/usr/src/linux-headers-$release" M="$PWD/sim" CONFIG_DEBUG_INFO_BTF_MODULES= modules
mkdir -p "$extra"
cp sim/*.ko "$extra"
depmod -b root "$release"
cp "$here/i2c-tap.c" "$extra"
