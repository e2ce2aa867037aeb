#!/bin/sh
# Runs the tests against conda-forge's builds of libxml2, which are newer than the system's. Needs Linux and micromamba.
#
# Usage: Scripts/test-libxml2.sh [VERSION...]
#
# Each library is preloaded into the tests that are already built. L10N_TESTS names another test program.
set -eu
cd "$(dirname "$0")/.."

if [ -z "${L10N_TESTS:-}" ]; then
  swift build --build-tests
  L10N_TESTS=$(swift build --show-bin-path)/l10nPackageTests.xctest
fi
[ $# -gt 0 ] || set -- 2.13 2.15

for version in "$@"; do
  prefix=$PWD/.build/libxml2-$version
  [ -d "$prefix" ] || micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "libxml2=$version"
  library=$(find "$prefix/lib" -type f -name 'libxml2.so.*')
  echo "Testing with $library"
  LD_PRELOAD=$library L10N_LIBXML2_VERSION=$version "$L10N_TESTS" --testing-library swift-testing \
    --filter 'XML|XLIFF|PropertyList|StringsDict|Workbook|TableFile|ResourceStrings'
done
