#!/usr/bin/env bash
# Hands formulas to the real cadical and reads its certificates back.
set -euo pipefail
cli=${ODDMENTS_CLI:-target/release/oddments-cli}
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

round_trip() {
    local status=$1
    shift
    "$cli" oddball "$@" --cnf "$scratch/formula.cnf" --skip-solver >/dev/null
    # cadical's exit status is 10 for SAT and 20 for UNSAT.
    cadical "$scratch/formula.cnf" >"$scratch/certificate" || [ $? -ge 10 ]
    "$cli" oddball "$@" --cert "$scratch/certificate" --json >"$scratch/answer"
    grep -q "\"status\":\"$status\"" "$scratch/answer"
    echo "oddball $*: $status"
}

round_trip solved 12 3 --strategy TruthTableOrdering --strategy ZeroPlus
round_trip impossible 4 2
round_trip solved 120 5 --encoding compact
round_trip unsat_with_strategies 29 4 --encoding compact --strategy TruthTableForced
