PORT ?= 8787
GOLANGCI_VERSION := v2.15.0
TOOLS := $(CURDIR)/dist/tools
GOLANGCI_LINT ?= $(TOOLS)/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint

override GOFLAGS := -buildvcs=false -trimpath $(GOFLAGS)
export GOFLAGS
BUILD := go run ./build
WASM := GOOS=js GOARCH=wasm
WASM_PACKAGES := ./wasm/... ./interp/... ./engine/ludo/...
INSTALLED := node_modules/.installed

.PHONY: all site npm cli worker run deploy serve test lint test-go test-node test-browser browser bench clean

all: $(INSTALLED)
	$(BUILD) site npm cli
	$(BUILD)/arena build

site npm cli: $(INSTALLED)
	$(BUILD) $@

worker: $(INSTALLED)
	$(BUILD)/arena build

# The site and the arena, on loopback.
run: site worker
	PORT=$(PORT) exec node build/arena/serve.mjs

deploy: site worker
	$(BUILD)/arena deploy $(if $(DRY),--dry-run)

# The static site alone, without accounts or the ladder.
serve: site
	$(BUILD) -port $(PORT) serve

test: lint test-go test-node test-browser

lint: $(INSTALLED) $(GOLANGCI_LINT)
	go vet ./...
	$(WASM) go vet $(WASM_PACKAGES)
	$(GOLANGCI_LINT) run --allow-parallel-runners ./...
	$(WASM) $(GOLANGCI_LINT) run --allow-parallel-runners $(WASM_PACKAGES)
	npx biome check
	npx tsc
	npx tsc --project site/offline/worker

test-go: cli
	go test ./...

test-node: all
	node --test --test-concurrency=2 $(wildcard site/tests/node/*.test.mjs wasm/worker/tests/*.test.mjs)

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
