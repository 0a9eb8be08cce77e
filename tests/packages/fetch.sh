#!/usr/bin/env bash
# Uses the sources as another project does: fetched from a git URL, or built and installed with no libraries.
set -euo pipefail
# shellcheck source=tests/packages/checks.sh
source "$(dirname "${BASH_SOURCE[0]}")/checks.sh"

# A repository of the files as they are now, committed or not.
git init -q -b main repository
cp -r "$root"/{CMakeLists.txt,cmake,data,src} repository
git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -q -m 'The sources'
fetched=-DPLUMB_GIT=file://$work/repository

check_headers_only "coords and hex are fetched with no library" "$fetched" "${no_libraries[@]}"
check 1 "a fetched module that lacks libraries names them" libembree-dev \
    build_and_run examples/cpp first_spawn "$fetched" "${no_libraries[@]}"
check_example "the C++ example fetches and builds what it links" "$fetched" -DCMAKE_UNITY_BUILD=ON

cmake -S repository -B bare -G Ninja -DPLUMB_BUILD_PROGRAM=OFF "${no_libraries[@]}" >/dev/null
cmake --install bare --prefix installed >/dev/null
check_headers_only "coords and hex install with no library" -DCMAKE_PREFIX_PATH="$work/installed"
