# make run    install what is missing, build, and serve on SQLite (pass flags as ARGS="--listen 0.0.0.0:8080")
# make test   every linter, type check and test
# make build  .build/release/swot, with the web app inside it
# make bench  the figures in docs/performance.md
# make package       a Debian package in .build
# make install       the program alone, into PREFIX/bin
# make test-install  each way of installing, as root
# make fuzz          libFuzzer on the parsers and Schemathesis on the API
# make format rewrite the source as the linters want it

PREFIX ?= /usr/local
PYTHON := .build/tools/python/bin
WEB_TOOLS := CONDA_PREFIX="$(CURDIR)/.build/tools/web" PATH="$(CURDIR)/.build/tools/web/bin:$$PATH"
SWIFT_CODE := Package.swift Sources Tests
WASM := $(patsubst %,.build/wasm/%.wasm,$(shell cd Sources/SwotWasm && ls -d */ | tr -d / | tr A-Z a-z))

.PHONY: run web-app build test lint test-swift test-browser bench format install package test-install fuzz
.PHONY: set-up-build set-up-test set-up-bench set-up-install set-up-fuzz

run: build
	exec .build/release/swot serve $(ARGS)

# The WebAssembly modules each compile on one core, so they are built side by side.
web-app:
	$(MAKE) -j$$(nproc) .build/web/files.h

build: web-app
	swift build -c release --static-swift-stdlib --product swot

install: build
	install -D .build/release/swot "$(DESTDIR)$(PREFIX)/bin/swot"

package: build
	scripts/package

test-install: set-up-install build
	$(PYTHON)/pytest e2e/installs

fuzz: set-up-fuzz build
	$(PYTHON)/python -m scripts.fuzz

test: lint test-swift test-browser

lint: set-up-test build
	swift format lint --strict --recursive --parallel $(SWIFT_CODE)
	$(WEB_TOOLS) biome ci --error-on-warnings
	mkdir -p .build/types
	.build/release/swot types > .build/types/api.d.ts
	cp -rL /usr/share/nodejs/@types/react /usr/share/nodejs/@types/react-dom .build/types
	$(WEB_TOOLS) tsc -p web
	$(WEB_TOOLS) tsc -p web/worker
	$(PYTHON)/ruff check
	$(PYTHON)/ruff format --check
	$(PYTHON)/mypy

test-swift: set-up-test web-app
	scripts/with-postgres swift test

test-browser: set-up-test build .build/wasm/memory.wasm
	swift build --product rules-pipe
	scripts/with-postgres $(PYTHON)/pytest

bench: set-up-bench build
	$(PYTHON)/python -m bench

format: set-up-test
	swift format --in-place --recursive --parallel $(SWIFT_CODE)
	$(WEB_TOOLS) biome check --write
	$(PYTHON)/ruff check --fix
	$(PYTHON)/ruff format

set-up-build set-up-test set-up-bench set-up-install set-up-fuzz:
	@scripts/set-up $(@:set-up-%=%)

.build/web/files.h: $(WASM) scripts/build-web $(shell find web content -mindepth 1) | set-up-build
	scripts/build-web

.SECONDEXPANSION:
.build/wasm/%.wasm: scripts/build-wasm $$(shell scripts/build-wasm $$* --sources) | set-up-build
	scripts/build-wasm $*
