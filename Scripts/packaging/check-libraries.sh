#!/bin/sh
# Fails if a Linux binary needs a shared library beyond glibc, and libstdc++ with its libgcc_s.
# Usage: Scripts/packaging/check-libraries.sh BINARY
set -eu
needed=$(ldd "$1")
if echo "$needed" | grep -Ev '(linux-vdso|ld-linux[^ ]*|lib(c|m|dl|rt|pthread|util|stdc\+\+|gcc_s))\.so' >&2; then
  echo "$1 would not start on a machine without the libraries above" >&2
  exit 1
fi
