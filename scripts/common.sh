# shellcheck shell=bash
# Sourced by every script: stop at the first error, work from the project's root, and keep
# tools and builds in one cache outside the clone.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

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

# Debian's Python comes without the part that puts pip in an environment.
has_venv() { python3 -c 'import ensurepip' 2>/dev/null; }

# The commit of the last release, which a shallow clone lacks.
release=c75799e
need_release() {
    git cat-file -e "$release" || fail "this needs commit $release; run: git fetch --unshallow"
}

# step COMMAND...: says what comes next, and runs it.
step() {
    printf '\n== %s\n' "$*" >&2
    "$@"
}

fail() {
    echo "error: $*" >&2
    exit 1
}
