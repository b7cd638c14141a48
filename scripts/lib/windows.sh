# shellcheck shell=bash
# Sourced after common.sh: has cargo build for Windows, and run what it builds under Wine.
: "${cache:?source common.sh first}"
source scripts/lib/targets.sh

need x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32 has_wine wine64-preloader script bsdutils

export CARGO_BUILD_TARGET=x86_64-pc-windows-gnu
export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=/usr/lib/wine/wine64
# Wine reads the names of files by the locale, and would otherwise offer to download .NET.
export WINEPREFIX="$cache/wine" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" LC_ALL=C.UTF-8

# Where rustup cannot add the target, Rust's library is built from its source.
if ! add_target "$CARGO_BUILD_TARGET"; then
    [ -d "$other_rust/lib/rustlib/src" ] || from_conda "$other_rust" "rust=$other_version" "rust-src=$other_version"
    export PATH="$other_rust/bin:$PATH" RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS="-L $cache/startup"
    mkdir -p "$cache/startup"
    for object in rsbegin rsend; do
        rustc --target "$CARGO_BUILD_TARGET" --emit "obj=$cache/startup/$object.o" \
            "$other_rust/lib/rustlib/src/rust/library/rtstartup/$object.rs"
    done
fi

# One server for all the tests, which would otherwise each wait for their own to start.
mkdir -p "$WINEPREFIX"
/usr/lib/wine/wineserver64 --persistent=20 || true
/usr/lib/wine/wine64 wineboot --init >/dev/null 2>&1

# Rust's library takes its random bytes from a DLL that Wine 8 lacks.
random="$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
[ -e "$random" ] || x86_64-w64-mingw32-gcc -shared -Wall -Werror -o "$random" scripts/lib/random.c
