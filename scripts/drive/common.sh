# What the scripts that drive the real window share, whatever the display.

# Tries a command once a second until it succeeds, for a minute at most.
eventually() {
    for _ in $(seq 60); do
        "$@" && return
        sleep 1
    done
    echo "This never came true: $*" >&2
    return 1
}

# Waits until a file holds some text: expect FILE TEXT
expect() { eventually grep -qs "$2" "$1"; }

# Starts the app with settings and a cache of its own, in $scratch.
start_app() {
    HOME=$scratch XDG_DATA_HOME=$scratch/data XDG_CACHE_HOME=$scratch/cache \
        "${ODDMENTS_APP:-target/release/oddments}" &
    app=$!
    find_window
}

# Gives a path to the system's file dialog, whichever program shows it: answer_dialog TITLE PATH
answer_dialog() {
    # zenity is not told the title, and shows its own name.
    local title="^($1|zenity)"
    eventually has_window "$title"
    # On a busy machine a dialog drops keys until it has settled, so try until it closes.
    for _ in 1 2 3 4 5; do
        sleep 2
        focus "$title"
        case $1:$2 in
        # GTK's dialog for opening has no box for a path until it is asked for one.
        Open*:/*) press ctrl+l ctrl+a ;;
        *:/*) press ctrl+a ;;
        # Wine's box ignores Ctrl+A.
        *) press Home shift+End ;;
        esac
        type_text "$2"
        sleep 1
        press Return
        sleep 2
        if ! has_window "$title"; then
            find_window
            return
        fi
    done
    echo "The dialog \"$1\" doesn't take $2" >&2
    return 1
}

# Saves the egg drop, opens it again and exports it: save_open_and_export FILE_STEM STEM_IN_DIALOGS
# The two stems differ where the app names paths in another way than this script does.
save_open_and_export() {
    press ctrl+2 ctrl+s
    answer_dialog Save "$2.oddments"
    expect "$1.oddments" '"drops":"14"'

    # Opening must lead back from the Oddball tab, or the export would be of the wrong puzzle.
    press ctrl+1 ctrl+o
    answer_dialog Open "$2.oddments"
    press ctrl+e Return
    answer_dialog Export "$2.pdf"
    expect "$1.pdf" 'The egg drop, with 2 eggs and 100 floors'
}

# Replaces the script with a command in an X server of its own. Left to itself, the server resets
# whenever its last client leaves, and would turn the app away while xdotool is polling for it.
exec_under_xvfb() { exec xvfb-run -a -s '-screen 0 1400x1000x24 -noreset' "$@"; }
