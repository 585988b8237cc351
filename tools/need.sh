#!/bin/sh
# Makes sure that a program is on the PATH, installing it from the system's packages if it is not.
set -eu

program=$1
command -v "$program" >/dev/null && exit 0

case $program in
    emcc) package=emscripten ;;
    cc) package='gcc libc6-dev' ;;
    libfuzzer)
        echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' |
            clang -x c -fsanitize=fuzzer,address -o /dev/null - 2>/dev/null && exit 0
        package='clang libclang-rt-dev'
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
