# shellcheck shell=bash
# Sourced after common.sh: installs the page's test tools in the cache, and links them from tests/page.
: "${cache:?source common.sh first}"

need node nodejs npm npm
node_tools="$cache/page-tools"
if ! cmp -s tests/page/package-lock.json "$node_tools/installed.json"; then
    mkdir -p "$node_tools"
    cp tests/page/package.json tests/page/package-lock.json "$node_tools"
    npm ci --prefix "$node_tools" --engine-strict --ignore-scripts --no-audit --no-fund --loglevel error
    cp tests/page/package-lock.json "$node_tools/installed.json"
fi
ln -sfn "$node_tools/node_modules" tests/page/node_modules
PATH="$node_tools/node_modules/.bin:$PATH"
