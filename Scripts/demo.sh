#!/bin/sh
# Runs the main loop on a scratch copy of the example app. Usage: Scripts/demo.sh PATH-TO-L10N
set -eu

l10n=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R "$(dirname "$0")/../Examples/LocalizeMe" "$scratch"
cd "$scratch/LocalizeMe"

# Status 1 means that there is something left to translate, which is what the demo is there to show.
show() {
  printf '\n$ l10n %s\n' "$*"
  "$l10n" "$@" || [ $? = 1 ]
}

show extract
show stub de
show diff en de
