#!/bin/sh
# The package's sabot command. It gives Sabot the service's config and data.
set -eu
sabot="/usr/bin/node /usr/lib/sabot/dist/cli/main.js"

names_own_folder() {
  for word; do
    case $word in --data | --data=*) return 0 ;; esac
  done
  [ -n "${XDG_DATA_HOME:-}" ]
}

changes_the_table() {
  for word; do
    case $word in --help | -h | --print) return 1 ;; esac
  done
  case ${1:-} in
    run | train | setup | doctor | enrol | deck-check | tags | camera | flash | backup | restore | service) return 0 ;;
    *) return 1 ;;
  esac
}

# With a data folder of their own, people have a table of their own.
if names_own_folder "$@"; then exec $sabot "$@"; fi

if [ ! -w /var/lib/sabot ] && changes_the_table "$@"; then
  echo "sabot: the table belongs to the service, so run this with sudo. For a table of your own, add --data FOLDER." >&2
  exit 1
fi
if [ ! -r /var/lib/sabot ]; then
  echo "sabot: only root and the group adm may read the service's table, so this uses your own config and data." >&2
  exec $sabot "$@"
fi

export XDG_CONFIG_HOME="${XDG_CONFIG_HOME:-/etc}" XDG_DATA_HOME=/var/lib
if [ "$(id -u)" != 0 ] || [ "${1:-}" = service ]; then exec $sabot "$@"; fi

# The service could not use a file that root had made. So root acts as the service's user,
# and keeps only its right to reach every file, such as a backup on a USB stick.
unset SUDO_USER
exec setpriv --reuid sabot --regid sabot --init-groups --securebits +no_setuid_fixup \
  --inh-caps +dac_override --ambient-caps +dac_override $sabot "$@"
