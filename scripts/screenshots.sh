#!/usr/bin/env bash
# Remakes screenshots/ from the real window. Needs xvfb, xauth, xdotool, xclip, imagemagick and gifsicle.
# Clicks are at points of the window as it first opens, 1280 by 800.
set -euo pipefail
cd "$(dirname "$0")/.."
. scripts/drive/x11.sh
if [ "${1:-}" != inside ]; then
    [ -n "${ODDMENTS_APP:-}" ] || cargo build --release
    exec_under_xvfb scripts/screenshots.sh inside
fi
scratch=$(mktemp -d)
trap 'kill $app; rm -r "$scratch"' EXIT
start_app

# Every package carries these pictures, and a palette makes them a third of the size.
picture() {
    capture "$scratch/picture.png"
    convert "$scratch/picture.png" -strip +dither -colors 255 "screenshots/$1.png"
}

# A frame of the README's animation: frame HUNDREDTHS_OF_A_SECOND
frames=()
frame() {
    local file=$scratch/frame-${#frames[@]}
    capture "$file.png"
    convert "$file.png" -resize 960x +dither "$file.gif"
    frames+=(--delay "$1" "$file.gif")
}

step_through() {
    frame 120
    for _ in $(seq "$(($1 - 1))"); do
        press Right
        frame 90
    done
    press Right
    frame 200
}

# Try it has its balls in a row. One click puts a ball on the left pan, and two on the right.
click_balls() { for ball in "$@"; do click $((278 + 53 * ball)) 640; done; }

# Turns the wheel over the left panel until it is at its end: scroll_inputs up|down
scroll_inputs() {
    local -A button=([up]=4 [down]=5)
    xdotool mousemove --window "$window" 120 600 click --repeat 20 --delay 30 "${button[$1]}" sleep 1
}

# Oddball: Plan, with the case that ball 7 is light.
click 1200 341
press Home
step_through 3
press Left
picture oddball

press ctrl+Tab Right Right
picture oddball-why

press ctrl+Tab
click 1137 693 # Adversary
click_balls 1 2 3 4 5 5 6 6 7 7 8 8
press Return h h
picture oddball-try

press ctrl+Tab
scroll_inputs down
click 80 772 # Example plans
scroll_inputs down
click 80 749 # Halving, which fails
scroll_inputs up
picture oddball-check

xclip -selection clipboard scripts/post.txt
press ctrl+v Right Return Right Return Right Return Right Return
picture oddball-guided

click 315 73 # Plan
click 190 582 # As you go
press End
picture oddball-tree

click 80 193 # More options
click 130 162 # Heavy
click 24 367 # Two balls are odd
click 200 100 # Balls
press ctrl+a 1 3 Escape
sleep 1
press Home Right Right
picture oddball-two

click 80 193 # More options
click 110 289 # 9 balls, one light
click 45 508 # Teach it
sleep 1
press Right
picture lesson
press Escape
sleep 1

press ctrl+2 Right Right
picture eggdrop
frame 200

press ctrl+Tab Right Right
picture eggdrop-why

press ctrl+Tab
for _ in $(seq 16); do press Right; done
picture eggdrop-fill

press ctrl+Tab
click 1200 717 # Adversary
press h h h Return h h
picture eggdrop-try

press ctrl+3
sleep 5
step_through 3
picture chain

press Home ctrl+Tab
picture chain-learn

press ctrl+Tab ctrl+Tab
press b r y g v p b r y g v p b r y g
sleep 1
picture chain-enter

gifsicle --loopcount --optimize=3 --colors 256 "${frames[@]}" >screenshots/stepping.gif
