#!/usr/bin/env bash
# usage: pack.sh OUTDIR
# Builds the npm package in build/typescript, leaves its tarball in OUTDIR, and prints the tarball's path.
set -euo pipefail

if (($# != 1)); then
    echo "usage: $0 OUTDIR" >&2
    exit 2
fi
mkdir -p "$1"
out=$(realpath "$1")
cd "$(dirname "${BASH_SOURCE[0]}")"
root=$(realpath ../..)
work=$root/build/typescript
package=$work/package

version=$(tr '\n' ' ' <"$root/CMakeLists.txt" | sed -nE 's/.*project\(plumb +VERSION +([0-9.]+).*/\1/p')
if [[ -z $version ]]; then
    echo "$0: CMakeLists.txt has no project(plumb VERSION ...)" >&2
    exit 1
fi

rm -rf "$work"
mkdir -p "$package"

# With the stack first, its overflow traps and cannot reach the data. Memory stops at 1 GiB.
# Clang deprecates the target's name, but Debian 12 keeps its libraries under no other.
clang++-22 --target=wasm32-wasi -std=c++20 -O2 -ffp-contract=off -I "$root/src" \
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-deprecated -Werror \
    -nostartfiles -Wl,--no-entry,--strip-all,--export=__stack_pointer \
    -Wl,--stack-first,-z,stack-size=$((1 << 20)),--max-memory=$((1 << 30)) \
    wasm/*.cpp -o "$work/plumbline.wasm"

"$root/node_modules/.bin/tsc" --project . --outDir "$package/dist" >&2
printf 'export const base64 =\n  "%s";\n' "$(base64 --wrap=0 "$work/plumbline.wasm")" >"$package/dist/binary.js"
cp package.json README.md NOTICE "$root/LICENSE" "$package"
cp /usr/share/doc/wasi-libc/copyright "$package/NOTICE.wasi-libc"

cd "$package"
npm pkg set version="$version"
tarball=$(npm pack --offline --loglevel=error --pack-destination "$out")
echo "$out/$tarball"
