# shellcheck shell=bash
# Sourced after common.sh by the scripts that compile for another system.
: "${cache:?source common.sh first}"

other_rust="$cache/rust-wasm"

# path_for TARGET: sets $target_path to a PATH whose Rust has the target. That is yours, with rustup's
# help, or else conda-forge's in the cache.
path_for() {
    target_path=$PATH
    [ ! -d "$(rustc --print target-libdir --target "$1")" ] || return 0
    if [ ! -d "$other_rust/lib/rustlib/$1" ]; then
        echo "Adding Rust's target $1." >&2
        rustup target add "$1" 2>/dev/null && return
        from_conda "$other_rust" rust=1.96.0 "rust-std-$1=1.96.0"
    fi
    # shellcheck disable=SC2034  # The caller reads it.
    target_path="$other_rust/bin:$PATH"
}
