# l10n knows `--all-files` by a named file that is not staged. The framework's configuration is among `files` so that
# there is one even when a project's only catalog is staged. Without `stages`, a hook would also run after a
# checkout and for a commit's message.
- id: l10n-check
  name: l10n check
  description: Stops a commit that adds a localization error. Builds l10n with the Swift toolchain.
  language: swift
  entry: l10n check --pre-commit
  files: \.(strings|stringsdict|xcstrings|pre-commit-config\.yaml)$
  require_serial: true
  always_run: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"

- id: l10n-check-installed
  name: l10n check
  description: The same with the l10n on PATH, so that nothing is built.
  language: system
  entry: l10n check --pre-commit
  files: \.(strings|stringsdict|xcstrings|pre-commit-config\.yaml)$
  require_serial: true
  always_run: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"
