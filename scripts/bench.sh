#!/usr/bin/env bash
# Prints the figures of docs/performance.md, which also lists the variables that name data and peers.
#   bench.sh short|long [page|reversi|omok|mines|slide|coach|memory|release]...
set -euo pipefail
cd "$(dirname "$0")/.."

engine='node scripts/engine.mjs'
egaroucid="node scripts/egaroucid-adapter.mjs '${EGAROUCID:-}'"
rapfi="gomocup:'${RAPFI:-}'"
release="node '${RELEASE_DIST:-}/../scripts/engine.mjs'"
data=${HANPAN_DATA:-}
omok_openings=crates/lab/data/omok-test-openings.txt

# Prints a title and a command's result; or, if a variable that it needs is unset, says so.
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
  measure "$1, 100 ms against Rapfi at 400" RAPFI \
    lab match "$engine" ms=100 "$rapfi" ms=400 --games 200 --omok "$1" --openings "$omok_openings"
}

# zebra FIRST,LAST, as lines of the file of hard endgames
zebra() {
  local folder TIMEFORMAT='%2U s'
  folder=$(mktemp -d)
  sed -n "$1p" "$data/reversi/fforum-40-59.obf" | cut -d';' -f1 >"$folder/positions"
  cd "$(dirname "$ZEBRA")"
  { time "./$(basename "$ZEBRA")" -n 1 -script "$folder/positions" "$folder/scores" >/dev/null; } 2>&1
  rm -r "$folder"
}

# The median of 21 runs, each of which starts the program and deals once.
tatham() {
  local TIMEFORMAT='%3R s'
  for _ in $(seq 21); do time "$TATHAM" --generate 1 "$1" >/dev/null; done 2>&1 | sort -n | sed -n 11p
}

# Without the time to start the program for each.
tatham_in_bulk() {
  local TIMEFORMAT='%3R s'
  { time "$TATHAM" --generate 1000 "$1" >/dev/null; } 2>&1
}

short_reversi() {
  local hard=$data/reversi/fforum-40-59.obf
  node scripts/bench-engine.mjs reversi
  measure 'FFO 1-19' HANPAN_DATA lab solve "$engine" "$data/reversi/fforum-1-19.obf"
  measure 'FFO 40-44' HANPAN_DATA lab solve "$engine" "$hard" --take 5
  measure 'FFO 40-44, Egaroucid for Web' 'HANPAN_DATA EGAROUCID' lab solve "$egaroucid" "$hard" --take 5
  measure 'FFO 40-44, Zebra' 'HANPAN_DATA ZEBRA' zebra 1,5
  measure 'level 1 against a random mover' '' lab match "$engine" level=1 random --games 400
  for level in 2 3 4 5 6 7; do step "$level" 400; done
}

long_reversi() {
  measure 'FFO 45-49' HANPAN_DATA lab solve "$engine" "$data/reversi/fforum-40-59.obf" --skip 5 --take 5
  measure 'FFO 45-49, Zebra' 'HANPAN_DATA ZEBRA' zebra 6,10
  measure '4M nodes against Egaroucid for Web at level 15' 'HANPAN_DATA EGAROUCID' \
    lab match "$engine" nodes=4000000 "$egaroucid" level=15 --games 100 --openings "$data/reversi/xot_openings.txt"
  step 8 400
  step 9 100
  step 10 20
}

short_omok() {
  node scripts/bench-engine.mjs omok
  measure 'forced wins' 'HANPAN_DATA RAPFI' lab wins "$engine" "$data/omok/forced_wins.txt" "$rapfi" ms=100
  for level in 2 3 4 5 6 7 8; do step "$level" 120 --omok freestyle; done
}

long_omok() {
  against_rapfi freestyle
  against_rapfi renju
  step 9 120 --omok freestyle
  step 10 40 --omok freestyle
  measure 'Swap2 against random decisions' '' lab swap2
}

short_mines() {
  local peer="node scripts/jsminesweeper-adapter.mjs '${JSMINESWEEPER:-}'"
  lab deals "$engine"
  for board in 9x9n10 30x16n99 22x22n195; do measure "$board, Tatham's Mines" TATHAM tatham $board; done
  measure 'odds' HANPAN_DATA lab odds "$engine" "$data/mines/odds.txt"
  measure 'odds in play' HANPAN_DATA lab odds "$engine" "$data/mines/odds.txt" --kind played
  measure 'odds in play, JSMinesweeper' 'HANPAN_DATA JSMINESWEEPER' \
    lab odds "$peer" "$data/mines/odds.txt" --kind played --tolerance 1e-5
  measure 'random expert boards' '' lab sweep "$engine"
}

long_mines() {
  lab deals "$engine" --graded
  measure "30x16n99, Tatham's Mines" TATHAM tatham 30x16n99
  measure "30x16n99, Tatham's Mines, 1,000 in one run" TATHAM tatham_in_bulk 30x16n99
}

short_slide() {
  measure "Korf's 100" HANPAN_DATA lab slides "$engine" "$data/slide/korf100.txt" --ms 60000
  measure "Korf and Felner's 50" HANPAN_DATA lab slides "$engine" "$data/slide/korf_felner50.txt"
  measure '80 moves deep' HANPAN_DATA lab slides "$engine" "$data/slide/depth80.txt"
  measure '10x10' '' lab slides "$engine" 10x10
}

long_slide() {
  measure "Korf's 100, 15puzzleSolver" 'HANPAN_DATA FIFTEEN' \
    lab slides "node scripts/15puzzle-adapter.mjs '${FIFTEEN:-}'" "$data/slide/korf100.txt"
  for size in {2..10}x{2..10}; do measure "$size" '' lab slides "$engine" "$size" --take 1; done
}

short_memory() {
  node scripts/bench-engine.mjs all
  node scripts/bench-engine.mjs limits
}

short_page() {
  node scripts/bench-page.mjs
  node scripts/bench-long-game.mjs
  node scripts/bench-history.mjs
  node scripts/bench-analysis.mjs
  node scripts/bench-far.mjs
}

short_release() {
  if [ -z "${RELEASE_DIST:-}" ]; then echo "beside another build: skipped, RELEASE_DIST is not set"; return; fi
  node scripts/bench-release.mjs
}

# omok_against_release RULE LIMIT GAMES
omok_against_release() {
  measure "$1 at $2 against the other build" RELEASE_DIST \
    lab match "$engine" "$2" "$release" "$2" --games "$3" --omok "$1" --openings "$omok_openings"
}

long_release() {
  for rule in freestyle standard korean renju; do
    omok_against_release $rule ms=50 100
    for level in {1..9}; do omok_against_release $rule "level=$level" 200; done
  done
}

long_coach() {
  for game in reversi omok mines slide; do measure "$game" '' lab honesty "$engine" $game; done
}

long_problems() {
  for game in reversi omok mines slide; do measure "$game's problems" '' lab check-problems $game; done
}

length=$1
shift
for part in ${*:-page reversi omok mines slide coach problems memory release}; do
  if declare -F "${length}_$part" >/dev/null; then "${length}_$part"; fi
done
