# shellcheck shell=bash
# Installs every language that `grade run` supports and extends PATH. Source it, as root.

# Outside the home folder, so that the tests can also run programs as an ordinary user.
toolchains=/opt/grade-toolchains

debian_packages=()
[ -x /usr/bin/g++ ] || debian_packages+=(g++)
[ -x /usr/bin/python3 ] || debian_packages+=(python3)
command -v javac >/dev/null || debian_packages+=(default-jdk-headless)
command -v node >/dev/null || debian_packages+=(nodejs npm)
if [ "${#debian_packages[@]}" -gt 0 ]; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${debian_packages[@]}"
fi

# Debian's Kotlin is too old to have readln().
if [ ! -x "$toolchains/bin/kotlinc" ] || [ ! -x "$toolchains/bin/go" ]; then
    micromamba create -y -q -p "$toolchains" -c conda-forge kotlin go-nocgo
fi
export PATH="$PATH:$toolchains/bin"
