#!/bin/bash
# Plays the demo in a window as a person would. Run it under xvfb-run, with the path of plumb.
# Each step waits for its effect, so a slow machine only takes longer.
set -euo pipefail

# SDL unloads the driver and D-Bus before the leak check, so what they leave has no name to suppress it by.
export LSAN_OPTIONS=detect_leaks=0

"$1" spawn human warrior --demo >/dev/null # Writes the demo world before any wait begins.

mkfifo typed
"$1" run --demo --size 480x270 +map playercreate +gps <typed >log 2>&1 &
game=$!
trap 'kill "$game" 2>/dev/null || true; cat log' EXIT
exec 3>typed

await() {
    for _ in $(seq 600); do
        if "$@"; then return; fi
        sleep 0.1
    done
    echo "gave up on: $*" >&2
    return 1
}
logged() { [ "$(grep -c "$1" log)" -ge "$2" ]; }
has_walked() {
    echo gps >&3
    grep '^X:' log | grep -qv 'X: -8949'
}

await logged '^X:' 1
window=$(xdotool search --sync --name Plumbline)
xdotool mousemove --window "$window" 400 100 windowfocus --sync "$window"

xdotool keydown w
await has_walked
xdotool keyup w key r
await logged 'spawn' 2

xdotool windowsize --sync "$window" 640 360
xdotool mousedown 1 mousemove --window "$window" 160 140 mouseup 1 click 4 key F12
await logged '^wrote' 1

xdotool key Escape
wait "$game"
