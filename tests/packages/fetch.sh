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
check_example "the C++ example fetches and builds what it links" "$fetched"

cmake -S repository -B bare -G Ninja -DPLUMB_BUILD_PROGRAM=OFF "${no_libraries[@]}" >/dev/null
cmake --install bare --prefix installed >/dev/null
check_headers_only "coords and hex install with no library" -DCMAKE_PREFIX_PATH="$work/installed"

# build_project NAME CMAKE_VERSION: builds and installs the project whose commands are on stdin.
build_project() {
    mkdir "$1"
    cp "$root/tests/packages/headers_only/main.cpp" "$1"
    { echo "cmake_minimum_required(VERSION $2)" && echo 'project(user CXX)' && cat; } >"$1/CMakeLists.txt"
    cmake -S "$1" -B "$1/build" -G Ninja "${@:3}" && cmake --build "$1/build" &&
        cmake --install "$1/build" --prefix "$1/installed"
}

check 0 "a project's own warnings pass over a copy of the sources" '' build_project strict 3.25 <<'CMAKE'
add_compile_options(-Werror -Wsign-conversion -Wfloat-equal -Wpadded)
add_subdirectory(../repository plumb)
add_executable(user main.cpp)
target_link_libraries(user PRIVATE plumb::coords plumb::hex)
CMAKE

check 0 "a library that links a module can be exported" plumbConfig.cmake \
    build_project exporter 3.25 -DPLUMB_INSTALL=ON "${no_libraries[@]}" <<'CMAKE'
add_subdirectory(../repository plumb)
add_library(user INTERFACE)
target_link_libraries(user INTERFACE plumb::coords)
install(TARGETS user EXPORT user)
install(EXPORT user DESTINATION lib/cmake/user)
CMAKE

check 0 "a project with old policies finds the package, twice" '' \
    build_project old 3.1 -DCMAKE_PREFIX_PATH="$work/exporter/installed" <<'CMAKE'
find_package(plumb REQUIRED COMPONENTS coords)
find_package(plumb REQUIRED COMPONENTS hex)
CMAKE
