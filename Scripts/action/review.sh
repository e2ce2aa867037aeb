#!/bin/sh
# The second step of action.yml: writes the job's summary, and annotates what is new. It ends with the check's status.
set -eu
cd -- "$L10N_DIRECTORY"

since=$L10N_SINCE
if [ -z "$since" ] && [ -n "$L10N_BASE_COMMIT" ]; then
  since=$L10N_BASE_COMMIT
  # A pull request is checked out as a merge into its base branch, which may be newer than the event says. A shallow
  # clone has no HEAD^, but the commit still names its parents.
  if [ "$GITHUB_EVENT_NAME" = pull_request ] && [ "$(git rev-parse HEAD)" = "$GITHUB_SHA" ]; then
    since=$(git cat-file commit HEAD | awk '$1 == "parent" { print $2; exit }')
  fi
fi

set -- check --format github
[ "$L10N_STRICT" != true ] || set -- "$@" --strict
[ -n "$since" ] || exec l10n "$@"

if ! git rev-parse --quiet --verify --end-of-options "$since^{commit}" >/dev/null; then
  # --depth would cut off the history of a whole clone.
  depth=$([ "$(git rev-parse --is-shallow-repository)" = false ] || echo --depth=1)
  git fetch --quiet --no-tags ${depth:+"$depth"} -- origin "${since#origin/}"
  since=$(git rev-parse FETCH_HEAD)
fi

# Status 1 means that a table cannot be read, which the summary and the check both say.
summary=$(mktemp "$RUNNER_TEMP/l10n-changes.XXXXXX")
l10n changes --format markdown -- "$since" >"$summary" || [ $? = 1 ]
cat "$summary" >>"$GITHUB_STEP_SUMMARY"
echo "summary=$summary" >>"$GITHUB_OUTPUT"
exec l10n "$@" --since "$since"
