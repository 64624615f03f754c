package engine_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/hexarena/hexarena/"

// list gives a field of `go list` for each package, without the module's prefix.
func list(t *testing.T, field, pattern string, env ...string) map[string][]string {
	t.Helper()
	cmd := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .`+field+` " "}}`, module+pattern)
	cmd.Env = append(os.Environ(), env...)
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	packages := map[string][]string{}
	for line := range strings.Lines(strings.ReplaceAll(string(out), module, "")) {
		packages[strings.Fields(line)[0]] = strings.Fields(line)[1:]
	}
	return packages
}

func within(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return path == root || strings.HasPrefix(path, root+"/") })
}

func TestImportsRunOneWay(t *testing.T) {
	games := []string{"engine/hexidor", "engine/ludo", "engine/tictactoe"}
	hosts := []string{"wasm", "build", "engine/cmd", "engine/catalog"}
	packages := list(t, "Imports", "...")
	if len(packages["engine/match"]) == 0 {
		t.Fatal("go list found nothing")
	}
	for path, imports := range packages {
		var banned []string
		switch {
		case within(path, hosts...):
		case within(path, "interp"):
			banned = append(hosts, "engine")
		case within(path, games...):
			banned = slices.DeleteFunc(slices.Concat(hosts, games, []string{"engine/match"}), func(game string) bool { return within(path, game) })
		default:
			banned = slices.Concat(hosts, games)
		}
		pure := within(path, "interp") && path != "interp/loopgen" || path == "engine" || path == "engine/match" || slices.Contains(games, path)
		if pure {
			banned = append(banned, "os", "time", "net", "math/rand", "crypto/rand", "log")
		}
		for _, imported := range imports {
			// Version 2 of math/rand is there for its seeded generators.
			if within(imported, banned...) && imported != "math/rand/v2" {
				t.Errorf("%s imports %s", path, imported)
			}
		}
	}
}

func TestThePageLinksNothingHeavy(t *testing.T) {
	deps := list(t, "Deps", "wasm/page", "GOOS=js", "GOARCH=wasm")["wasm/page"]
	if !slices.Contains(deps, "interp") {
		t.Fatal("go list found nothing")
	}
	for _, dep := range deps {
		if within(dep, "encoding/json", "regexp", "net", "text/template", "math/big", "github.com/tetratelabs") {
			t.Errorf("the page's engine links %s, which its download has no room for", dep)
		}
	}
}
