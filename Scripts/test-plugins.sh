#!/bin/sh
# Tries the plugins from a client package. Those of this checkout build the tool once more, which takes minutes.
# Usage: Scripts/test-plugins.sh [--package PLUGIN-PACKAGE] [FOLDER], where FOLDER keeps the build for the next run.
set -eu

package=$(dirname "$0")/..
if [ "${1:-}" = --package ]; then
  package=$2
  shift 2
fi
package=$(cd "$package" && pwd)
if [ $# = 0 ]; then
  client=$(mktemp -d)
  trap 'rm -rf "$client"' EXIT
else
  client=$1
fi
mkdir -p "$client/Pond"
cd "$client/Pond"
rm -rf Sources
tables=Sources/Pond/Resources
mkdir -p $tables/en.lproj $tables/de.lproj Sources/Lake Sources/River/en.lproj

# Runs a command, and requires its exit status and a line of its output.
expect() {
  wanted=$1 pattern=$2
  shift 2
  status=0
  "$@" > ../log 2>&1 || status=$?
  if [ $status != "$wanted" ] || ! grep -Eq "$pattern" ../log; then fail "$* gave status $status, or no line like $pattern"; fi
}

edit() {
  sed "$1" "$2" > ../edited
  cp ../edited "$2"
}

fail() {
  cat ../log >&2
  echo "failed: $1" >&2
  exit 1
}

cat > Package.swift <<END
// swift-tools-version: 6.0
import PackageDescription
let package = Package(
  name: "Pond", defaultLocalization: "en", dependencies: [.package(name: "l10n", path: "$package")],
  targets: [
    .executableTarget(
      name: "Pond", resources: [.process("Resources")], plugins: [.plugin(name: "L10nCheckPlugin", package: "l10n")]),
    .executableTarget(
      name: "Lake", resources: [.process("Localizable.xcstrings")],
      plugins: ["Compile", "Generate", "Check"].map { .plugin(name: "L10n\(\$0)Plugin", package: "l10n") }),
    .executableTarget(
      name: "River", swiftSettings: [.unsafeFlags(["-warnings-as-errors"])],
      plugins: [.plugin(name: "L10nGeneratePlugin", package: "l10n"), .plugin(name: "L10nCheckPlugin", package: "l10n")]),
  ])
END
echo '"hi" = "Hi %@";' > $tables/en.lproj/Localizable.strings
echo '"hi" = "";' > $tables/de.lproj/Localizable.strings
cat > Sources/Pond/main.swift <<'END'
import Foundation
print(NSLocalizedString("hi", bundle: .module, comment: ""))
END
cat > Sources/Lake/Localizable.xcstrings <<'END'
{"sourceLanguage": "en", "version": "1.0", "strings": {"lake": {"localizations": {
  "en": {"stringUnit": {"state": "translated", "value": "Lake"}},
  "de": {"stringUnit": {"state": "translated", "value": "See"}}}}}}
END
cat > Sources/Lake/main.swift <<'END'
import Foundation
let german = Bundle.module.path(forResource: "de", ofType: "lproj").flatMap(Bundle.init(path:))
print(L10n.lake, german?.localizedString(forKey: "lake", value: nil, table: nil) ?? "")
END
echo '"river.hello" = "Hello, %@!";' > Sources/River/en.lproj/Localizable.strings
echo 'print(L10n.River.hello("Ann"))' > Sources/River/main.swift

echo "A warning is a diagnostic"
expect 0 'de\.lproj/Localizable\.strings:1:[0-9]+: warning' swift build
echo "An unchanged target is left alone"
expect 0 'Build complete' swift build
if grep -Eq 'Checking the localizations|Generating the string' ../log; then fail "a plugin ran again"; fi
echo "Accessors are generated, and again when a table changes"
expect 0 '^Hello, Ann!$' .build/debug/River
echo '"river.ducks" = "%d ducks";' >> Sources/River/en.lproj/Localizable.strings
echo 'print(L10n.River.ducks(2))' >> Sources/River/main.swift
expect 0 '^2 ducks$' swift run River
if grep -q 'warning: .*river' ../log; then fail "the check does not know the accessors"; fi
echo "A catalog is compiled, and again when it changes"
expect 0 '^Lake See$' env LC_ALL=C .build/debug/Lake
edit s/See/Teich/ Sources/Lake/Localizable.xcstrings
expect 0 '^Lake Teich$' env LC_ALL=C swift run Lake
echo "An error fails the build until it is mended"
echo '"hi" = "Hallo %d";' > $tables/de.lproj/Localizable.strings
expect 1 'de\.lproj/Localizable\.strings:1:[0-9]+: error' swift build
expect 1 'format-mismatch' swift build
echo "The command plugin runs a command"
expect 0 'Updated .*de\.lproj' swift package --allow-writing-to-package-directory l10n set hi 'Hallo %@' --locale de
expect 0 'Build complete' swift build
echo "It takes Xcode's --target"
expect 0 '^Lake$' swift package --allow-writing-to-package-directory l10n --target Lake get lake
expect 1 'no key "lake"' swift package --allow-writing-to-package-directory l10n --target Pond get lake
echo "The plugin for translate may reach the network"
expect 0 'Nothing to change' swift package --allow-writing-to-package-directory --allow-network-connections all \
  l10n-translate --target Pond de --provider memory
echo "The plugins work"
