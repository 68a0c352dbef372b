#!/bin/sh
# Gradescope runs this once, as root, to build the image. It installs what the image lacks.
set -eu
cd "$(dirname "$0")"

languages='@LANGUAGES@'

packages=''
lacks() { ! command -v "$1" >/dev/null; }
need() { if lacks "$1"; then packages="$packages $2"; fi; }
needs_kotlin=false
had_node=$(command -v node || true)
for language in $languages; do
    case $language in
    python) need python3 python3 ;;
    c) need gcc 'gcc libc6-dev' ;;
    cpp) need g++ g++ ;;
    java) need javac default-jdk-headless ;;
    javascript) need node nodejs ;;
    go) need go golang-go ;;
    rust) need rustc rustc && need gcc 'gcc libc6-dev' ;;
    kotlin)
        need java default-jdk-headless
        if lacks kotlinc; then needs_kotlin=true && need npm npm; fi
        ;;
    esac
done

if [ -n "$packages" ]; then
    apt-get update
    # shellcheck disable=SC2086 # Each word is a package.
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $packages
fi

# Ubuntu's own Kotlin is too old to have readln(). JetBrains publishes the compiler on npm.
if $needs_kotlin; then
    npm install --global --ignore-scripts kotlin-compiler@2.4.20
    kotlinc=$(npm root --global)/kotlin-compiler/bin/kotlinc
    chmod +x "$kotlinc"
    ln -sf "$kotlinc" "$(npm prefix --global)/bin/kotlinc"
fi

# Ubuntu 22.04 has Node.js 12, on which right programs would crash. Without it they are ungraded.
if [ -z "$had_node" ] && ! lacks node && ! node -e 'null ?? 0' 2>/dev/null; then
    apt-get remove -y nodejs
    echo 'JavaScript needs Node.js 14 or later. To grade it, choose a newer base image.' >&2
    [ "$languages" != javascript ]
fi

# A binary that cannot start here fails now, and not on the first submission.
chmod +x grade
./grade --version
