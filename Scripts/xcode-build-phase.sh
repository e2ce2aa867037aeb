#!/bin/sh
# Runs `l10n check` as an Xcode Run Script phase. Findings appear in the issue navigator; an error fails the build.
#
# Input files and file lists of the phase narrow the check to those files and folders. Output files are touched when
# it passes, so that Xcode skips the phase until an input changes. Arguments go to `l10n check`. Set L10N to the
# tool's path if it is in no usual place.
set -eu
: "${SRCROOT:?this script runs as an Xcode build phase, which sets SRCROOT}"

# Xcode does not pass on the PATH of a login shell.
PATH="$PATH:/opt/homebrew/bin:/usr/local/bin:${HOME:-}/.local/bin"
l10n=${L10N:-l10n}
if ! command -v "$l10n" >/dev/null; then
  # A colleague without the tool can still build. But a build that may ship must not pass unchecked: CI services set
  # CI, Azure sets TF_BUILD, Jenkins and TeamCity their own, and Xcode archives with the action `install`.
  case ${CI:-} in 0 | [Ff]alse | FALSE) CI= ;; esac
  if [ -n "${CI:-}${TF_BUILD:-}${JENKINS_URL:-}${TEAMCITY_VERSION:-}" ] || [ "${ACTION:-}" = install ]; then
    echo "error: l10n is not installed, so localizations cannot be checked; install it, or set L10N to its path"
    exit 1
  fi
  echo "warning: l10n is not installed, so localizations were not checked"
  exit 0
fi

# Prints the paths that the phase declares as INPUT or OUTPUT, one a line.
declared() {
  env | sed -n "s/^SCRIPT_$1_FILE_[0-9][0-9]*=//p"
  env | sed -n "s/^SCRIPT_$1_FILE_LIST_[0-9][0-9]*=//p" | while IFS= read -r list; do
    awk '{ sub(/\r$/, "") } NF && !/^#/' "$list"
  done
}

while IFS= read -r path; do
  case $path in
    # These are declared so that the sandbox lets them be read, and say nothing about what to check.
    "" | *.sh | */l10n | */l10n.json | *.xcodeproj | *.pbxproj) ;;
    *) if [ -e "$path" ]; then set -- "$@" "$path"; fi ;;
  esac
done <<END
$(declared INPUT)
END

"$l10n" check -C "$SRCROOT" --format xcode "$@"

declared OUTPUT | while IFS= read -r path; do
  mkdir -p "$(dirname "$path")"
  touch "$path"
done
