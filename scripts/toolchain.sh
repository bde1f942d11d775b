# shellcheck shell=bash
# Sourced by the scripts that build for another platform.
#
# A target that `rustup target add` has installed is used as it is. For the static Linux target and
# the MinGW target, a missing standard library is built once from its source, into a copy of the
# toolchain. That needs Debian 12, and rust-src from rustup or (through micromamba) conda-forge.
#
# EM_ITEMS_CROSS_DIR holds the tools and the builds. It is target/cross by default.

cross=${EM_ITEMS_CROSS_DIR:-$PWD/target/cross}
mkdir -p "$cross"
cross=$(cd "$cross" && pwd)
export CARGO_TARGET_DIR=$cross/target
# So that the Windows binary needs no Visual C++ runtime.
export CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS="-C target-feature=+crt-static"

fail() {
  echo "error: $1" >&2
  exit 1
}

# need PROGRAM PACKAGE
need() {
  command -v "$1" >/dev/null || fail "$1 is missing. On Debian: apt-get install $2"
}

# Makes `cargo build --target TARGET` work in this shell.
use_target() {
  local target=$1
  case $target in
    *-linux-musl)
      need musl-gcc musl-tools
      # For C code only: as the linker, musl-gcc makes a program that crashes at its start.
      export "CC_${target//-/_}=musl-gcc"
      ;;
    x86_64-pc-windows-gnu) need x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32 ;;
  esac
  has_standard_library "$target" && return
  case $target in
    x86_64-unknown-linux-musl | x86_64-pc-windows-gnu) use_copy_of_toolchain ;;
    *) fail "Rust has no library for $target. Run: rustup target add $target" ;;
  esac
  has_standard_library "$target" || build_standard_library "$target"
}

has_standard_library() {
  test -d "$(rustc --print target-libdir --target "$1")"
}

use_copy_of_toolchain() {
  local version
  version=$(rustc --version | cut -d ' ' -f 2)
  toolchain=$cross/rust-$version
  if [ ! -d "$toolchain/lib/rustlib/src" ]; then
    mkdir -p "$toolchain"
    cp -r "$(rustc --print sysroot)"/{bin,lib} "$toolchain"
  fi
  if [ ! -d "$toolchain/lib/rustlib/src" ]; then
    command -v micromamba >/dev/null || fail "Rust's source is missing. Run: rustup component add rust-src"
    micromamba create --yes --quiet --prefix "$cross/rust-src" --channel conda-forge "rust-src=$version"
    cp -rL "$cross/rust-src/lib/rustlib/src" "$toolchain/lib/rustlib"
  fi
  export PATH=$toolchain/bin:$PATH
}

# -Zbuild-std is unstable, so it builds an empty crate, and em-items is built with stable flags.
build_standard_library() {
  local target=$1 work=$cross/standard-library
  mkdir -p "$work/src" "$work/$target"
  touch "$work/src/lib.rs"
  printf '[package]\nname = "empty"\nedition = "2024"\n[workspace]\n' >"$work/Cargo.toml"
  # The bitcode is for link-time optimisation.
  RUSTC_BOOTSTRAP=1 RUSTFLAGS="-C embed-bitcode=yes" CARGO_PROFILE_RELEASE_OPT_LEVEL=3 \
    cargo build --release --manifest-path "$work/Cargo.toml" --target-dir "$work/target" \
    --target "$target" -Zbuild-std=std,panic_abort,test
  cp "$work/target/$target/release/deps"/lib*.{rlib,rmeta} "$work/$target"
  rm "$work/$target"/libempty-*
  if [ "$target" = x86_64-unknown-linux-musl ]; then
    add_musl_runtime "$work/$target/self-contained"
  fi
  mkdir -p "$toolchain/lib/rustlib/$target"
  mv "$work/$target" "$toolchain/lib/rustlib/$target/lib"
}

# What rustup ships beside the library: musl, the start-up code and LLVM's unwinder.
add_musl_runtime() (
  mkdir -p "$1"
  cd "$1" || exit
  cp /usr/lib/x86_64-linux-musl/{rcrt1.o,crti.o,crtn.o,libc.a} \
    "$(gcc -print-file-name=crtbeginS.o)" "$(gcc -print-file-name=crtendS.o)" .
  # The allocator's C code counts bits with a helper that rustup's library has and ours lacks.
  ar x "$(gcc -print-libgcc-file-name)" _popcountsi2.o
  ar rs libc.a _popcountsi2.o
  unwinder=$toolchain/lib/rustlib/src/rust/src/llvm-project/libunwind
  compile=(musl-gcc -c -O2 -fPIC -funwind-tables -DNDEBUG -D_LIBUNWIND_IS_NATIVE_ONLY -I "$unwinder/include")
  "${compile[@]}" "$unwinder"/src/{UnwindLevel1*.c,UnwindRegisters*.S}
  "${compile[@]}" -fno-exceptions -fno-rtti "$unwinder/src/libunwind.cpp"
  ar rcs libunwind.a Unwind*.o libunwind.o
  rm _popcountsi2.o Unwind*.o libunwind.o
)
