# What all packages share. Source it from the project's root.

version=$(cargo pkgid | sed 's/.*[#@]//')

# Whoever installs a package must be able to read it, whatever the builder's umask.
umask 022

stage=$(mktemp -d)
trap 'rm -r "$stage"' EXIT

# Copies the manual and the licences into a folder, under the names that the README links to.
copy_manual() {
    mkdir -p "$1/assets/fonts"
    cp -R README.md CHANGELOG.md docs screenshots LICENSE LICENSE-LIBRARIES.txt "$1"
    cp assets/fonts/OFL.txt "$1/assets/fonts"
}
