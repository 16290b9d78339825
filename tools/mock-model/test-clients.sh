#!/bin/sh
# Tests the real Claude Code and Codex against the mock, with no network and no environment.
# Needs Linux and a finished build. Arguments go to vitest.
set -eu
cd "$(dirname "$0")/../.."

clients=${AUDIT_TEST_CLIENTS:-}
if [ -z "$clients" ]; then
  clients=$(mktemp -d)
  trap 'rm -rf "$clients"' EXIT
fi
if [ ! -x "$clients/node_modules/.bin/codex" ]; then
  npm install --prefix "$clients" --no-audit --no-fund \
    @anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.4
fi

[ "$(id -u)" = 0 ] || as_root=--map-root-user
unshare --net ${as_root:-} sh -c 'ip link set lo up && exec "$@"' sh \
  env -i PATH="$PATH" NO_COLOR=1 AUDIT_TEST_CLIENTS="$clients" \
  node node_modules/vitest/vitest.mjs run apps/audit/src/clients.test.ts "$@"
