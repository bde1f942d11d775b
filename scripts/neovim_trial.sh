#!/usr/bin/env bash
# Tries the language server in headless Neovim 0.11 or later, on a copy of an EliteMobs folder that
# has a boss with loot. It uses the set-up lines of docs/editors.md as they stand there.
#
# Usage: scripts/neovim_trial.sh FOLDER        with `nvim` and `em-items` on the path
set -euo pipefail

if [[ $# -ne 1 || ! -d $1 ]]; then
  echo "usage: $0 FOLDER" >&2
  exit 2
fi
for program in nvim em-items; do
  if ! command -v "$program" >/dev/null; then
    echo "$program is not on the path" >&2
    exit 2
  fi
done

scripts=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
copy="$scratch/my server/EliteMobs"
mkdir -p "$copy"
# Through any link, so that the trial cannot write to the original.
cp -RL "$1/." "$copy"
chmod -R u+w "$copy"
awk '/^```/ { inside = $0 == "```lua"; next } inside' "$scripts/../docs/editors.md" >"$scratch/init.lua"

cd "$copy"
export XDG_STATE_HOME="$scratch/state" XDG_CACHE_HOME="$scratch/cache"
nvim --clean --headless -u "$scratch/init.lua" -l "$scripts/neovim_trial.lua"
