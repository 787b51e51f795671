#!/usr/bin/env bash
# Builds target/oddments_VERSION_ARCH.deb, and prints its path. Needs dpkg-deb.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release --locked
root=$(mktemp -d)
trap 'rm -r "$root"' EXIT
chmod 755 "$root"

version=$(target/release/oddments-cli --version | cut -d ' ' -f 2)
architecture=$(dpkg --print-architecture)
# The programs need the C library that they were linked against, or a later one.
libc=$(getconf GNU_LIBC_VERSION | cut -d ' ' -f 2)

install -D -t "$root/usr/bin" target/release/oddments target/release/oddments-cli
install -D -m 644 -t "$root/usr/share/applications" assets/oddments.desktop
install -D -m 644 -t "$root/usr/share/icons/hicolor/scalable/apps" assets/oddments.svg
install -D -m 644 -t "$root/usr/share/doc/oddments" docs/*.md
cat LICENSE assets/fonts/OFL.txt >"$root/usr/share/doc/oddments/copyright"
size=$(du -sk "$root" | cut -f 1)

# The window's libraries are loaded at run time, so no tool can list them.
mkdir "$root/DEBIAN"
cat >"$root/DEBIAN/control" <<CONTROL
Package: oddments
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-The Oddments project}${DEBEMAIL:+ <$DEBEMAIL>}
Installed-Size: $size
Section: education
Priority: optional
Depends: libc6 (>= $libc), libgcc-s1, libx11-6, libx11-xcb1, libxcursor1, libxi6, libxkbcommon-x11-0, libfontconfig1, libgl1, libegl1, libglx-mesa0, libgl1-mesa-dri
Recommends: zenity | xdg-desktop-portal, libwayland-client0, libwayland-egl1
Description: solves three classic puzzles and shows why each answer is right
 The odd ball and the balance, the egg drop, and the Chain Puzzle, in a window
 and on the command line.
CONTROL

package=target/oddments_${version}_$architecture.deb
dpkg-deb --root-owner-group --build "$root" "$package" >&2
echo "$PWD/$package"
