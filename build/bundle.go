package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// bundle is one run of esbuild.
type bundle struct {
	entries  map[string]string // source file by output path, which has no hash or extension
	platform api.Platform
	virtual  map[string]string // the source of each `hexarena:NAME` module
	external []string
	plugins  []api.Plugin
}

// output is what esbuild's metafile says of one file.
type output struct {
	EntryPoint string
	CSSBundle  string
	Inputs     map[string]struct{}
	Imports    []struct{ Path, Kind string }
}

// bundled holds a bundle's files, with paths relative to the directory that they are meant for.
type bundled struct {
	files   files
	outputs map[string]output
}

func (b bundle) build() (*bundled, error) {
	root, err := filepath.Abs(".")
	if err != nil {
		return nil, err
	}
	minify := b.platform != api.PlatformNode // under Node, a readable stack trace is worth more than bytes
	options := api.BuildOptions{
		AbsWorkingDir:     root,
		Outdir:            root, // nothing is written; this makes the metafile's paths the ones we want
		EntryNames:        "[dir]/[name]-[hash]",
		ChunkNames:        "assets/[name]-[hash]",
		Bundle:            true,
		Splitting:         true,
		Format:            api.FormatESModule,
		Platform:          b.platform,
		Target:            api.ES2022,
		External:          b.external,
		MinifyWhitespace:  minify,
		MinifyIdentifiers: minify,
		MinifySyntax:      minify,
		Charset:           api.CharsetUTF8,
		Metafile:          true,
		LogLevel:          api.LogLevelWarning,
		Loader:            map[string]api.Loader{".hexi": api.LoaderText, ".svg": api.LoaderDataURL},
		Plugins:           append([]api.Plugin{virtualModules(b.virtual)}, b.plugins...),
	}
	for out, in := range b.entries {
		options.EntryPointsAdvanced = append(options.EntryPointsAdvanced, api.EntryPoint{InputPath: in, OutputPath: out})
	}
	result := api.Build(options)
	if len(result.Errors) > 0 {
		return nil, errors.New("the TypeScript does not bundle")
	}
	var meta struct{ Outputs map[string]output }
	if err := json.Unmarshal([]byte(result.Metafile), &meta); err != nil {
		return nil, err
	}
	made := &bundled{files{}, meta.Outputs}
	for _, file := range result.OutputFiles {
		name, err := filepath.Rel(root, file.Path)
		if err != nil {
			return nil, err
		}
		made.files[filepath.ToSlash(name)] = file.Contents
	}
	return made, nil
}

// script bundles a source file that imports nothing lazily into one self-contained script.
func script(source string, platform api.Platform, virtual map[string]string) ([]byte, error) {
	made, err := bundle{entries: map[string]string{"script": source}, platform: platform, virtual: virtual}.build()
	if err != nil {
		return nil, err
	}
	return made.files[made.entry(source)], nil
}

// entry names the script that was made from a source file.
func (b *bundled) entry(source string) string {
	for name, out := range b.outputs {
		if out.EntryPoint == source && strings.HasSuffix(name, ".js") {
			return name
		}
	}
	return ""
}

// copyScripts adds the bundle's JavaScript to f. An entry's stylesheet already covers its lazy chunks, so theirs are left.
func (b *bundled) copyScripts(f files) {
	for name, content := range b.files {
		if strings.HasSuffix(name, ".js") {
			f[name] = content
		}
	}
}

// publish gives an entry a name without a hash, for other people's code to import.
func (b *bundled) publish(f files, source, name string) {
	hashed := b.entry(source)
	f[name] = b.files[hashed]
	delete(f, hashed)
}

// needs lists scripts with everything that they import statically.
func (b *bundled) needs(names ...string) []string {
	var all []string
	seen := map[string]bool{"": true}
	for ; len(names) > 0; names = names[1:] {
		if seen[names[0]] {
			continue
		}
		seen[names[0]] = true
		all = append(all, names[0])
		for _, imported := range b.outputs[names[0]].Imports {
			if imported.Kind == "import-statement" {
				names = append(names, imported.Path)
			}
		}
	}
	return all
}

func virtualModules(sources map[string]string) api.Plugin {
	const prefix = "hexarena:"
	return api.Plugin{Name: "virtual", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "^" + regexp.QuoteMeta(prefix)}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: strings.TrimPrefix(args.Path, prefix), Namespace: "virtual"}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: "virtual"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			source, ok := sources[args.Path]
			if !ok {
				return api.OnLoadResult{}, fmt.Errorf("this bundle has no module %s%s", prefix, args.Path)
			}
			return api.OnLoadResult{Contents: &source}, nil
		})
	}}
}
