PORT ?= 8787
GOLANGCI_VERSION := v2.15.0
TOOLS := $(CURDIR)/dist/tools
GOLANGCI_LINT ?= $(TOOLS)/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint

override GOFLAGS := -buildvcs=false -trimpath $(GOFLAGS)
export GOFLAGS
BUILD := go run ./build
WASM := GOOS=js GOARCH=wasm
INSTALLED := node_modules/.installed

.PHONY: all site npm cli run serve test lint test-go test-node test-browser browser bench clean

all: $(INSTALLED)
	$(BUILD) site npm cli

site npm cli: $(INSTALLED)
	$(BUILD) $@

run: serve

# The static site alone, without accounts or the ladder.
serve: site
	$(BUILD) -port $(PORT) serve

test: lint test-go test-node test-browser

lint: $(INSTALLED) $(GOLANGCI_LINT)
	go vet ./...
	$(WASM) go vet ./wasm/...
	$(GOLANGCI_LINT) run --allow-parallel-runners ./...
	$(WASM) $(GOLANGCI_LINT) run --allow-parallel-runners ./wasm/...
	npx biome check
	npx tsc
	npx tsc --project site/offline/worker

test-go: cli
	go test ./...

test-node: all
	node --test $(wildcard site/tests/node/*.test.mjs wasm/worker/tests/*.test.mjs)

test-browser: all browser
	npx playwright test

browser: $(INSTALLED)
	node site/tests/support/install-browser.js

bench: all browser
	@set -e; for bench in build/bench/$(or $(ONLY),*).bench.mjs; do node $$bench; echo; done

clean:
	rm -rf dist

$(INSTALLED): package-lock.json
	npm ls >/dev/null 2>&1 || npm ci --ignore-scripts --no-audit --no-fund
	touch $@

$(TOOLS)/golangci-lint-%/golangci-lint:
	GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$*
