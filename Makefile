# Each target installs what it is missing. Tools go to the user's cache, for all checkouts to share.
export HANPAN_TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/hanpan
export RUST_VERSION := 1.96.0
export WASM_PACK_VERSION := 0.14.0
export BINDGEN_VERSION := $(shell sed -n '/^name = "wasm-bindgen"$$/{n;s/[^0-9.]//g;p;}' Cargo.lock)
export PATH := $(HANPAN_TOOLS)/rust/bin:$(HANPAN_TOOLS)/node/bin:$(HANPAN_TOOLS)/wasm-pack/bin:$(HANPAN_TOOLS)/actionlint/bin:$(HANPAN_TOOLS)/geckodriver/bin:$(HANPAN_TOOLS)/cargo-fuzz/bin:$(HANPAN_TOOLS)/wasm-bindgen-$(BINDGEN_VERSION)/bin:$(PATH)
export PORT

# Older makes look a bare command up on the PATH that they were started with.
RUN := env

# `cargo fmt` would miss the games' folders: rustfmt does not follow a `mod` inside a macro.
RUST_FILES = $(shell find crates -name target -prune -o -name '*.rs' -print)

.PHONY: site serve dist env test format lint bench bench-long abuse fuzz browsers

serve: site
	@$(RUN) node scripts/serve.mjs

site:
	@scripts/setup.sh build
	@$(RUN) node scripts/build.mjs

# Sizes are only printed here: a limit should not keep anyone from playing. `make lint` holds them.
dist: site
	@$(RUN) node scripts/size.mjs

# After `eval "$(make -s env)"`, a plain cargo or wasm-pack has the tools that these targets use.
env:
	@scripts/setup.sh build >&2
	@echo "export PATH='$$PATH'"

test: dist
	@scripts/setup.sh test
	$(RUN) cargo test --locked --workspace
	scripts/browser-tests.sh
	$(RUN) npx playwright test

format:
	@scripts/setup.sh lint
	@$(RUN) rustfmt $(RUST_FILES)

lint:
	@scripts/setup.sh lint
	@$(RUN) rustfmt --check $(RUST_FILES)
	$(RUN) node scripts/check-layers.mjs crates/web/src
	$(RUN) cargo clippy --locked --workspace --all-targets -- --deny warnings
	$(RUN) cargo clippy --locked --package hanpan-web --package hanpan-worker --all-targets --target wasm32-unknown-unknown -- --deny warnings
	$(RUN) npx eslint --max-warnings 0 .
	$(RUN) npx tsc --checkJs --project .
	$(RUN) npx tsc --checkJs --project www/offline
	@if command -v actionlint >/dev/null; then actionlint; else echo "skipped actionlint: it is not installed"; fi
	@$(MAKE) --no-print-directory site HANPAN_DEV=
	@$(RUN) node scripts/size.mjs --check

bench: dist
	@scripts/setup.sh test
	@scripts/bench.sh short

bench-long: dist
	@scripts/bench.sh long

# The long runs of two tests that `make test` runs briefly.
abuse: dist
	@scripts/setup.sh test
	KILLS=50 $(RUN) npx playwright test kills --reporter=list
	MONKEY_SEEDS=1,2,3,4 MONKEY_STEPS=25000 $(RUN) npx playwright test monkey --workers=4 --reporter=list

fuzz:
	@scripts/setup.sh fuzz
	@scripts/fuzz.sh

browsers: dist
	@scripts/setup.sh browsers
	$(RUN) node scripts/other-browsers.mjs firefox
	$(RUN) node scripts/other-browsers.mjs webkit
