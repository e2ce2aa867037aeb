#!/bin/sh
# Compares the literals, calls, members and declarations that Syntax finds with those of the toolchain's SwiftSyntax.
# usage: swift build && Scripts/compare-syntax.sh FOLDER...
set -eu
[ $# -gt 0 ] || { echo "usage: $0 FOLDER..." >&2; exit 2; }
root=$(cd "$(dirname "$0")/.." && pwd)
build=$root/.build/debug
[ -d "$build/L10nExtraction.build" ] || { echo "$0: run \`swift build\` first" >&2; exit 2; }
host=$(swiftc -print-target-info | sed -n 's/.*"runtimeResourcePath": "\(.*\)".*/\1/p')/host
# The objects of sources that were deleted stay in the build folder, so the sources say which to link.
for module in L10nKit L10nExtraction; do
  find "$root/Sources/$module" -name '*.swift' | sed "s|.*/\(.*\)|\"$build/$module.build/\1.o\"|"
done >"$build/compare-syntax.objects"
# shellcheck disable=SC2046
swiftc -parse-as-library -swift-version 6 -I "$build/Modules" -I "$root/Sources/CLibXML2" \
  $(pkg-config --cflags libxml-2.0 2>/dev/null || true) -I "$host" -L "$host" -lSwiftSyntax -lSwiftParser \
  -Xlinker -rpath -Xlinker "$host" -o "$build/compare-syntax" "$root/Scripts/CompareSyntax.swift" \
  "@$build/compare-syntax.objects"
find "$@" -name '*.swift' -type f | "$build/compare-syntax"
