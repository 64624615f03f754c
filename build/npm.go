package main

import "github.com/evanw/esbuild/pkg/api"

func buildPackage() error {
	const entry = "site/runtime/engine.ts"
	pkg := files{}
	assets, err := addRuntime(pkg, api.PlatformNode)
	if err != nil {
		return err
	}
	if pkg["assets/runtime.js"], err = script(entry, api.PlatformNode, map[string]string{"assets": assets}); err != nil {
		return err
	}
	return pkg.writeTo(npmDir)
}
