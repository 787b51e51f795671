#!/usr/bin/env bash
# Remakes LICENSE-LIBRARIES.txt, which every package carries. A test fails when it is out of date.
# Needs: cargo install cargo-about --locked --features cli
set -euo pipefail
shopt -s nullglob
cd "$(dirname "$0")/.."
cargo fetch --locked

licences=$(cargo about generate --frozen --fail --config packaging/about.toml packaging/about.hbs)
# A library with no licence file of its own gets the bare template.
licences=${licences//'<year> <copyright holders>'/the authors named above}

# The Apache licence asks for a library's NOTICE file to be passed on.
notices_of_libraries() {
    sed -n 's/^  \([[:alnum:]_-]*\) v\([0-9].*\)$/\1-\2/p' <<<"$licences" | sort -u | while read -r library; do
        for notice in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$library"/NOTICE*; do
            printf '\n%s\nThe notice of %s\n%s\n\n' "$(rule '=')" "$library" "$(rule -)"
            cat "$notice"
        done
    done
}
rule() { printf '%80s' '' | tr ' ' "$1"; }

{
    echo "$licences"
    notices_of_libraries
    cat packaging/notices.txt
} | tr -d '\r' >LICENSE-LIBRARIES.txt
