#!/usr/bin/env bash
# Puts the em-items of this checkout in FOLDER/bin, for the action and the GitLab job.
#
#   scripts/install.sh FOLDER [REPOSITORY_URL]
#
# Prints how: `kept` if it is there already, `downloaded` if the repository has a release of exactly
# this code for this machine, and else `built`. A failed download or a wrong checksum stops it.
set -euo pipefail
folder=${1:?usage: scripts/install.sh FOLDER [REPOSITORY_URL]}
repository=${2:-}
checkout=$(cd "$(dirname "$0")/.." && pwd)
build_id=$(bash "$checkout/scripts/build_id.sh")
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$checkout/Cargo.toml" | head -n 1)
release=${repository%/}
release=${release%.git}/releases/download/v$version

program=em-items
extension=tar.gz
case "$(uname -s) $(uname -m)" in
  "Linux x86_64") target=x86_64-unknown-linux-musl ;;
  "Linux aarch64") target=aarch64-unknown-linux-musl ;;
  "Darwin x86_64") target=x86_64-apple-darwin ;;
  "Darwin arm64") target=aarch64-apple-darwin ;;
  MINGW* | MSYS*) target=x86_64-pc-windows-msvc program=em-items.exe extension=zip ;;
  *) target=unknown ;;
esac
name=em-items-v$version-$target
archive=$name.$extension

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
  if [ "${GITHUB_ACTIONS:-}" = true ]; then
    echo "::error title=em-items::$1" >&2
  else
    echo "error: $1" >&2
  fi
  exit 2
}

# Returns 1 if the release has no such file.
fetch() {
  local status
  status=$(curl --silent --show-error --location --retry 2 --connect-timeout 20 --max-time 300 \
    --output "$work/$1" --write-out '%{http_code}' "$release/$1") || fail "cannot download $release/$1"
  case $status in
    200) ;;
    404) return 1 ;;
    *) fail "cannot download $release/$1: the server answered $status" ;;
  esac
}

published_checksum() {
  awk -v file="$archive" '$2 == file || $2 == "*" file { print $1 }' "$work/SHA256SUMS"
}

checksum() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -d ' ' -f 1
}

is_released() {
  [[ $repository = http*://* ]] && fetch BUILD_ID && [ "$(cat "$work/BUILD_ID")" = "$build_id" ] &&
    fetch "$archive"
}

unpack() {
  fetch SHA256SUMS || fail "the release has no SHA256SUMS, so $archive was not installed"
  [ "$(checksum <"$work/$archive")" = "$(published_checksum)" ] ||
    fail "$archive does not have the checksum that SHA256SUMS gives, so it was not installed"
  if [ "$extension" = zip ]; then
    (cd "$work" && unzip -q "$archive")
  else
    (cd "$work" && tar -xzf "$archive")
  fi
  mkdir -p "$folder/bin"
  mv "$work/$name/$program" "$folder/bin"
}

build() {
  command -v cargo >/dev/null ||
    fail "this version has no release for this machine, and building it needs Rust (https://rustup.rs)"
  echo "This version has no release for this machine, so it is built." >&2
  cargo install --locked --force --path "$checkout" --root "$folder" >&2 ||
    fail "em-items could not be built; the log has cargo's reason"
}

if [ -x "$folder/bin/$program" ] && [ "$(cat "$folder/installed" 2>/dev/null)" = "$build_id $target" ]; then
  way=kept
elif is_released; then
  unpack
  way=downloaded
else
  build
  way=built
fi
echo "$build_id $target" >"$folder/installed"
echo "$way"
