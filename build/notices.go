package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const quickJSPackage = "@jitl/quickjs-wasmfile-release-sync"

var npmPackage = regexp.MustCompile(`^(?:.*/)?node_modules/((?:@[^/]+/)?[^/]+)`)

// addNotices adds the licence of everything in the engine and the bundles, as those licences require.
func addNotices(f files, bundles ...*bundled) error {
	modules, err := goForEngine("list", "-deps", "-f", "{{with .Module}}{{.Path}}={{.Dir}}{{else}}Go={{.Root}}{{end}}")
	if err != nil {
		return err
	}
	dirs := map[string]string{quickJSPackage: "node_modules/" + quickJSPackage}
	for line := range strings.SplitSeq(modules, "\n") {
		name, dir, _ := strings.Cut(line, "=")
		dirs[name] = dir
	}
	for _, made := range bundles {
		for _, out := range made.outputs {
			for input := range out.Inputs {
				if found := npmPackage.FindStringSubmatch(input); found != nil {
					dirs[found[1]] = found[0]
				}
			}
		}
	}
	var text []byte
	for _, name := range slices.Sorted(maps.Keys(dirs)) {
		licence, err := readLicence(dirs[name])
		if err != nil {
			// Some distributions keep Go's licence elsewhere, and that should not stop anyone from building.
			fmt.Fprintf(os.Stderr, "build: warning: the licence of %s is left out: %v\n", name, err)
			continue
		}
		text = fmt.Appendf(text, "==== %s\n\n%s\n", name, licence)
	}
	f["licences.txt"] = text
	return nil
}

func readLicence(dir string) ([]byte, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if strings.HasPrefix(strings.ToLower(entry.Name()), "licen") {
			return os.ReadFile(filepath.Join(dir, entry.Name()))
		}
	}
	return nil, fmt.Errorf("%s has no licence file", dir)
}
