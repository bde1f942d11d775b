#!/usr/bin/env bash
# Builds an archive and a wheel for each target, and SHA256SUMS. Needs Rust and Python 3.
#
#   scripts/build_release.sh FOLDER [TARGET...]
#
# The default targets are those that a Linux machine can build: the static binary and the .exe.
# On Debian they need musl-tools and gcc-mingw-w64-x86-64-win32. The tools and builds go to
# EM_ITEMS_CROSS_DIR, which is target/cross by default.
set -euo pipefail
mkdir -p "${1:?usage: scripts/build_release.sh FOLDER [TARGET...]}"
output=$(cd "$1" && pwd)
shift
[ $# -gt 0 ] || set -- x86_64-unknown-linux-musl x86_64-pc-windows-gnu
cd "$(dirname "$0")/.."

cross=${EM_ITEMS_CROSS_DIR:-$PWD/target/cross}
mkdir -p "$cross"
cross=$(cd "$cross" && pwd)
export CARGO_TARGET_DIR=$cross/target
# So that the Windows binary needs no Visual C++ runtime.
export CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS="-C target-feature=+crt-static"
# For C code only: as the linker, musl-gcc makes a program that crashes at its start.
export CC_x86_64_unknown_linux_musl=musl-gcc CC_aarch64_unknown_linux_musl=musl-gcc

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)
[ -d "$cross/python" ] || python3 -m venv "$cross/python"
tools=$cross/python/bin
[ -d "$tools" ] || tools=$cross/python/Scripts
"$tools/python" -m pip install --quiet --disable-pip-version-check maturin==1.16.0

# maturin runs cargo, so the wheel and the archive hold the same program.
build_wheel() {
  local target=$1
  set -- --profile dist --target "$target" --out "$output"
  case $target in
    # A static program runs with either C library.
    *-linux-musl) "$tools/maturin" build "$@" --compatibility manylinux_2_17 musllinux_1_1 ;;
    *) "$tools/maturin" build "$@" ;;
  esac
}

pack_archive() (
  target=$1
  name=em-items-v$version-$target
  program=$CARGO_TARGET_DIR/$target/dist/em-items
  rm -rf "${cross:?}/$name"
  mkdir "$cross/$name"
  cp -r completions docs docs/third-party.md README.md LICENSE "$cross/$name"
  cd "$cross"
  if [[ $target = *-windows-* ]]; then
    cp "$program.exe" "$name"
    "$tools/python" -m zipfile --create "$output/$name.zip" "$name"
  else
    cp "$program" "$name"
    "$program" man >"$name/em-items.1"
    tar -czf "$output/$name.tar.gz" "$name"
  fi
  rm -r "$name"
)

for target in "$@"; do
  [ -d "$(rustc --print target-libdir --target "$target")" ] || rustup target add "$target"
  build_wheel "$target"
  pack_archive "$target"
done
bash scripts/build_checksums.sh "$output"
