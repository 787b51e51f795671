#!/usr/bin/env bash
# Opens a document as a file manager would, with the .deb installed.
# Needs xdg-utils, libglib2.0-bin, shared-mime-info, desktop-file-utils, and what smoke-test.sh needs under X11.
set -euo pipefail
cd "$(dirname "$0")/.."
. scripts/drive/x11.sh
if [ "${1:-}" != inside ]; then
    exec_under_xvfb timeout 300 dbus-run-session scripts/double-click-test.sh inside
fi
scratch=$(mktemp -d)
trap 'xdotool windowkill "${window:-0}" || true; rm -rf "$scratch"' EXIT

oddments-cli oddball 39 --output "$scratch/my plan.oddments" >/dev/null
# With no desktop named, xdg-open looks at a file's contents and not at its name.
HOME=$scratch XDG_DATA_HOME=$scratch/data XDG_CURRENT_DESKTOP=GNOME xdg-open "$scratch/my plan.oddments" &
find_window
press ctrl+s
answer_dialog Save "$scratch/copy.oddments"
expect "$scratch/copy.oddments" '"balls":39'
echo "xdg-open opened a document in Oddments."
