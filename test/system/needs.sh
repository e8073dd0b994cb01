#!/bin/sh
# Installs the Debian packages that the system tests need, or names them if it may not.
set -eu

# Each need is a program or a path, and the package that has it. Other needs can be given instead.
[ $# -gt 0 ] || set -- tmux:tmux c++:g++ python3:python3 pdftoppm:poppler-utils chromium:chromium make:make \
  avr-g++:gcc-avr /usr/lib/avr/include:avr-libc /usr/share/arduino/hardware/arduino/avr:arduino-core-avr \
  avrdude:avrdude openscad:openscad systemd-analyze:systemd git:git firefox-esr:firefox-esr \
  WebKitWebDriver:webkit2gtk-driver Xvfb:xvfb /usr/sbin/mosquitto:mosquitto openssl:openssl ffmpeg:ffmpeg

missing=
for need; do
  case $need in
    /*) [ -e "${need%%:*}" ] ;;
    *) command -v "${need%%:*}" >/dev/null ;;
  esac || missing="$missing ${need#*:}"
done
[ -n "$missing" ] || exit 0

if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
  echo "The system tests need more programs. On Debian: sudo apt-get install$missing" >&2
  exit 1
fi
apt-get update -qq
# shellcheck disable=SC2086 # one word for each package
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing

# Debian's package turns on a broker for the whole machine. The tests start their own.
case $missing in *mosquitto*) systemctl disable --now mosquitto || true ;; esac
