# Drives the real window with xdotool. It needs an X server: see exec_under_xvfb.
. scripts/drive/common.sh

window_named() { xdotool search --onlyvisible --limit 1 --name "$1"; }
has_window() { window_named "$1" >/dev/null; }
# With no window manager, typing is lost unless the focus is set by hand.
focus() { xdotool windowfocus --sync "$(window_named "$1")"; }

find_window() {
    eventually has_window '^Oddments$'
    window=$(window_named '^Oddments$')
    xdotool windowfocus --sync "$window" sleep 1
}

press() { xdotool key --delay 120 "$@" sleep 0.3; }
type_text() { xdotool type --delay 60 -- "$1"; }
click() { xdotool mousemove --window "$window" "$1" "$2" sleep 0.2 click 1 sleep 0.3; }

capture() {
    xdotool mousemove --window "$window" 200 20 sleep 0.7
    import -window "$window" "$1"
}
