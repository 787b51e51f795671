# Drives the real window with xdotool. Source it inside an X server, such as xvfb-run's.

# Starts the app with fresh settings and cache, in $scratch. Arguments go to the app.
start_app() {
    scratch=${scratch:-$(mktemp -d)}
    HOME=$scratch XDG_DATA_HOME=$scratch/data XDG_CACHE_HOME=$scratch/cache \
        XAUTHORITY=${XAUTHORITY:-} "${ODDMENTS_APP:-target/release/oddments}" "$@" &
    app=$!
    find_window
    sleep 1
}

find_window() {
    window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Oddments')
    # With no window manager, typing is lost unless the focus is set by hand.
    xdotool windowfocus --sync "$window"
}

click() { xdotool mousemove --window "$window" "$1" "$2" sleep 0.2 click 1 sleep 0.3; }
press() { xdotool key --delay 120 "$@" sleep 0.3; }

# Replaces the text of the box at a point, and leaves the box.
fill() {
    click "$1" "$2"
    press ctrl+a BackSpace
    xdotool type --delay 25 -- "$3"
    sleep 0.3
    press Escape
}

capture() {
    xdotool mousemove --window "$window" 200 20 sleep 0.7
    import -window "$window" "$1"
}

# Gives a path to the system's file dialog: answer_dialog save|open PATH
answer_dialog() {
    local dialog key=ctrl+a
    [ "$1" = open ] && key=ctrl+l
    dialog=$(timeout 60 xdotool search --sync --onlyvisible --class zenity | head -1)
    # On a busy machine the dialog drops keys until it has settled, so try until it closes.
    for _ in 1 2 3 4 5; do
        xdotool sleep 2 windowfocus --sync "$dialog" key "$key" sleep 0.5 key ctrl+a type --delay 60 -- "$2"
        xdotool sleep 1 key Return sleep 2
        xdotool search --onlyvisible --class zenity >/dev/null || break
    done
    xdotool windowfocus --sync "$window"
}
