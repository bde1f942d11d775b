#!/usr/bin/env bash
# The steps of action.yml that run em-items: `action.sh check` and `action.sh summarise_changes`.
set -euo pipefail
program=$RUNNER_TEMP/em-items/bin/em-items
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# GitHub drops a step's summary above 1 MiB.
most_summary_bytes=1000000
most_commits_to_the_base=200

# One path a line, because a name may hold spaces.
paths=()
while read -r path; do
  path=${path%$'\r'}
  [ -z "$path" ] || paths+=("$path")
done <<<"$INPUT_PATH"
[ ${#paths[@]} -gt 0 ] || paths=(.)

# annotate LEVEL TEXT
annotate() {
  local text=${2//%/%25}
  text=${text//$'\r'/%0D}
  echo "::$1 title=em-items::${text//$'\n'/%0A}"
}

# is_on NAME VALUE
is_on() {
  case $2 in
    [Tt]rue | TRUE) ;;
    [Ff]alse | FALSE | "") return 1 ;;
    *)
      annotate error "the input $1 must be true or false, not $2"
      exit 2
      ;;
  esac
}

check() {
  local arguments=(lint) status=0
  [ -z "$INPUT_BASELINE" ] || arguments+=("--baseline=$INPUT_BASELINE")
  [ -z "$INPUT_ELITEMOBS" ] || arguments+=("--elitemobs=$INPUT_ELITEMOBS")
  if is_on strict "$INPUT_STRICT"; then arguments+=(--strict); fi
  if [ -n "$INPUT_SARIF" ]; then
    if ! { mkdir -p -- "$(dirname -- "$INPUT_SARIF")" && : >"$INPUT_SARIF"; } 2>"$work/errors"; then
      annotate error "the SARIF report $INPUT_SARIF cannot be written. $(cat "$work/errors")"
      exit 2
    fi
    # The run below gives the same summary, errors and exit code.
    { "$program" "${arguments[@]}" --format sarif -- "${paths[@]}" 2>/dev/null || true; } >"$INPUT_SARIF"
  fi
  "$program" "${arguments[@]}" --format github -- "${paths[@]}" >"$work/output" 2>"$work/errors" || status=$?
  cat "$work/output"
  # A refused argument or a crash ends the program before it can annotate.
  if [ "$status" -gt 1 ] && [ ! -s "$work/output" ]; then
    annotate error "em-items ended with code $status. $(cat "$work/errors")"
  else
    cat "$work/errors"
  fi
  return "$status"
}

fetch_commits() {
  local depth=$1
  shift
  if [ "$(git rev-parse --is-shallow-repository)" = true ]; then set -- "--depth=$depth" "$@"; fi
  GIT_TERMINAL_PROMPT=0 git fetch --quiet --no-tags --no-recurse-submodules origin "$@"
}

# The commit that differs from the checkout by the pull request alone, fetched if the clone lacks it.
base_commit() {
  local parents
  # A shallow clone hides the parents from everything but the commit's own text.
  parents=$(git cat-file commit HEAD | sed -n '1,/^$/s/^parent //p' | xargs) || return
  if [ "${parents#* }" = "$HEAD_COMMIT" ] && [ "$parents" != "$HEAD_COMMIT" ]; then
    # GitHub's trial merge. The event's base can be older than the commit that was merged into.
    git cat-file -e "${parents%% *}" 2>/dev/null || fetch_commits 1 "${parents%% *}" || return
    echo "${parents%% *}"
  else
    git merge-base HEAD "$BASE_COMMIT" 2>/dev/null && return
    fetch_commits "$most_commits_to_the_base" "$BASE_COMMIT" "$(git rev-parse HEAD)" &&
      git merge-base HEAD "$BASE_COMMIT"
  fi
}

# Never fails: the check alone decides the job's result, since it knows the baseline.
print_changes_in() (
  cd -- "$1"
  if ! base=$(base_commit 2>"$work/errors"); then
    annotate warning "The changes in $1 are not listed, because the pull request's base was not found. \
Check that the path lies in the checkout, or give actions/checkout fetch-depth: 0. $(cat "$work/errors")" >&2
    return
  fi
  # The dots take the commit as it is: a shallow clone hides that it is an ancestor.
  arguments=(diff --base "$base.." --format markdown)
  [ -z "$INPUT_ELITEMOBS" ] || arguments+=("--elitemobs=$INPUT_ELITEMOBS")
  status=0
  # The text goes to the summary, so it needs none of the escapes that protect the log.
  GITHUB_ACTIONS='' "$program" "${arguments[@]}" . 2>"$work/errors" || status=$?
  [ "$status" -le 1 ] || annotate warning "The changes in $1 are not listed. $(cat "$work/errors")" >&2
  echo
)

summarise_changes() {
  local path folder
  is_on diff "$INPUT_DIFF" || return 0
  for path in "${paths[@]}"; do
    if [ -d "$path" ]; then echo "$path"; else compgen -G "$path" || true; fi
  done >"$work/folders"
  while IFS= read -r folder; do
    [ ! -d "$folder" ] || print_changes_in "$folder" </dev/null
  done <"$work/folders" >"$work/summary"
  if [ "$(wc -c <"$work/summary")" -le "$most_summary_bytes" ]; then
    cat "$work/summary"
  else
    head -c "$most_summary_bytes" "$work/summary" | sed '$d'
    printf '\n%s\n' "The rest does not fit here. \`em-items diff --base\` shows it all."
  fi >>"$GITHUB_STEP_SUMMARY"
}

case ${1:-} in
  check) check ;;
  summarise_changes) summarise_changes ;;
  *) echo "usage: scripts/action.sh check|summarise_changes" >&2 && exit 2 ;;
esac
