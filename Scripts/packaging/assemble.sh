#!/bin/sh
# Makes what a release holds beside its archives, from all archives of VERSION in FOLDER: the artifact bundle, the
# plugin package and SHA256SUMS.
#
# URL is where the files of FOLDER will be published. With it there is a Homebrew formula too, and the plugin package
# downloads the artifact bundle. Without it the package carries the bundle.
# Usage: Scripts/packaging/assemble.sh FOLDER VERSION [URL]
set -eu
checkout=$(cd "$(dirname "$0")/../.." && pwd)
cd "$1"
version=$2 url=${3:-}
bundle=l10n-$version.artifactbundle
plugins=l10n-plugins
archives=$(ls l10n-"$version"-*-*.tar.gz)

sha256() {
  if command -v sha256sum >/dev/null; then sha256sum "$@"; else shasum -a 256 "$@"; fi
}

checksum() { sha256 "$1" | cut -d ' ' -f 1; }

# Sets name, the triple for SwiftPM, and the system and processor for Homebrew, from an archive's name.
describe() {
  name=${1%.tar.gz}
  case ${name#l10n-"$version"-} in
    darwin-arm64) triple=arm64-apple-macosx system=macos processor=arm ;;
    darwin-x86_64) triple=x86_64-apple-macosx system=macos processor=intel ;;
    linux-aarch64) triple=aarch64-unknown-linux-gnu system=linux processor=arm ;;
    linux-x86_64) triple=x86_64-unknown-linux-gnu system=linux processor=intel ;;
    *) echo "$1 is for an unknown platform" >&2 && exit 1 ;;
  esac
}

make_bundle() {
  mkdir "$bundle"
  variants=
  for archive in $archives; do
    describe "$archive"
    tar -xzf "$archive" -C "$bundle" "$name/bin" "$name/share/l10n/licenses"
    variants="$variants${variants:+, }{\"path\": \"$name/bin/l10n\", \"supportedTriples\": [\"$triple\"]}"
  done
  cat >"$bundle/info.json" <<END
{
  "schemaVersion": "1.0",
  "artifacts": {"l10n": {"type": "executable", "version": "$version", "variants": [$variants]}}
}
END
  zip -qr "$bundle.zip" "$bundle"
  rm -r "$bundle"
}

make_plugins() {
  mkdir $plugins
  cp -RL "$checkout/Plugins" "$checkout/LICENSE" $plugins/
  if [ -n "$url" ]; then
    source="url: \"$url/$bundle.zip\", checksum: \"$(checksum "$bundle.zip")\""
  else
    source="path: \"$bundle.zip\""
    cp "$bundle.zip" $plugins/
  fi
  # The lists of plugins are those of the source package, so that the two cannot drift apart.
  cat >$plugins/Package.swift <<END
// swift-tools-version: 6.0
import PackageDescription

$(sed -n '/^let plugins/,/^]/p' "$checkout/Package.swift")

let package = Package(
  name: "$plugins",
  products: plugins.map { .plugin(name: \$0.name, targets: [\$0.name]) },
  targets: plugins + [.binaryTarget(name: "l10n", $source)]
)
END
  tar -czf "$plugins-$version.tar.gz" $plugins
}

formula() {
  cat <<END
class L10n < Formula
  desc "Localization toolchain for Apple-platform apps and Swift packages"
  homepage "${url%/releases/*}"
  version "$version"
  license "MIT"

END
  for archive in $archives; do
    describe "$archive"
    cat <<END
  on_$system do
    on_$processor do
      url "$url/$archive"
      sha256 "$(checksum "$archive")"
    end
  end

END
  done
  cat <<'END'
  def install
    prefix.install "bin", "share"
  end

  test do
    (testpath/"en.lproj/Localizable.strings").write '"pond" = "Pond";'
    assert_equal "Pond\n", shell_output("#{bin}/l10n get pond")
  end
end
END
}

rm -rf "$bundle" "$bundle.zip" $plugins l10n.rb
make_bundle
make_plugins
[ -z "$url" ] || formula >l10n.rb
# shellcheck disable=SC2086 # The names hold no spaces.
sha256 $archives "$bundle.zip" "$plugins-$version.tar.gz" ${url:+l10n.rb} >SHA256SUMS
