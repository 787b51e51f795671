# Drives the real window with wtype, in a sway that has no screen. Source it inside dbus-run-session.
. scripts/drive/common.sh

start_sway() {
    export XDG_RUNTIME_DIR=$scratch/run XDG_CURRENT_DESKTOP=sway SWAYSOCK=$scratch/sway.socket
    mkdir -m 700 "$XDG_RUNTIME_DIR"
    printf '%s\n' 'output * resolution 1400x900' 'xwayland disable' >"$scratch/sway.conf"
    WLR_BACKENDS=headless WLR_RENDERER=pixman WLR_LIBINPUT_NO_DEVICES=1 sway --config "$scratch/sway.conf" &
    export WAYLAND_DISPLAY=wayland-1
    eventually test -S "$XDG_RUNTIME_DIR/$WAYLAND_DISPLAY"
    dbus-update-activation-environment --all
    # Each wtype brings a keyboard and takes it away. While there is none, programs stop listening.
    wtype -s 600000 &
}

has_window() { swaymsg -t get_tree | sed -n 's/^ *"name": "\(.*\)",$/\1/p' | grep -E "$1" >/dev/null; }
focus() { swaymsg --quiet "[title=\"$1\"]" focus; }

find_window() {
    eventually has_window '^Oddments$'
    focus '^Oddments$'
    sleep 1
}

# Takes keys as xdotool names them, with ctrl as the only modifier.
press() {
    # wtype makes a keymap of the keys that it is given, and GTK's shortcuts miss a keymap's last key.
    local last_key=(-p F35)
    for key in "$@"; do
        case $key in
        ctrl+*) wtype -s 300 -M ctrl -k "${key#ctrl+}" -s 100 -m ctrl -s 200 "${last_key[@]}" ;;
        *) wtype -s 300 -k "$key" -s 200 "${last_key[@]}" ;;
        esac
    done
}

type_text() { wtype -s 300 -d 30 -- "$1"; }
