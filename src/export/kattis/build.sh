#!/bin/sh
# DOMjudge makes only `build` and `run` executable.
set -e
cd "$(dirname "$0")"
[ -x grade ] || chmod +x grade
[ -x run ] || chmod +x run
# A binary that cannot start here fails now, and not on the first submission.
./grade --version
