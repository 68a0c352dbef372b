# Checks the exercises in grade.json on every push. Written by `grade init`.
name: Grade

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: grade-${{ github.ref }}
  cancel-in-progress: true

jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - name: Restore grade
        id: cache
        uses: actions/cache/restore@v5
        with:
          path: ~/.cache/grade-ci
          key: grade-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('.github/workflows/grade.yml') }}

      - name: Install grade
        if: steps.cache.outputs.cache-hit != 'true'
        run: |
          root="$HOME/.cache/grade-ci"
          @INSTALL@
          "$root/bin/grade" --version

      # Saved now, because a job that fails its check saves nothing at its end.
      - name: Save grade
        if: steps.cache.outputs.cache-hit != 'true'
        uses: actions/cache/save@v5
        with:
          path: ~/.cache/grade-ci
          key: ${{ steps.cache.outputs.cache-primary-key }}

      - name: Check the exercises
        run: |
          "$HOME/.cache/grade-ci/bin/grade" check --format github
