// Command build compiles the project into dist. Run it from the project's root, as the Makefile does.
package main

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

var (
	dist = flag.String("dist", "dist", "the directory to build into")
	port = flag.Int("port", 8787, "the loopback port that serve listens on")
)

func siteDir() string { return filepath.Join(*dist, "site") }

// workPath names an intermediate file, which is kept so that an unchanged part is not built again.
func workPath(name string) string { return filepath.Join(*dist, "work", name) }

var targets = map[string]func() error{
	"site":  buildSite,
	"npm":   buildPackage,
	"cli":   buildCommandLine,
	"serve": func() error { return serve(siteDir(), *port) },
}

func main() {
	flag.Parse()
	if err := run(flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "build:", err)
		os.Exit(1)
	}
}

func run(names []string) error {
	known := slices.Sorted(maps.Keys(targets))
	if len(names) == 0 {
		return fmt.Errorf("name one or more of %v", known)
	}
	if err := checkHouseBots(); err != nil {
		return err
	}
	for _, name := range names {
		target, ok := targets[name]
		if !ok {
			return fmt.Errorf("%q is not one of %v", name, known)
		}
		if err := target(); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}
