# shellcheck shell=bash
# Sourced by every script: stop at the first error, work from the project's root, and keep
# tools and builds in one cache outside the clone.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

cache="${MATHGAMES_TEST_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/mathgames-tests}"
mkdir -p "$cache"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$cache/target}"

# Ubuntu's Chromium is a snap, which has a /tmp of its own but can read this folder.
if [ -e /snap/bin/chromium ]; then
    export TMPDIR="$HOME/snap/chromium/common"
    mkdir -p "$TMPDIR"
fi

# need COMMAND PACKAGE [COMMAND PACKAGE]...: installs Debian's package for each command that is missing.
# A function named has_… may stand for a command.
need() {
    local missing=() as_root=()
    while (($#)); do
        if [[ $1 = has_* ]]; then "$1"; else command -v "$1" >/dev/null; fi || missing+=("$2")
        shift 2
    done
    if ((${#missing[@]})); then
        command -v apt-get >/dev/null || fail "install what Debian calls ${missing[*]}, and run this again"
        [ "$(id -u)" = 0 ] || as_root=(sudo)
        echo "Installing with ${as_root[*]:+sudo }apt-get, with what they depend on: ${missing[*]}" >&2
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >/dev/null
    fi
}

# Debian's Python comes without the part that puts pip in an environment, and Windows has a
# `python3` that only opens its shop.
find_python() {
    local name
    for name in python3 python; do
        "$name" -c 'import ensurepip' 2>/dev/null && echo "$name" && return
    done
    return 1
}
has_venv() { find_python >/dev/null; }

# Without its preloader, Wine fails to start a program whenever the heap falls on an address that it needs.
has_wine() { [ -x /usr/lib/wine/wine64-preloader ]; }

find_conda() { command -v micromamba || command -v mamba || command -v conda; }

# from_conda FOLDER PACKAGE...: installs conda-forge's packages there, for what Debian lacks or has too old.
from_conda() {
    local conda verb=create
    conda=$(find_conda) || fail "micromamba or conda is needed, to install ${*:2}"
    [ ! -d "$1/conda-meta" ] || verb=install
    "$conda" "$verb" --quiet --yes --prefix "$1" --override-channels --channel conda-forge "${@:2}"
}

# from_pypi FOLDER REQUIREMENTS: keeps a Python environment there that has just those packages.
from_pypi() {
    need has_venv python3-venv
    if ! cmp -s "$2" "$1/requirements.txt"; then
        "$(find_python)" -m venv --clear "$1"
        "$(programs_of "$1")/python" -m pip install --quiet --requirement "$2"
        cp "$2" "$1/requirements.txt"
    fi
}

# programs_of FOLDER: where that Python environment keeps its programs, which differs on Windows.
programs_of() {
    if [ -d "$1/Scripts" ]; then echo "$1/Scripts"; else echo "$1/bin"; fi
}

# Where the tests set up their kernel. Its path is as awkward as a user's may be.
# shellcheck disable=SC2034
tests_home="$cache/notebook/café au lait/home"

# The commit of the last release, which a shallow clone lacks.
release=c75799e
need_release() {
    git cat-file -e "$release" || fail "this needs commit $release; run: git fetch --unshallow"
}

# step COMMAND...: says what comes next, runs it, and says how long it took.
step() {
    local start=$SECONDS
    printf '\n== %s\n' "$*" >&2
    "$@"
    printf '== %s s: %s\n' $((SECONDS - start)) "$*" >&2
}

# parts FOLDER PART...: runs the scripts of those names in scripts/lib/FOLDER.
parts() {
    local part
    for part in "${@:2}"; do
        [ -f "scripts/lib/$1/$part" ] || fail "there is no part named $part; see the top of scripts/$1"
    done
    for part in "${@:2}"; do
        step "scripts/lib/$1/$part"
    done
}

fail() {
    echo "error: $*" >&2
    exit 1
}
