#!/usr/bin/env bash
# Prints the figures of docs/performance.md: bench.sh short, or bench.sh long.
#   HANPAN_DATA  the folder with the positions and openings that docs/performance.md lists
#   EGAROUCID    the folder with Egaroucid for Web's ai.js and ai.wasm
#   ZEBRA        the path of Zebra's scrzebra, with its data files beside it
#   RAPFI        the path of Rapfi, with its classical evaluation's files beside it
set -euo pipefail
cd "$(dirname "$0")/.."

engine='node scripts/engine.mjs'
egaroucid="node scripts/egaroucid-adapter.mjs '${EGAROUCID:-}'"
data=${HANPAN_DATA:-}/reversi
rapfi="gomocup:'${RAPFI:-}'"
omok_data=${HANPAN_DATA:-}/omok

# Prints a title and the lab's result; or, if a variable that it needs is unset, says so.
measure() {
  local title=$1 needs=$2
  shift 2
  for name in $needs; do
    if [ -z "${!name:-}" ]; then echo "$title: skipped, $name is not set"; return; fi
  done
  local result
  result=$("$@")
  echo "$title: $result"
}

lab() { cargo run --quiet --release --locked --package hanpan-lab -- "$@"; }

# A level against the one below: step LEVEL GAMES [--omok RULE]
step() {
  measure "${4:-reversi}, level $1 against level $(($1 - 1))" '' \
    lab match "$engine" "level=$1" "$engine" "level=$(($1 - 1))" --games "${@:2}"
}

against_rapfi() {
  measure "$1, 200 ms against Rapfi at $2" 'HANPAN_DATA RAPFI' \
    lab match "$engine" ms=200 "$rapfi" "$2" --omok "$1" --openings "$omok_data/openings_$1.txt"
}

zebra() {
  local folder TIMEFORMAT='%2U s'
  folder=$(mktemp -d)
  head -n 5 "$data/fforum-40-59.obf" | cut -d';' -f1 >"$folder/positions"
  cd "$(dirname "$ZEBRA")"
  { time "./$(basename "$ZEBRA")" -n 1 -script "$folder/positions" "$folder/scores" >/dev/null; } 2>&1
  rm -r "$folder"
}

if [ "$1" = short ]; then
  node scripts/bench-engine.mjs reversi
  measure 'FFO 1-19' HANPAN_DATA lab solve "$engine" "$data/fforum-1-19.obf"
  measure 'FFO 40-44' HANPAN_DATA lab solve "$engine" "$data/fforum-40-59.obf" --take 5
  measure 'FFO 40-44, Egaroucid for Web' 'HANPAN_DATA EGAROUCID' lab solve "$egaroucid" "$data/fforum-40-59.obf" --take 5
  measure 'FFO 40-44, Zebra' 'HANPAN_DATA ZEBRA' zebra
  measure 'level 1 against a random mover' '' lab match "$engine" level=1 random --games 400
  for level in 2 3 4 5 6 7 8; do step "$level" 400; done
  node scripts/bench-engine.mjs omok
  measure 'forced wins' 'HANPAN_DATA RAPFI' lab wins "$engine" "$omok_data/forced_wins.txt" "$rapfi" ms=100
  for level in 2 3 4 5 6 7 8; do step "$level" 120 --omok freestyle; done
else
  measure 'FFO 40-49' HANPAN_DATA lab solve "$engine" "$data/fforum-40-59.obf" --take 10
  measure '1.4M nodes against Egaroucid for Web at level 10' 'HANPAN_DATA EGAROUCID' \
    lab match "$engine" nodes=1400000 "$egaroucid" level=10 --games 200 --openings "$data/xot_openings.txt"
  step 9 100
  step 10 40
  against_rapfi freestyle nodes=1000
  against_rapfi freestyle nodes=10000
  against_rapfi renju nodes=10000
  against_rapfi freestyle ms=200
  step 9 40 --omok freestyle
  step 10 40 --omok freestyle
fi
