#!/usr/bin/env bash
# Starts the real window, and saves, opens and exports through the system's file dialog:
#   smoke-test.sh [x11|wayland]
# ODDMENTS_APP names the program. Both displays need dbus.
#   x11      also needs xvfb, xauth, xdotool, and zenity or a desktop portal.
#   wayland  also needs sway, wtype, xdg-desktop-portal-gtk, and a user other than root.
set -euo pipefail
cd "$(dirname "$0")/.."
. scripts/drive/common.sh
display=${1:-x11}

# A bus of its own keeps the portal's dialogs off the user's desktop.
if [ "${2:-}" != inside ]; then
    inside=(timeout 600 dbus-run-session scripts/smoke-test.sh "$display" inside)
    unset DISPLAY WAYLAND_DISPLAY
    case $display in
    x11) exec_under_xvfb "${inside[@]}" ;;
    wayland) exec "${inside[@]}" ;;
    *) echo "The display is x11 or wayland, not $display." >&2 && exit 2 ;;
    esac
fi

scratch=$(mktemp -d)
trap 'jobs -p | xargs --no-run-if-empty kill || true; rm -rf "$scratch" || true' EXIT
# shellcheck source=scripts/drive/x11.sh
. "scripts/drive/$display.sh"
if [ "$display" = wayland ]; then start_sway; fi
start_app

save_open_and_export "$scratch/eggs" "$scratch/eggs"

# A change must outlive a kill, though the window has been idle since.
press ctrl+3 w a
sleep 3
kill -KILL $app
wait $app || true
start_app
press ctrl+s
answer_dialog Save "$scratch/kept.oddments"
expect "$scratch/kept.oddments" '"moves":\["T","F"\]'
echo "Under $display, the window saved, opened, exported, and kept its work through a kill."
