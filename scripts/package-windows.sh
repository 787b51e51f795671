#!/usr/bin/env bash
# Builds a portable zip and an installer for 64-bit Windows in target/, and prints their paths.
# Needs Debian's gcc-mingw-w64-x86-64-win32, nsis and zip, and: rustup target add x86_64-pc-windows-gnu
set -euo pipefail
cd "$(dirname "$0")/.."
. packaging/common.sh

target=x86_64-pc-windows-gnu
programs=target/$target/release
files=$stage/Oddments
zip=$PWD/target/oddments-$version-windows.zip
installer=$PWD/target/oddments-$version-setup.exe

copy_manual "$files"
# MinGW's start-up code is in the programs, and NSIS's in the installer and the uninstaller.
cp /usr/share/doc/mingw-w64-common/copyright "$files/LICENSE-MINGW.txt"
cp /usr/share/doc/nsis-common/copyright "$files/LICENSE-NSIS.txt"

# This linker keeps code that nothing calls, so the CLI is built apart, without the window.
cargo build --release --locked --target $target --bin oddments
cargo build --release --locked --target $target --bin oddments-cli --no-default-features
cp "$programs"/oddments{,-cli}.exe "$files"
# The build only warns if it can't add the icon and the version.
x86_64-w64-mingw32-windres "$files/oddments.exe" | grep VERSIONINFO >/dev/null

rm -f "$zip"
(cd "$stage" && zip --quiet -9 --recurse-paths "$zip" Oddments)

# shellcheck disable=SC2016 # $INSTDIR is the installer's variable.
find "$files" -mindepth 1 -depth \
    -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' |
    tr / '\134' >"$stage/removals.nsh"
makensis -V2 -WX -DVERSION="$version" -DFILES="$files" -DREMOVALS="$stage/removals.nsh" \
    -DICON="$PWD/assets/oddments.ico" -DOUTPUT="$installer" packaging/windows/installer.nsi >&2

echo "$zip"
echo "$installer"
