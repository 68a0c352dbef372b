#!/bin/sh
# The judge passes INPUT ANSWER FEEDBACK_DIR, and the submission's output on standard input.
here=$(dirname "$0")
exec "$here/grade" checker kattis --problem "$here/problem.json" @OPTIONS@ "$@"
