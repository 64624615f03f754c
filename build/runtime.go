package main

import (
	"fmt"
	"os"
	"path"

	"github.com/evanw/esbuild/pkg/api"
)

// runtimeModules adds to f what site/runtime loads: the engine, its worker and the interpreter of Ludo's robots.
// It returns the virtual modules for a bundle. Their addresses are relative to a script in assets/.
func runtimeModules(f files, platform api.Platform) (map[string]string, error) {
	engine, err := compileEngine()
	if err != nil {
		return nil, err
	}
	support, err := os.ReadFile(engine.support)
	if err != nil {
		return nil, err
	}
	robots, err := meterQuickJS()
	if err != nil {
		return nil, err
	}
	entry := "site/runtime/worker/browser.ts"
	if platform == api.PlatformNode {
		entry = "site/runtime/worker/node.ts"
	}
	worker, err := script(entry, platform, map[string]string{"go": string(support)})
	if err != nil {
		return nil, err
	}
	module := fmt.Sprintf("export const build = %q;\n", engine.id)
	for _, asset := range []struct {
		export, name string
		content      []byte
	}{
		{"engineWasm", "engine.wasm", engine.wasm},
		{"workerScript", "worker.js", worker},
		{"robotsWasm", "robots.wasm", robots},
	} {
		// Other people's bundlers find and copy a file that is named in exactly this form.
		name := path.Base(f.addAsset(asset.name, asset.content))
		module += fmt.Sprintf("export const %s = new URL(%q, import.meta.url);\n", asset.export, "./"+name)
	}
	return map[string]string{"assets": module}, nil
}
