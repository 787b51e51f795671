#!/usr/bin/env bash
# Installs Oddments under Wine, does its main job, and uninstalls it: wine-test.sh INSTALLER
# Needs wine, xvfb, xauth and xdotool. WINEPREFIX names a spare prefix that can run Rust programs,
# which takes Wine's bcryptprimitives.dll; Wine 8.0 has none.
set -euo pipefail
installer=$(realpath "${1:?give the path of the installer}")
: "${WINEPREFIX:?set WINEPREFIX to a prepared prefix}"
cd "$(dirname "$0")/.."
. scripts/drive/x11.sh
export WINEDEBUG=-all LC_ALL=C.UTF-8
if [ "${2:-}" != inside ]; then
    exec_under_xvfb timeout 900 scripts/wine-test.sh "$installer" inside
fi
trap 'wineserver -k || true' EXIT
# A Wine that is still up from preparing the prefix would keep its own display, or its lack of one.
wineserver -w

folder_of() { winepath --unix "$(wine cmd /c echo "%$1%" | tr -d '\r')"; }
is_gone() { ! "$@" >/dev/null 2>&1; }
is_registered() { wine reg query 'HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Oddments'; }
has_class() { wine reg query "HKCU\\Software\\Classes\\$1" || wine reg query "HKCR\\$1"; }
roaming=$(folder_of APPDATA)
installed=$(folder_of LOCALAPPDATA)/Programs/Oddments
shortcut=$roaming/Microsoft/Windows/Start\ Menu/Programs/Oddments.lnk
settings=$roaming/oddments/data/app.ron
if [ -e "$settings" ]; then
    echo "This prefix has settings of Oddments already. Use a fresh one." >&2
    exit 2
fi

# One folder, as Windows and as Linux name it.
lessons='C:\Mes leçons à moi'
lessons_here="$WINEPREFIX/drive_c/Mes leçons à moi"
mkdir -p "$lessons_here"
cli() { wine "$installed/oddments-cli.exe" "$@"; }

wine "$installer" /S
test -f "$shortcut"
is_registered >/dev/null

cli oddball 39 --output "$lessons\\pesées.oddments" >/dev/null
expect "$lessons_here/pesées.oddments" '"status":"solved"'

# With no console, a usage error must come in a box.
wine "$installed/oddments.exe" --no-such-option &
eventually has_window '^Oddments: '
focus '^Oddments: '
press Return
wait $! || [ $? = 2 ]

wine start /unix "$shortcut"
find_window
save_open_and_export "$lessons_here/œufs cassés" "$lessons\\œufs cassés"
expect "$settings" Eggdrop
wineserver -k
wineserver -w

# `start` does what a double-click does.
wine start "$lessons\\pesées.oddments"
find_window
press ctrl+s
answer_dialog Save "$lessons\\copie.oddments"
expect "$lessons_here/copie.oddments" '"balls":39'

# A file that another program holds open is left alone, and written once the user tries again.
printf 'old' >"$lessons_here/tenu.pdf"
mkfifo "$lessons_here/go"
(cd "$lessons_here" && wine cmd /c 'pause >>tenu.pdf' <go) &
holder=$!
exec 3>"$lessons_here/go"
expect "$lessons_here/tenu.pdf" 'key'
refusal=$(cli oddball 12 --output "$lessons\\tenu.pdf" 2>&1 >/dev/null) || true
grep -F "$lessons\\tenu.pdf: it seems to be open in another program" <<<"$refusal" >/dev/null
press ctrl+e Return
# With the extension left off, it is Oddments that asks whether to replace the file.
answer_dialog Export "$lessons\\tenu"
press Tab Tab Return
eventually compgen -G "$lessons_here/.oddments-draft-*" >/dev/null
sleep 5
expect "$lessons_here/tenu.pdf" '^old'
echo >&3
exec 3>&-
wait $holder
press Return
expect "$lessons_here/tenu.pdf" '^%PDF'
wineserver -k
wineserver -w

cp "$lessons_here/copie.oddments" "$installed/docs/mine.json"
wine "$installed/uninstall.exe" /S
eventually is_gone is_registered
is_gone has_class .oddments
is_gone has_class Oddments.Document
test ! -e "$shortcut"
test -f "$settings"
test "$(find "$installed" -type f)" = "$installed/docs/mine.json"
echo "Under Wine, Oddments installed, solved, saved, opened by double-click, exported, and left the user's files when removed."
