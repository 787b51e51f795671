#!/usr/bin/env bash
# Lints the JavaScript, and clicks through the exported web pages in a real browser.
# Needs chromium, and Node 20 or later with npm. ODDMENTS_CLI names the program.
set -euo pipefail
cd "$(dirname "$0")/.."
ODDMENTS_CLI=$(realpath "${ODDMENTS_CLI:-target/release/oddments-cli}")
CHROMIUM=$(command -v chromium)
export ODDMENTS_CLI CHROMIUM

npm install --prefix tests/browser --no-package-lock --no-audit --no-fund --ignore-scripts
tests/browser/node_modules/.bin/eslint --config tests/browser/eslint.config.js assets/web tests/browser
node --test tests/browser/pages.test.js
