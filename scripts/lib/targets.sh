# shellcheck shell=bash
# Sourced after common.sh by the scripts that compile for another system.
: "${cache:?source common.sh first}"

# conda-forge's Rust, for a machine on which rustup cannot add a target.
other_rust="$cache/other-rust"
other_version=1.96.0

# add_target TARGET: succeeds if your Rust has the target, or rustup can add it.
add_target() {
    [ -d "$(rustc --print target-libdir --target "$1")" ] || rustup target add "$1"
}

# use_target TARGET: puts first on PATH a Rust that has the target.
use_target() {
    add_target "$1" && return
    [ -d "$other_rust/lib/rustlib/$1" ] || from_conda "$other_rust" "rust=$other_version" "rust-std-$1=$other_version"
    PATH="$other_rust/bin:$PATH"
}
