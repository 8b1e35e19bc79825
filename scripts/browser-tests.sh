#!/usr/bin/env bash
# Runs the web crate's tests in headless Chrome and Firefox.
set -euo pipefail
cd "$(dirname "$0")/.."

# With a driver at hand, wasm-pack has no need of the network.
run_in() {
  if command -v "$2" >/dev/null; then mode=no-install; else mode=normal; fi
  wasm-pack test --mode "$mode" --headless "--$1" crates/web
}

run_in chrome chromedriver
if command -v firefox >/dev/null; then run_in firefox geckodriver; else echo "skipped Firefox: it is not installed"; fi
