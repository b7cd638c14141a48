# shellcheck shell=bash
# Sourced by the scripts that need the notebook kernel. It is set up as a user's would be, but in
# the cache, so that your own Jupyter and your own kernel are left alone.
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

export MATHGAMES_HOME="$cache/notebook/home"
export JUPYTER_DATA_DIR="$cache/notebook/jupyter"
export JUPYTER_CONFIG_DIR="$cache/notebook/jupyter"
export PYTHONPATH="$PWD/tests/notebooks" PYTHONDONTWRITEBYTECODE=1
unset JUPYTER_PATH

tools="$cache/notebook/tools"
if ! cmp -s tests/notebooks/requirements.txt "$tools/requirements.txt"; then
    need python3 python3 python3-venv
    # Debian's Python comes without the part that puts pip in an environment.
    python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv
    python3 -m venv --clear "$tools"
    "$tools/bin/pip" install --quiet --requirement tests/notebooks/requirements.txt
    cp tests/notebooks/requirements.txt "$tools"
fi

cargo run --quiet --locked --bin mathgames -- notebook --setup

# with_polars COMMAND ARGUMENT...: runs cargo on the kernel's build of the library, with its
# settings. Anywhere else the `polars` feature would cost a second build of polars. So the package
# there borrows the feature's tests and its doc examples.
with_polars() (
    seed="$MATHGAMES_HOME/builds/seed"
    mkdir -p "$seed/tests"
    cp tests/notebooks/frames.rs "$seed/tests"
    grep '^ *///' src/notebook/frames.rs | sed 's|^ *///|//!|' >"$seed/src/lib.rs"
    cd "$seed"
    RUSTC="$(rustc --print sysroot)/bin/rustc" RUSTFLAGS=-Cprefer-dynamic \
        CARGO_TARGET_DIR=target CARGO_BUILD_BUILD_DIR=target \
        cargo "$1" --target "$(rustc --print host-tuple)" "${@:2}"
)
