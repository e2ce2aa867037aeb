#!/bin/sh
# Makes sure that a machine can build l10n: it needs Swift and, on Linux, libxml2's headers.
# With --testing it also needs the programs that the tests run. With --packaging it needs what `make dist` does: zip, and
# the static libraries below libxml2.
set -eu

if ! command -v swift >/dev/null; then
  echo "l10n needs Swift 6 or later: https://www.swift.org/install/" >&2
  exit 1
fi
[ "$(uname -s)" != Darwin ] || exit 0

# What is missing, as Debian and Fedora name it.
debian='' fedora=''
need() { debian="$debian $1" fedora="$fedora $2"; }

command -v pkg-config >/dev/null || need pkg-config pkgconf-pkg-config
[ -e /usr/include/libxml2/libxml/parser.h ] || pkg-config --exists libxml-2.0 2>/dev/null || need libxml2-dev libxml2-devel
if [ "${1:-}" = --testing ]; then
  for tool in curl git python3 zip unzip; do command -v $tool >/dev/null || need $tool $tool; done
fi
if [ "${1:-}" = --packaging ]; then
  for tool in zip unzip; do command -v $tool >/dev/null || need $tool $tool; done
  # Other distributions lack some of the static libraries, and there the binary uses the shared libxml2.
  if command -v apt-get >/dev/null; then
    for package in liblzma-dev zlib1g-dev; do dpkg-query --status $package >/dev/null 2>&1 || need $package ''; done
  fi
fi
[ -n "$debian" ] || exit 0

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# shellcheck disable=SC2086 # Each package is a word.
if command -v apt-get >/dev/null; then
  echo "Installing$debian" >&2
  # A package source that is down should not stop one that works.
  as_root apt-get update -qq || true
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $debian
elif command -v dnf >/dev/null; then
  as_root dnf install -y $fedora
else
  echo "Install what Debian calls$debian, then try again." >&2
  exit 1
fi
