#!/usr/bin/env bash
# What `./dev fuzz [SECONDS] [TARGET...]` runs. Corpora, logs and inputs that fail stay in build/fuzz/work.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
plumb=$root/build/bin/plumb
seconds=${1:-300}
shift || true
(($#)) || mapfile -t all < <(basename -s .cpp "$root"/fuzz/targets/*.cpp)
targets=("$@" "${all[@]}")

real=${PLUMB_TEST_DATA:+$(realpath "$PLUMB_TEST_DATA")}
mkdir -p "$root/build/fuzz/work"
cd "$root/build/fuzz/work"
for target in "$root"/fuzz/targets/*.cpp; do mkdir -p "$(basename -s .cpp "$target")"; done

"$plumb" demo demo >/dev/null
seed() { "$plumb" files ls "$2" --client demo | while read -r name; do "$plumb" files cat "$name" --client demo >"$1/${name##*\\}"; done; }
seed dbc '*.dbc'
seed wdt '*.wdt'
seed adt Azeroth_32_48.adt
seed wmo '*.wmo'
seed m2 '*.m2'
cp demo/Data/*/locale-*.MPQ mpq/
for form in 1:ZLIB 1:IMPLODE 1:none 2:BZIP2 2:LZMA 2:SPARSE+ZLIB 2:SPARSE 3:ZLIB 4:PKWARE; do
    for layout in --sector-crc --single-unit --encrypt; do
        (cd dbc && smpq --create --overwrite --quiet --mpq-version "${form%:*}" --compression "${form#*:}" "$layout" "../mpq/${form/:/-}$layout" Map.dbc)
    done
done
cp demo/sql/*.sql demo/faults.sql sql/
head -n 8 "$root/data/playercreateinfo.csv" >csv/starts.csv
"$plumb" spawn orc warrior --client demo --json >position/spawn.json
"$plumb" run --client demo --db demo/sql --headless +gps +quit </dev/null >position/gps.txt
printf '%s\n' 'x;y;z' '.go xyz 1 2 3 0' '{1.0f, 2.0f, 3.0f}' '/way Durotar 4,5 6,5' 'UPDATE t SET position_x = 1' >position/pastes.txt
printf '%s\n' 'GodotPosition(x=1, y=2, z=3)' 'space=unity contract=3 x=1 y=2 z=3' 'INSERT INTO t (x, y) VALUES' '(1, 2),' >position/code.txt
cp "$root"/src/plumb/coords/extent.h "$root"/tests/gate/*.cpp "$root"/examples/python/*.py source/
awk -v RS= '{ print >("sql/statements-" NR) }' "$root/fuzz/statements.sql"
"$root/build/fuzz/fuzz-targets/write_seeds"
if [[ -n $real ]]; then
    cp "$real"/server-1.12/maps/{0363030,0363532,0011230}.map "$real"/server-3.3.5/maps/0303034.map server_map/
    cp "$real"/server-1.12/vmaps/{034.vmtree,036_31_34.vmtile,Anvil.m2.vmo,Bootybay_Railing.wmo.vmo} vmaps/
    cp "$real"/server-1.12/mmaps/0343232.mmtile mmtile/
    cp "$real"/extracted/cmangos-classic/mmaps/0343232.mmtile mmtile/newer.mmtile
    find "$real/sql" -name '*.sql' -size -4k -exec cp -t sql {} +
    chmod -R u+w .
fi

# shellcheck disable=SC2016  # The inner shell expands these.
printf '%s\n' "${targets[@]}" | xargs -P "$(getconf _NPROCESSORS_ONLN)" -n 1 bash -c '
    if "../fuzz-targets/fuzz_$1" "$1" -max_total_time="$0" -timeout=20 -malloc_limit_mb=512 -artifact_prefix="$1-" 2>"$1.log"; then
        echo "$1: $(tail -n 1 "$1.log")"
    else
        echo "$1: FAILED, see $PWD/$1.log"
        exit 1
    fi' "$seconds"
