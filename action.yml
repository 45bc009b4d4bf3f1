name: luria-hook
description: Fails a change that adds errors to the record of decisions, and sums up the decisions that it touches
branding:
  icon: book-open
  color: purple

inputs:
  root:
    description: The record's folder, if it is not found by itself
    default: ''
  all:
    description: Fail on the errors that the base has too
    default: 'false'
  fail-on:
    description: Warning rules to treat as errors, separated by commas or white space
    default: ''
  check-remotes:
    description: Also probe the URLs of remote citations, and fail on a broken one
    default: 'false'
  sarif:
    description: A path to write SARIF 2.1.0 to
    default: ''
  token:
    description: For fetching the base commit, and for GitHub's API
    default: ${{ github.token }}
  binary:
    description: Use this binary instead of downloading or building one
    default: ''

outputs:
  errors:
    description: The number of errors that the base does not have
    value: ${{ steps.judge.outputs.errors }}
  warnings:
    description: The number of warnings that the base does not have
    value: ${{ steps.judge.outputs.warnings }}

runs:
  using: composite
  steps:
    - name: Find or download the binary
      id: find
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/scripts/action" find
      env:
        INPUT_BINARY: ${{ inputs.binary }}

    # There is a key only if the binary has to be built.
    - name: Restore an earlier build
      id: cache
      if: steps.find.outputs.key != ''
      uses: actions/cache/restore@v5
      with:
        path: ${{ steps.find.outputs.binary }}
        key: ${{ steps.find.outputs.key }}

    - name: Build from source
      if: steps.find.outputs.key != '' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/scripts/action" build

    # At once, since plain actions/cache would save nothing in a job that fails.
    - name: Save the build
      if: steps.find.outputs.key != '' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ steps.find.outputs.binary }}
        key: ${{ steps.find.outputs.key }}

    - name: Judge the change
      id: judge
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/scripts/action" judge
      env:
        LURIA_HOOK: ${{ steps.find.outputs.binary }}
        GITHUB_TOKEN: ${{ inputs.token }}
        INPUT_ROOT: ${{ inputs.root }}
        INPUT_ALL: ${{ inputs.all }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_CHECK_REMOTES: ${{ inputs.check-remotes }}
        INPUT_SARIF: ${{ inputs.sarif }}
