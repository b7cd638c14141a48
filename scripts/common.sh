# shellcheck shell=bash
# Sourced by every script: stop at the first error, work from the project's root, and keep
# tools and builds in one cache outside the clone.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cache="${MATHGAMES_TEST_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/mathgames-tests}"
mkdir -p "$cache"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$cache/target}"

# need COMMAND PACKAGE...: installs Debian's packages unless the command is there.
need() {
    command -v "$1" >/dev/null || apt_install "${@:2}"
}

apt_install() {
    local as_root=()
    command -v apt-get >/dev/null || fail "install what Debian calls $*, and run this again"
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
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
