#!/usr/bin/env bash
# Builds em-items.exe and runs the whole test suite under Wine. Arguments go to `cargo test`.
#
#   apt-get install --no-install-recommends wine wine64 wine64-preloader gcc-mingw-w64-x86-64-win32
#   scripts/wine_tests.sh [--test cli NAME]
set -euo pipefail
cd "$(dirname "$0")/.."

target=x86_64-pc-windows-gnu
[ -d "$(rustc --print target-libdir --target "$target")" ] || rustup target add "$target"
cross=${EM_ITEMS_CROSS_DIR:-$PWD/target/cross}
mkdir -p "$cross"
cross=$(cd "$cross" && pwd)
export CARGO_TARGET_DIR=$cross/target

export WINEPREFIX=$cross/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
# Without the preloader, about one start of a program in a thousand fails with "Internal error".
# Debian's `wine` is a script that complains about the missing 32-bit half on every start.
wine=$(command -v /usr/lib/wine/wine64 || command -v wine || echo wine)
export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=$wine

# Rust programs take their random numbers from this library, which Wine 8.0 lacks.
random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[ -e "$random" ] || "$wine" wineboot --init
[ -e "$random" ] || x86_64-w64-mingw32-gcc -shared -xc - -o "$random" <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL ProcessPrng(PBYTE bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
C

if [ $# -eq 0 ]; then
  echo "Wine has no git, so the tests with \`with_git\` in their name are left out."
  set -- -- --skip with_git
fi
cargo test --locked --no-fail-fast --target "$target" "$@"
echo "Passed under $("$wine" --version): $CARGO_TARGET_DIR/$target/debug/em-items.exe"
