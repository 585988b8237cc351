#!/bin/sh
# Makes sure that a program is on the PATH, installing it from the system's packages if it is not.
set -eu

program=$1
command -v "$program" >/dev/null && exit 0

# For what Debian has only in a version that is too old for C23.
install_from_conda_forge() {
    if ! command -v micromamba >/dev/null; then
        echo "$program is missing. Put $1 on the PATH, or micromamba to fetch it." >&2
        exit 1
    fi
    echo "$program is missing: installing it from conda-forge in $2."
    exec micromamba create -y -q -p "$2" -c conda-forge "$3"
}

case $program in
    emcc) install_from_conda_forge 'Emscripten 4 or later' "$EMSCRIPTEN_HOME" emscripten=4.0.9 ;;
    aarch64-conda-linux-gnu-gcc) install_from_conda_forge it "$ARM64_HOME" gcc_impl_linux-aarch64 ;;
    qemu-aarch64) package=qemu-user ;;
    cc) package='gcc libc6-dev' ;;
    libfuzzer)
        echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' |
            "$CLANG" -x c -fsanitize=fuzzer,address -o /dev/null - 2>/dev/null && exit 0
        package="$CLANG libclang-rt-${CLANG#clang-}-dev"
        ;;
    chromium)
        [ -n "${SUREFOOT_CHROMIUM:-}" ] && exit 0
        package=chromium
        ;;
    *) package=$program ;;
esac

if ! command -v apt-get >/dev/null; then
    echo "$program is missing. Install $package with your system's package manager." >&2
    exit 1
fi

echo "$program is missing: installing $package with apt-get."
[ "$(id -u)" = 0 ] && as_root=env || as_root=sudo
$as_root apt-get update -qq
# shellcheck disable=SC2086 # May name several packages.
$as_root DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $package
