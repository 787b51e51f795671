#!/usr/bin/env bash
# Remakes LICENSE-LIBRARIES.txt, which every package carries. A test fails when it is out of date.
# Needs: cargo install cargo-about --locked --features cli
set -euo pipefail
cd "$(dirname "$0")/.."
cargo fetch --locked
licences=$(cargo about generate --frozen --fail --config packaging/about.toml packaging/about.hbs)
echo "${licences//$'\r'/}" >LICENSE-LIBRARIES.txt
