#!/usr/bin/env bash
# Type-checks the crate for the systems that nothing here can run. conda-forge has their standard
# libraries, which must be of exactly this compiler's version.
set -euo pipefail
cd "$(dirname "$0")/.."

targets=(aarch64-apple-darwin x86_64-pc-windows-msvc)
version=$(rustc --version | cut -d' ' -f2)
libraries=$PWD/target/other-systems/std-$version

if [ ! -d "$libraries/lib/rustlib" ]; then
    packages=("${targets[@]/#/rust-std-}")
    micromamba create -y -q --no-deps -p "$libraries" -c conda-forge "${packages[@]/%/=$version}"
fi
for target in "${targets[@]}"; do
    RUSTFLAGS="--sysroot $libraries" \
        cargo check --quiet --locked --target "$target" --target-dir target/other-systems
done
