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

compile() {
  rm -rf $work/copy && mkdir $work/copy
  # One module lets the targets reach what is internal, so the copies import none of the others.
  for file in $(find Sources/L10n[A-Z]* Fuzz -name "*.swift"); do
    sed "s/^import L10n.*//" "$file" >"$work/copy/${file##*/}"
  done
  ls $work/copy/* >$work/sources
  # shellcheck disable=SC2046 # Each flag is a word.
  swiftc "$@" -wmo -parse-as-library -swift-version 6 -module-name L10nKit -package-name l10n \
    -I Sources/CLibXML2 $(pkg-config --cflags-only-I libxml-2.0) @$work/sources
}

if [ "${1:-}" = --typecheck ]; then
  compile -typecheck
  exit
fi

seconds=${1:-300}
[ $# -eq 0 ] || shift
# shellcheck disable=SC2046 # The names hold no spaces.
[ $# -gt 0 ] || set -- $(ls Fuzz/Seeds)

if [ ! -x $work/fuzzer ] || [ -n "$(find Sources Fuzz -name '*.swift' -newer $work/fuzzer)" ]; then
  echo "Building $work/fuzzer"
  # The linker warns of every symbol of the sanitizer, so its output is shown only on failure.
  compile -O -gline-tables-only -sanitize=fuzzer,address -o $work/fuzzer 2>$work/build.log ||
    { cat $work/build.log; exit 1; }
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
