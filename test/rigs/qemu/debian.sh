#!/bin/sh
# Makes a Debian 13 system for QEMU, unless it is there: debian.sh FOLDER ARCH [PACKAGE,...]
# FOLDER gets disk.img, vmlinuz and initrd, and for arm64 the Pi 3B's device tree. This needs root.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
arch=$2
packages=systemd-sysv,udev,dbus,kmod,busybox-static,nodejs,polkitd,curl${3:+,$3}

"$here/../../system/needs.sh" mmdebstrap:mmdebstrap arch-test:arch-test qemu-aarch64-static:qemu-user-static \
  qemu-system-aarch64:qemu-system-arm qemu-system-x86_64:qemu-system-x86 fdtput:device-tree-compiler cpio:cpio \
  depmod:kmod xz:xz-utils mke2fs:e2fsprogs
mkdir -p "$1"
cd "$1"

install_packages() {
  rm -rf root kernel
  runner=
  arch-test "$arch" >/dev/null || runner=$here/../../../packaging/with-arm64.sh
  # The kernel is only unpacked, since making its own initrd in an emulator takes many minutes.
  # shellcheck disable=SC2016 # mmdebstrap gives each hook the root as $1
  $runner mmdebstrap --quiet --mode=root --variant=apt --arch="$arch" --include="$packages" \
    --customize-hook='APT_CONFIG=$MMDEBSTRAP_APT_CONFIG; export APT_CONFIG
      apt-get download -qq $(apt-cache depends linux-image-'"$arch"' | sed -n "s/.*Depends: //p")' \
    trixie root http://deb.debian.org/debian
  dpkg-deb -x linux-image-*.deb kernel
  rm linux-image-*.deb
  mv kernel/usr/lib/modules root/usr/lib/
  depmod -b root "$(ls root/usr/lib/modules)"
  mv kernel/boot/vmlinuz-* vmlinuz
  find kernel root/usr/lib/modules -name bcm2837-rpi-3-b.dtb -type f -exec cp {} pi.dtb \;
  # As dtoverlay=disable-bt does. Bluetooth would take what is typed on the console.
  [ ! -e pi.dtb ] || fdtput -r pi.dtb /soc/serial@7e201000/bluetooth
  rm -r kernel
}

make_initrd() {
  rm -rf early
  mkdir -p early/dev early/root early/modules
  cp root/usr/bin/busybox early/
  drivers="virtio_pci virtio_blk"
  [ "$arch" != arm64 ] || drivers="sdhci-iproc bcm2835 mmc_block"
  # shellcheck disable=SC2086 # one word for each driver
  modprobe -d root -S "$(ls root/usr/lib/modules)" --show-depends -a crc32c_generic ext4 $drivers |
    awk '$1 == "insmod" && !seen[$2]++ { print $2 }' | cat -n |
    while read -r number path; do xz -dc "$path" >"early/modules/$((100 + number)).ko"; done
  cat >early/init <<'INIT'
#!/busybox sh
/busybox mount -t devtmpfs dev /dev
for module in /modules/*; do /busybox insmod "$module"; done
until disk=$(/busybox ls /dev | /busybox grep -Ex 'vda|mmcblk[0-9]'); do /busybox sleep 1; done
/busybox mount -t ext4 -o noatime "/dev/$disk" /root
exec /busybox switch_root /root /sbin/init
INIT
  chmod +x early/init
  (cd early && find . | cpio --quiet -o -H newc) >initrd
  rm -r early
}

make_disk() {
  echo table >root/etc/hostname
  echo 0123456789abcdef0123456789abcdef >root/etc/machine-id
  cat >root/usr/local/bin/test-shell <<'SHELL'
#!/bin/bash
stty -echo -onlcr
echo "@0 0"
while read -r line; do eval "$line"; done
SHELL
  chmod +x root/usr/local/bin/test-shell
  cat >root/etc/systemd/system/test-shell.service <<'UNIT'
[Service]
Environment=TERM=dumb SYSTEMD_PAGER= DEBIAN_FRONTEND=noninteractive
ExecStart=/usr/local/bin/test-shell
StandardInput=tty-force
UNIT
  ln -sf ../test-shell.service root/etc/systemd/system/multi-user.target.wants/
  for unit in serial-getty@.service console-getty.service systemd-hwdb-update.service ldconfig.service \
    systemd-firstboot.service apt-daily.timer apt-daily-upgrade.timer dpkg-db-backup.timer; do
    ln -sf /dev/null "root/etc/systemd/system/$unit"
  done
  rm -f disk.img
  # QEMU's SD card must have a size that is a power of two.
  mke2fs -q -t ext4 -E lazy_itable_init=0 -d root disk.img 2G
}

if [ "$(cat packages 2>/dev/null)" != "$packages" ]; then
  rm -f packages recipe
  install_packages
  echo "$packages" >packages
fi
if ! cmp -s "$here/debian.sh" recipe; then
  make_initrd
  make_disk
  cp "$here/debian.sh" recipe
fi
