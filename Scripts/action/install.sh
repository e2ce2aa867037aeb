#!/bin/sh
# The first step of action.yml: downloads a release's archive for this runner, and puts its l10n on the job's PATH.
set -eu

version=${L10N_VERSION#v}
case $version in
  *[!0-9A-Za-z.-]*)
    echo "::error::The version must be that of a release, such as 1.2.0."
    exit 2
    ;;
esac

name=l10n-$version-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m)
cd "$(mktemp -d "$RUNNER_TEMP/l10n.XXXXXX")"
for file in "$name.tar.gz" SHA256SUMS; do
  curl --fail --silent --show-error --location --retry 3 --output "$file" \
    "$GITHUB_SERVER_URL/$L10N_REPOSITORY/releases/download/v$version/$file" || {
    echo "::error::Could not download $file of release v$version."
    exit 2
  }
done

# macOS has only shasum, and small Linux images only sha256sum.
sum=$(sha256sum "$name.tar.gz" 2>/dev/null || shasum -a 256 "$name.tar.gz")
grep -qxF "$sum" SHA256SUMS || {
  echo "::error::$name.tar.gz does not have the checksum that its release states."
  exit 2
}
tar -xzf "$name.tar.gz"
echo "$PWD/$name/bin" >>"$GITHUB_PATH"
