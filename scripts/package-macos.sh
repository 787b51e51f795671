#!/usr/bin/env bash
# Builds Oddments.app on a Mac, zips it into target/, and prints the zip's path. Needs Xcode's command line tools.
set -euo pipefail
cd "$(dirname "$0")/.."
. packaging/common.sh

app=$stage/Oddments.app
zip=$PWD/target/oddments-$version-macos-$(uname -m).zip

cargo build --release --locked
mkdir -p "$app/Contents/MacOS"
cp target/release/oddments{,-cli} "$app/Contents/MacOS"
copy_manual "$app/Contents/Resources"
sips --setProperty format icns assets/oddments.ico --out "$app/Contents/Resources/oddments.icns" >&2
sed "s/@VERSION@/$version/" packaging/macos/Info.plist >"$app/Contents/Info.plist"

# Apple silicon runs nothing unsigned. This signature names nobody, so Gatekeeper still asks.
codesign --force --deep --sign - "$app"
ditto -c -k --keepParent "$app" "$zip"
echo "$zip"
