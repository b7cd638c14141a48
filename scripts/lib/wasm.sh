# shellcheck shell=bash
# Sourced after common.sh by the scripts that compile wasm/: finds a Rust with the WebAssembly target.
: "${cache:?source common.sh first}"

wasm_target=wasm32-unknown-unknown
source scripts/lib/targets.sh
wasm_path=$(use_target "$wasm_target" >&2 && echo "$PATH")

# wasm_cargo COMMAND ARGUMENT...: runs cargo on wasm/, with no path of this machine in the output.
wasm_cargo() (
    export PATH=$wasm_path
    local remap=--remap-path-prefix separator=$'\x1f'
    CARGO_ENCODED_RUSTFLAGS="$remap=$PWD=mathgames$separator$remap=$(rustc --print sysroot)=rust"
    for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
        CARGO_ENCODED_RUSTFLAGS+="$separator$remap=$registry=crates"
    done
    export CARGO_ENCODED_RUSTFLAGS
    cargo "$1" --manifest-path wasm/Cargo.toml --locked --release --target "$wasm_target" \
        --target-dir "$CARGO_TARGET_DIR/page" "${@:2}"
)

# Builds the module into $built.wasm, and lists the files that went into it in $built.d.
built="$CARGO_TARGET_DIR/page/$wasm_target/release/mathgames_page"
build_module() {
    # The crates must be unpacked before their folder can be remapped.
    PATH=$wasm_path cargo metadata --manifest-path wasm/Cargo.toml --locked --format-version 1 \
        --filter-platform "$wasm_target" >/dev/null
    wasm_cargo build
}

# A hash of each of this project's files that went into the module just built.
hash_sources() {
    local sources
    sources=$(<"$built.d")
    sources=${sources#*: }
    sources=${sources//"${PWD// /\\ }/"/}
    tr ' ' '\n' <<<"$sources wasm/Cargo.toml wasm/Cargo.lock" | LC_ALL=C sort -u | xargs sha256sum
}
