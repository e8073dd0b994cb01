#!/bin/sh
# Runs a command, as root, so that it can start arm64 programs: with-arm64.sh COMMAND...
# The emulator is registered in a user namespace, so the machine is left as it was. That takes Linux 6.7.
set -eu

if [ "$1" = --inside ]; then
  shift
  until [ -n "$(cat /proc/self/gid_map)" ]; do sleep 0.1; done
  # Only a program that starts after the users are mapped has root's rights.
  exec unshare --mount --pid --fork --mount-proc sh -ec 'mount -t binfmt_misc none /proc/sys/fs/binfmt_misc
    cat /usr/lib/binfmt.d/qemu-aarch64.conf >/proc/sys/fs/binfmt_misc/register
    exec "$@"' sh "$@"
fi

case $(uname -r) in
  [1-5].* | 6.[0-6].*) echo "This machine cannot start arm64 programs. Run: sudo apt-get install binfmt-support" >&2 && exit 1 ;;
esac
unshare --user "$0" --inside "$@" &
while [ "$(readlink /proc/$!/ns/user)" = "$(readlink /proc/$$/ns/user)" ]; do sleep 0.1; done
for map in uid_map gid_map; do echo "0 0 65536" >"/proc/$!/$map"; done
wait $!
