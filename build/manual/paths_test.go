package manual

import (
	"os"
	"regexp"
	"testing"
)

func TestTheFilesThatTheManualNamesExist(t *testing.T) {
	t.Chdir("../..")
	named := regexp.MustCompile("`((?:interp|engine|wasm|site|build)/[\\w./-]+)`")
	for _, page := range []string{"site/docs/promises.md", "site/docs/architecture.md", "site/docs/speed.md"} {
		text, err := os.ReadFile(page)
		paths := named.FindAllSubmatch(text, -1)
		if len(paths) == 0 {
			t.Errorf("%s names no file: %v", page, err)
		}
		for _, path := range paths {
			if _, err := os.Stat(string(path[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}
