# shellcheck shell=bash
# Sourced by the scripts that need the notebook kernel. It is set up as a user's would be, but in
# the cache, so that your own Jupyter and your own kernel are left alone.
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
need cc build-essential

export MATHGAMES_HOME=$tests_home
export JUPYTER_DATA_DIR="${tests_home%/*}/jupyter"
export JUPYTER_CONFIG_DIR=$JUPYTER_DATA_DIR
export PYTHONPATH="$PWD/tests/notebooks" PYTHONDONTWRITEBYTECODE=1
unset JUPYTER_PATH

tools="$cache/notebook/tools"
from_pypi "$tools" tests/notebooks/requirements.txt

cargo build --quiet --locked --bins
export REPORT="$CARGO_TARGET_DIR/debug/report"
notebook() { "$CARGO_TARGET_DIR/debug/mathgames" notebook "$@"; }
# Python answers so on Windows.
PYTHONIOENCODING=cp1252 notebook --setup
findings=$(notebook --check)

# found PART: where set-up has put it.
found() { sed -n "s/^found *$1: //p" <<<"$findings"; }

# as_a_cell COMPILER ARGUMENT...: compiles against the kernel's library. Anywhere else the `polars`
# feature would cost a second build of polars.
library=$(found "the built library")
as_a_cell() {
    local flags
    mapfile -t flags < <(sed s/=mathgames_built=/=mathgames=/ "$library/flags")
    "$1" --edition 2024 "${flags[@]}" "${@:2}"
}
