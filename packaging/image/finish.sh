#!/bin/sh
# Runs inside the image. It installs Sabot, and removes all that two cards must not share.
set -eu
dpkg -i /sabot.deb >/dev/null
systemd-sysusers
systemctl --quiet enable sabot.service sabot-reset.service sabot-grow.service nftables.service
# The table starts its own broker, with a password. An update is a new image, so nothing fetches packages.
systemctl --quiet disable mosquitto.service
systemctl --quiet mask apt-daily.timer apt-daily-upgrade.timer dpkg-db-backup.timer e2scrub_all.timer e2scrub_reap.service

# The serial port is left free for a reader, and the screen never goes blank.
echo "console=tty0 root=LABEL=sabot-root rw fsck.repair=yes net.ifnames=0 cma=128M rootwait consoleblank=0 quiet" >/boot/firmware/cmdline.txt
echo ROOTPART=LABEL=sabot-root >>/etc/default/raspi-firmware

rm -f /sabot.deb /var/lib/sabot/* /var/lib/dbus/machine-id /var/lib/systemd/random-seed /var/lib/NetworkManager/* /var/log/*.log /var/log/apt/*
: >/etc/machine-id
: >/etc/resolv.conf
touch /var/lib/sabot-must-grow
# The files are new, so the first boot need not rebuild its caches.
/usr/lib/systemd/systemd-update-done
