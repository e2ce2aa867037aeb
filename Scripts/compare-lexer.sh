#!/bin/sh
# Compares the string literals that the Swift lexer finds with those of the toolchain's SwiftSyntax.
# usage: Scripts/compare-lexer.sh FOLDER...
set -eu
[ $# -gt 0 ] || { echo "usage: $0 FOLDER..." >&2; exit 2; }
root=$(cd "$(dirname "$0")/.." && pwd)
host=$(swiftc -print-target-info | sed -n 's/.*"runtimeResourcePath": "\(.*\)".*/\1/p')/host
mkdir -p "$root/.build"
swiftc -wmo -package-name l10n -swift-version 6 -I "$host" -L "$host" -lSwiftSyntax -lSwiftParser \
  -Xlinker -rpath -Xlinker "$host" -o "$root/.build/compare-lexer" \
  "$root"/Sources/L10nKit/Text/*.swift "$root"/Sources/L10nKit/Extraction/Lexing/*.swift \
  "$root/Scripts/CompareLexer.swift"
find "$@" -name '*.swift' -type f | "$root/.build/compare-lexer"
