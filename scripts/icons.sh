#!/usr/bin/env bash
# Remakes the icon for Windows from assets/oddments.svg. Needs librsvg2-bin and imagemagick.
set -euo pipefail
cd "$(dirname "$0")/../assets"
rsvg-convert --width 256 oddments.svg | convert png:- -define icon:auto-resize=256,48,32,24,16 oddments.ico
