package main

import (
	"fmt"
	"os"
	"path"

	"github.com/evanw/esbuild/pkg/api"
)

// addRuntime adds what site/runtime loads: the engine, its worker and the sandbox for Ludo's robots.
// It returns the source of the `hexarena:assets` module, whose addresses are relative to a script in assets/.
func addRuntime(f files, platform api.Platform) (string, error) {
	engine, err := compileEngine()
	if err != nil {
		return "", err
	}
	support, err := os.ReadFile(engine.support)
	if err != nil {
		return "", err
	}
	entry := "site/runtime/worker/browser.ts"
	if platform == api.PlatformNode {
		entry = "site/runtime/worker/node.ts"
	}
	worker, err := script(entry, platform, map[string]string{"go": string(support)})
	if err != nil {
		return "", err
	}
	module := fmt.Sprintf("export const build = %q;\n", engine.id)
	for _, asset := range []struct {
		export, name string
		content      []byte
	}{
		{"engineWasm", "engine.wasm", engine.wasm},
		{"workerScript", "worker.js", worker},
		{"robotsWasm", "robots.wasm", nil},
	} {
		// Other people's bundlers find and copy a file that is named in exactly this form.
		name := path.Base(f.addAsset(asset.name, asset.content))
		module += fmt.Sprintf("export const %s = new URL(%q, import.meta.url);\n", asset.export, "./"+name)
	}
	return module, nil
}
