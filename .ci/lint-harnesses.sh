#!/usr/bin/env bash
# Lints and type-checks the sources that `grade run` puts beside a student's program,
# and the example program.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=.ci/toolchains.sh
. .ci/toolchains.sh

harness=$PWD/src/run/harness
programs=$PWD/tests/programs
linters=$PWD/target/harness-linters
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

if [ ! -x "$linters/bin/mypy" ]; then
    python3 -m venv "$linters"
    "$linters/bin/pip" install -q 'mypy==1.*' 'ruff==0.*'
fi
if [ ! -x "$linters/node_modules/.bin/oxlint" ]; then
    npm install --silent --prefix "$linters" typescript@5 @types/node@20 oxlint@1.14
fi

echo "Python"
ruff=("$linters/bin/ruff" --quiet --config 'line-length = 100' --config 'target-version = "py38"')
"${ruff[@]}" check --no-cache --select E,F,W,B,ANN --ignore ANN401 "$harness" examples
"${ruff[@]}" format --no-cache --diff "$harness" examples
"$linters/bin/mypy" --strict --cache-dir "$work/mypy" "$harness"/*.py examples/*.py

echo "JavaScript"
"$linters/node_modules/.bin/oxlint" --deny-warnings "$harness"
"$linters/node_modules/.bin/tsc" --noEmit --strict --allowJs --checkJs --target es2022 \
    --module node16 --typeRoots "$linters/node_modules/@types" --types node "$harness"/*.cjs

echo "C and C++"
strict=(-Wall -Wextra -Werror -c -o /dev/null -include "$harness/prelude.h")
gcc -std=gnu17 -fanalyzer "${strict[@]}" "$harness/support.c"
g++ -std=gnu++2a "${strict[@]}" -x c++ "$harness/support.c"
g++ -std=gnu++1z "${strict[@]}" -x c++ "$harness/trace.hpp"
echo 'case 0: grade_return(1); break;' >"$work/grade_calls.h"
cp "$programs/c/only_defines.c" "$work/program.c"
gcc -std=gnu17 "${strict[@]}" -I "$work" "$harness/harness.c"
cp "$programs/cpp/solution.cpp" "$work/program.cpp"
g++ -std=gnu++2a "${strict[@]}" -Wno-return-type -I "$work" -DGRADE_FUNCTION=solution \
    "$harness/harness.cpp"
g++ -std=gnu++2a "${strict[@]}" -Wno-return-type -I "$work" "$harness/harness.cpp"

echo "Rust"
rustfmt --check --edition 2021 "$harness/harness.rs"
clippy-driver --edition 2021 --crate-type lib --emit metadata -D warnings --out-dir "$work" \
    "$harness/harness.rs"

echo "Java and Kotlin"
javac -Xlint:all -Werror --release 11 -d "$work/java" "$harness"/*.java
CONDA_PREFIX=$toolchains kotlinc -Werror -d "$work/kotlin" "$harness/GradeHarness.kt"

echo "Go"
test -z "$(gofmt -d "$harness" | tee /dev/stderr)"
cp "$harness"/*.go "$work"
echo 'package main; func gradeCall(n int) interface{} { return n }' >"$work/program.go"
CGO_ENABLED=0 go vet "$work"/*.go
