name: em-items
description: Checks EliteMobs files before the server loads them.
branding:
  icon: check-circle
  color: green

inputs:
  path:
    description: Files, folders or patterns to check, one a line. Every EliteMobs folder below them is found.
    default: .
  baseline:
    description: A baseline file, whose findings are left out.
    default: ""
  strict:
    description: Whether warnings fail the job too.
    default: "false"
  elitemobs:
    description: The plugin's version, if it cannot be detected from the files.
    default: ""
  sarif:
    description: A file to write a SARIF report to as well, for code scanning.
    default: ""
  diff:
    description: Whether the job summary of a pull request says what changes in the game.
    default: "true"

runs:
  using: composite
  steps:
    - name: Identify this version of em-items
      id: source
      shell: bash
      run: |
        id=$(bash "$GITHUB_ACTION_PATH/scripts/build_id.sh")
        echo "id=$id" >> "$GITHUB_OUTPUT"
    - name: Restore an earlier build
      id: cache
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/em-items
        key: em-items-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.id }}
    - name: Download or build em-items
      id: install
      shell: bash
      env:
        # Empty for `uses: ./`, which has no release.
        REPOSITORY: ${{ github.action_repository }}
      run: |
        way=$(bash "$GITHUB_ACTION_PATH/scripts/install.sh" "$RUNNER_TEMP/em-items" "${REPOSITORY:+$GITHUB_SERVER_URL/$REPOSITORY}")
        echo "way=$way" | tee -a "$GITHUB_OUTPUT"
    # Saved here, because the usual saving at the end of a job is skipped when the check fails.
    - name: Save the build
      if: steps.install.outputs.way == 'built'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/em-items
        key: ${{ steps.cache.outputs.cache-primary-key }}
    - name: Say what the pull request changes
      if: github.event_name == 'pull_request'
      shell: bash
      env:
        INPUT_PATH: ${{ inputs.path }}
        INPUT_ELITEMOBS: ${{ inputs.elitemobs }}
        INPUT_DIFF: ${{ inputs.diff }}
        BASE_COMMIT: ${{ github.event.pull_request.base.sha }}
        HEAD_COMMIT: ${{ github.event.pull_request.head.sha }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh" summarise_changes
    - name: Check the files
      shell: bash
      env:
        INPUT_PATH: ${{ inputs.path }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_SARIF: ${{ inputs.sarif }}
        INPUT_ELITEMOBS: ${{ inputs.elitemobs }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh" check
