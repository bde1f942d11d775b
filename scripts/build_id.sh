#!/usr/bin/env bash
# Prints a hash of all that the program is built from. A release carries it as BUILD_ID, because
# the commits after a release have its version number and other code.
set -euo pipefail
cd "$(dirname "$0")/.."

files=$(find Cargo.toml Cargo.lock src -type f | LC_ALL=C sort)
{
  echo "$files"
  tr '\n' '\0' <<<"$files" | xargs -0 cat
} | git hash-object --stdin
