package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/evanw/esbuild/pkg/api"
)

// buildAround is build, with all that core imports gathered into one chunk.
//
// esbuild makes a chunk for each set of pages that share code, which cuts the first screen into two dozen files that
// compress poorly. If every page imports core, all its code is shared by the same set.
func (b bundle) buildAround(core string) (*bundled, error) {
	trial, err := b.build()
	if err != nil {
		return nil, err
	}
	root, err := filepath.Abs(".")
	if err != nil {
		return nil, err
	}
	pages := map[string]bool{}
	for _, out := range trial.outputs {
		pages[filepath.Join(root, out.EntryPoint)] = out.EntryPoint != core
	}
	b.plugins = append(b.plugins, api.Plugin{Name: "gather", Setup: func(build api.PluginBuild) {
		build.OnLoad(api.OnLoadOptions{Filter: `\.tsx?$`}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			if !pages[args.Path] {
				return api.OnLoadResult{}, nil
			}
			source, err := os.ReadFile(args.Path)
			contents := fmt.Sprintf("%s\nimport %q;", source, filepath.Join(root, core))
			return api.OnLoadResult{Contents: &contents, Loader: api.LoaderDefault}, err
		})
	}})
	return b.build()
}
