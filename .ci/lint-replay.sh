#!/usr/bin/env bash
# Lints and type-checks the replay's script, with the tools that .ci/course-tools.sh installs.
set -euo pipefail
cd "$(dirname "$0")/.."

tools="${XDG_CACHE_HOME:-$HOME/.cache}/hanoi-grader-ci/course/node/node_modules/.bin"
"$tools/oxlint" --deny-warnings src/report/html tests/replay tests/chromium.cjs
"$tools/tsc" --noEmit --allowJs --checkJs --strict --target es2022 --lib es2022,dom,dom.iterable \
  src/report/html/*.js
