# Pushing a tag such as v0.1.0 publishes one binary for each system, with their checksums.
# The binaries are not packed, so that `grade init --install-from` can take their URLs.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-musl, suffix: "" }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl, suffix: "" }
          - { runner: macos-latest, target: aarch64-apple-darwin, suffix: "" }
          - { runner: macos-latest, target: x86_64-apple-darwin, suffix: "" }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    env:
      TARGET: ${{ matrix.target }}
      SUFFIX: ${{ matrix.suffix }}
      BINARY: dist/grade-${{ matrix.target }}${{ matrix.suffix }}
      # So that Windows needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
          cargo +stable build --release --locked --target "$TARGET"
          mkdir dist
          cp "target/$TARGET/release/grade$SUFFIX" "$BINARY"

      - name: Check that it is static
        if: runner.os == 'Linux'
        run: file "$BINARY" | grep -E 'statically linked|static-pie linked'

      - name: Check that it grades
        run: |
          "$BINARY" solve --disks 10 | "$BINARY" --disks 10

      - name: Check that the tag is its version
        if: github.ref_type == 'tag'
        run: test "$("$BINARY" --version)" = "grade ${GITHUB_REF_NAME#v}"

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist/
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true

      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum grade-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes grade-* SHA256SUMS
