#!/usr/bin/env bash
# Adds BUILD_ID and SHA256SUMS to a folder of release files.
set -euo pipefail
folder=${1:?usage: scripts/build_checksums.sh FOLDER}

bash "$(dirname "$0")/build_id.sh" >"$folder/BUILD_ID"
cd "$folder"
if command -v sha256sum >/dev/null; then
  sha256sum BUILD_ID em[-_]items* >SHA256SUMS
else
  shasum -a 256 BUILD_ID em[-_]items* >SHA256SUMS
fi
cat SHA256SUMS
