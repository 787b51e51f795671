#!/usr/bin/env bash
# Starts the real window, and saves, opens and exports through the real file dialog.
# Needs xvfb, xauth, xdotool and zenity. ODDMENTS_APP names the program.
set -euo pipefail
cd "$(dirname "$0")/.."
if [ "${1:-}" != inside ]; then
    exec timeout 600 xvfb-run -a -s '-screen 0 1400x1000x24' scripts/smoke-test.sh inside
fi
. scripts/window.sh
start_app
trap 'kill $app; rm -rf "$scratch"' EXIT

# Waits until a file holds some text.
expect() {
    for _ in $(seq 30); do
        grep -qs "$2" "$1" && return
        sleep 1
    done
    echo "$1 doesn't hold $2" >&2
    return 1
}

press ctrl+2 ctrl+s
answer_dialog save "$scratch/eggs.json"
expect "$scratch/eggs.json" '"drops":"14"'

# Opening must lead back from the Oddball tab, or the export would be of the wrong puzzle.
press ctrl+1 ctrl+o
answer_dialog open "$scratch/eggs.json"
press ctrl+e
sleep 1
click 808 478
answer_dialog save "$scratch/eggs.pdf"
expect "$scratch/eggs.pdf" eggdrop-2-eggs-100-floors

# A change must outlive a kill, though the window has been idle since.
press ctrl+1
fill 205 100 39
sleep 3
kill -KILL $app
wait $app || true
start_app
press ctrl+s
answer_dialog save "$scratch/kept.json"
expect "$scratch/kept.json" '"balls":39'
echo "The window saved, opened, exported, and kept its work through a kill."
