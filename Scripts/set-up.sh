#!/bin/sh
# Makes sure that a machine can build l10n: it needs Swift and, on Linux, libxml2's headers.
set -eu

if ! command -v swift >/dev/null; then
  echo "l10n needs Swift 6 or later: https://www.swift.org/install/" >&2
  exit 1
fi
if [ "$(uname -s)" = Darwin ] || [ -e /usr/include/libxml2/libxml/parser.h ] || pkg-config --exists libxml-2.0 2>/dev/null
then
  exit 0
fi

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

echo "Installing libxml2's headers" >&2
if command -v apt-get >/dev/null; then
  # A package source that is down should not stop one that works.
  as_root apt-get update -qq || true
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq libxml2-dev
elif command -v dnf >/dev/null; then
  as_root dnf install -y libxml2-devel
else
  echo "Install libxml2's development package, then try again." >&2
  exit 1
fi
