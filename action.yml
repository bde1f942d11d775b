name: em-items
description: Checks EliteMobs files before the server loads them.
branding:
  icon: check-circle
  color: green

inputs:
  path:
    description: The file, folder or pattern to check. Every EliteMobs folder below it is found.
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

runs:
  using: composite
  steps:
    - name: Identify this version of em-items
      id: source
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        hash=$(find Cargo.toml Cargo.lock src -type f | LC_ALL=C sort | xargs cat | git hash-object --stdin)
        echo "hash=$hash" >> "$GITHUB_OUTPUT"
    - name: Restore the binary
      id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/em-items
        key: em-items-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.hash }}
    - name: Build the binary
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: cargo install --locked --path "$GITHUB_ACTION_PATH" --root "$RUNNER_TEMP/em-items"
    # Saved here, because the usual saving at the end of a job is skipped when the check fails.
    - name: Save the binary
      if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/em-items
        key: ${{ steps.cache.outputs.cache-primary-key }}
    - name: Check the files
      shell: bash
      env:
        INPUT_PATH: ${{ inputs.path }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_ELITEMOBS: ${{ inputs.elitemobs }}
      run: |
        arguments=(lint --format github)
        if [ -n "$INPUT_BASELINE" ]; then arguments+=("--baseline=$INPUT_BASELINE"); fi
        if [ -n "$INPUT_ELITEMOBS" ]; then arguments+=("--elitemobs=$INPUT_ELITEMOBS"); fi
        if [ "$INPUT_STRICT" = true ]; then arguments+=(--strict); fi
        "$RUNNER_TEMP/em-items/bin/em-items" "${arguments[@]}" -- "$INPUT_PATH"
