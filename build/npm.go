package main

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"

	"github.com/evanw/esbuild/pkg/api"
)

// buildPackage writes the files that package.json exports.
func buildPackage() error {
	made := files{}
	forNode, err := runtimeModules(made, api.PlatformNode)
	if err != nil {
		return err
	}
	forBrowsers, err := runtimeModules(made, api.PlatformBrowser)
	if err != nil {
		return err
	}
	forBrowsers["assets"] += "export const home = undefined;"
	if err := addWidgetStyles(forBrowsers); err != nil {
		return err
	}
	var results []*bundled
	for _, b := range []bundle{
		{
			entries:  map[string]string{"assets/node": "site/npm/index.ts", "assets/runtime": "site/npm/runtime.ts"},
			platform: api.PlatformNode,
			virtual:  forNode,
		},
		{
			entries: map[string]string{"assets/index": "site/npm/index.ts", "assets/embed": widgetEntry},
			virtual: forBrowsers,
		},
		{
			// An extension works only with the very CodeMirror that its user has.
			entries:  map[string]string{"assets/codemirror": "site/npm/codemirror.ts"},
			external: []string{"@codemirror/*", "@lezer/*"},
		},
	} {
		result, err := b.build()
		if err != nil {
			return err
		}
		results = append(results, result)
		result.copyScripts(made)
		for name, source := range b.entries {
			result.publish(made, source, name+".js")
		}
	}
	pkg := files{}
	for name, content := range made {
		pkg[path.Base(name)] = content
	}
	if err := addNotices(pkg, results...); err != nil {
		return err
	}
	if err := addTypes(pkg); err != nil {
		return err
	}
	return pkg.writeTo(filepath.Join(*dist, "npm"))
}

func addTypes(pkg files) error {
	dir := workPath("package")
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	tsc := exec.Command("node", "node_modules/typescript/bin/tsc", "--project", "site/npm/tsconfig.types.json", "--outDir", dir+"/types")
	if out, err := tsc.CombinedOutput(); err != nil {
		return fmt.Errorf("tsc: %w\n%s", err, out)
	}
	return pkg.copyFrom(dir)
}
