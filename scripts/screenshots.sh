#!/usr/bin/env bash
# Remakes screenshots/ from the real window. Needs xvfb, xauth, xdotool, imagemagick and gifsicle.
set -euo pipefail
cd "$(dirname "$0")/.."
if [ "${1:-}" != inside ]; then
    cargo build --release
    exec xvfb-run -a -s '-screen 0 1400x1000x24' scripts/screenshots.sh inside
fi
. scripts/drive/x11.sh
start_app
trap 'kill $app' EXIT
mkdir -p screenshots

click 1150 602
press Home Right Right
capture screenshots/oddball.png

press ctrl+2 Right Right
capture screenshots/eggdrop.png

press ctrl+3
sleep 2
press Right Right Right Right Right
sleep 1
capture screenshots/chain.png
