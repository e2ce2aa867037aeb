#!/bin/sh
# Fuzzes the parsers and lexers with libFuzzer and AddressSanitizer.
#
#   Scripts/fuzz.sh [SECONDS [TARGET...]]
#   Scripts/fuzz.sh --typecheck          only make sure that the targets still compile
#
# The targets are the folders of Fuzz/Seeds. Each corpus grows from run to run in .build/fuzz/TARGET, beside its log and
# any input that failed. To replay one: FUZZ_TARGET=TARGET .build/fuzz/fuzzer FILE
# Xcode's toolchain has no libFuzzer; on a Mac, use one from swift.org.
set -eu
cd "$(dirname "$0")/.."
work=.build/fuzz
mkdir -p $work

# In the order in which they use each other.
modules="L10nKit L10nExtraction L10nProject L10nOperations l10n"
support=Tests/TestSupport/MemoryFiles.swift

# compile MODULE FOLDER FLAG...
compile() {
  name=$1
  # libFuzzer brings its own main function.
  find "$2" -name "*.swift" ! -name main.swift >"$built/sources"
  shift 2
  # shellcheck disable=SC2046 # Each flag is a word.
  swiftc "$@" -wmo -parse-as-library -enable-testing -swift-version 6 -module-name "$name" -package-name l10n \
    -I "$built" -I Sources/CLibXML2 -I Sources/CSystem $(pkg-config --cflags-only-I libxml-2.0) "@$built/sources"
}

if [ "${1:-}" = --typecheck ]; then
  built=$work/interfaces
  mkdir -p $built
  for module in $modules; do
    compile "$module" "Sources/$module" -emit-module -o "$built/$module.swiftmodule" \
      -Xfrontend -experimental-skip-non-inlinable-function-bodies
  done
  compile Fuzz Fuzz -typecheck $support
  exit
fi

build() {
  built=$work/modules
  mkdir -p $built
  set -- -O -gline-tables-only -sanitize=fuzzer,address
  for module in $modules; do
    compile "$module" "Sources/$module" "$@" -c -o "$built/$module.o" -emit-module-path "$built/$module.swiftmodule" ||
      return
  done
  compile Fuzz Fuzz "$@" $support $built/*.o -o $work/fuzzer
}

seconds=${1:-300}
[ $# -eq 0 ] || shift
# shellcheck disable=SC2046 # The names hold no spaces.
[ $# -gt 0 ] || set -- $(ls Fuzz/Seeds)

if [ ! -x $work/fuzzer ] || [ -n "$(find Sources Fuzz -name '*.swift' -newer $work/fuzzer)" ]; then
  echo "Building $work/fuzzer"
  # The linker warns of every symbol of the sanitizer, so its output is shown only on failure.
  build 2>$work/build.log || { cat $work/build.log; exit 1; }
fi

status=0
for target; do
  mkdir -p "$work/$target/corpus"
  # Foundation and the Swift runtime keep caches that would count as leaks.
  if FUZZ_TARGET=$target ASAN_OPTIONS=detect_leaks=0 SWIFT_BACKTRACE=enable=no $work/fuzzer \
    -max_total_time="$seconds" -max_len=4096 -timeout=60 -rss_limit_mb=2048 -dict=Fuzz/tokens.dict \
    -artifact_prefix="$work/$target/" "$work/$target/corpus" "Fuzz/Seeds/$target" >"$work/$target/log" 2>&1
  then
    echo "$target: $(tail -n 1 "$work/$target/log")"
  else
    echo "$target: FAILED, see $work/$target/log"
    status=1
  fi
done
exit $status
