#!/usr/bin/env bash
# Builds target/oddments_VERSION_ARCH.deb, and prints its path: package-deb.sh [FOLDER]
# It packs the programs in FOLDER, or else makes a release build. Needs debhelper.
# DEBFULLNAME and DEBEMAIL name the maintainer.
set -euo pipefail
programs=${1:+$(realpath "$1")}
cd "$(dirname "$0")/.."
. packaging/common.sh
if [ -z "$programs" ]; then
    cargo build --release --locked
    programs=target/release
fi

# Debian's format needs an address, and the project has none.
maintainer="${DEBFULLNAME:-The Oddments authors} <${DEBEMAIL:-no-reply@oddments.invalid}>"

source=$stage/source
copy_manual "$source/manual"
cp -r packaging/{debian,man,*.metainfo.xml} assets/oddments.{desktop,svg} "$programs"/oddments{,-cli} "$source"
cd "$source"

control=$(<debian/control)
echo "${control/@MAINTAINER@/"$maintainer"}" >debian/control
cat >debian/changelog <<CHANGELOG
oddments ($version) unstable; urgency=medium

  * Oddments $version.

 -- $maintainer  $(date -R)
CHANGELOG
cat manual/LICENSE - manual/assets/fonts/OFL.txt >debian/copyright <<NOTE

The licences of the libraries in the programs are beside this file, in
LICENSE-LIBRARIES.txt. That of the fonts follows.

NOTE

# The programs are built, so the build needs none of Debian's compilers.
dpkg-buildpackage --build=binary --no-sign --no-check-builddeps >&2
cd - >/dev/null

package=oddments_${version}_$(dpkg --print-architecture).deb
cp "$stage/$package" target/
echo "$PWD/target/$package"
