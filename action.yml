name: l10n
description: Annotates a pull request with its new localization findings, and lists the texts that it changes.
branding:
  icon: globe
  color: blue

inputs:
  directory:
    description: The project's folder.
    default: .
  since:
    description: >-
      The revision to compare with. By default, that is the branch which a pull request goes into. Without one, the
      whole project is checked and no summary is written.
    default: ""
  strict:
    description: With true, a warning fails the step too.
    default: "false"
  version:
    description: The release to download. If it is empty, the l10n on the PATH is used.
    default: 1.2.0

outputs:
  summary:
    description: The path of a Markdown file with the changed texts, short enough for a comment. Empty without one.
    value: ${{ steps.review.outputs.summary }}

# Inputs reach the scripts as variables and never as code: a branch may be named `$(anything)`.
runs:
  using: composite
  steps:
    - name: Install l10n
      if: inputs.version != ''
      shell: bash
      env:
        L10N_VERSION: ${{ inputs.version }}
        L10N_REPOSITORY: ${{ github.action_repository || github.repository }}
      run: sh "$GITHUB_ACTION_PATH/Scripts/action/install.sh"
    - name: Review the localizations
      id: review
      shell: bash
      env:
        L10N_DIRECTORY: ${{ inputs.directory }}
        L10N_SINCE: ${{ inputs.since }}
        L10N_STRICT: ${{ inputs.strict }}
        L10N_BASE_COMMIT: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
      run: sh "$GITHUB_ACTION_PATH/Scripts/action/review.sh"
