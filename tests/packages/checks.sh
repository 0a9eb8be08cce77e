# shellcheck shell=bash
# What the tests of packages share. Each works in an empty folder outside the checkout.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit
export XDG_CACHE_HOME=$work/cache PLUMB_CLIENT='' PLUMB_DB=''

# The Orc start of a server's table, -618.518 -4251.67 38.718, turned by hand into Godot's axes.
orc_in_godot='21318.34 38.72 17685.18'

# Makes CMake find no library at all, as on a machine that has only a compiler.
# shellcheck disable=SC2034  # For the scripts that read this one.
no_libraries=(-DCMAKE_FIND_ROOT_PATH="$work/nothing" -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}"=ONLY")

# check STATUS WHAT TEXT COMMAND...: the command ends with STATUS, having printed TEXT.
check() {
    local wanted=$1 what=$2 text=$3 output status=0
    shift 3
    output=$("$@" 2>&1) || status=$?
    if ((status != wanted)) || [[ $(tr -s ' \n' ' ' <<<"$output") != *"$text"* ]]; then
        printf '%s\nFAILED: %s: wanted status %s and "%s"; the status was %s\n' "$output" "$what" "$wanted" "$text" "$status"
        exit 1
    fi
    echo "ok: $what"
}

# build_and_run FOLDER PROGRAM CMAKE_ARGS...: builds a copy of a project of the checkout.
build_and_run() {
    local folder=$1 program=$2 copy
    shift 2
    copy=$(mktemp -d -p "$work")
    cp -r "$root/$folder/." "$copy"
    cmake -S "$copy" -B "$copy/build" -G Ninja "$@" && cmake --build "$copy/build" && "$copy/build/$program"
}

check_example() { check 0 "$1" "on the ground In Godot: $orc_in_godot" build_and_run examples/cpp first_spawn "${@:2}"; }

check_headers_only() { check 0 "$1" "$orc_in_godot 3" build_and_run tests/packages/headers_only headers_only "${@:2}"; }
