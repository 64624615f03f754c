// Package quickjs turns the QuickJS module from npm into the one that robots run in.
//
// QuickJS's own limits leak: its memory limit misses most allocations under Emscripten, and its
// interrupt handler never runs inside a built-in. So the limits go into the WASM itself, where every
// host obeys them alike: a fuel counter, a call-depth counter and a memory that cannot grow.
package quickjs

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
)

// Where the module comes from and where the command line embeds it from, within a checkout.
const (
	stockPath    = "node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm"
	embeddedPath = "engine/ludo/wall/module/quickjs.wasm"
)

// Build meters the module, writes it where the command line embeds it, and returns it.
func Build(root string) ([]byte, error) {
	stock, err := os.ReadFile(filepath.Join(root, stockPath))
	if err != nil {
		return nil, fmt.Errorf("QuickJS is missing; run npm ci: %w", err)
	}
	metered, err := Meter(stock)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(root, embeddedPath)
	if old, _ := os.ReadFile(path); bytes.Equal(old, metered) {
		return metered, nil
	}
	// A compiler that runs at the same time must never see half a file.
	partial := fmt.Sprintf("%s.%d.tmp", path, os.Getpid())
	if err := os.WriteFile(partial, metered, 0o644); err != nil {
		return nil, err
	}
	return metered, os.Rename(partial, path)
}

// Meter rewrites the one release of QuickJS that release.go describes.
func Meter(stock []byte) ([]byte, error) {
	if sum := fmt.Sprintf("%x", sha256.Sum256(stock)); sum != releaseSum {
		return nil, fmt.Errorf("QuickJS has the SHA-256 %s, but build/quickjs/release.go describes %s", sum, releaseSum)
	}
	m := decode(stock)
	recursive := m.recursiveFunctions()
	for index := firstDefined; index < len(m.functions); index++ {
		m.meter(index, recursive[index])
	}
	m.replaceImports()
	m.shrinkStack()
	m.addControls()
	return m.encode(), nil
}
