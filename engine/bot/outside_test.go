package bot_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// The manual's Go examples are whole files, each named in its first line.
func TestTheManualsGameWorksInAModuleOfItsOwn(t *testing.T) {
	root, _ := filepath.Abs("../..")
	read := func(path string) string {
		text, err := os.ReadFile(filepath.Join(root, path))
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	files := map[string]string{
		"go.mod": "module example.com/nim\n\ngo 1.26.0\n\nrequire github.com/hexarena/hexarena v0.0.0\n\nreplace github.com/hexarena/hexarena => \"" + root + "\"\n",
		"go.sum": read("go.sum"),
	}
	for _, fence := range regexp.MustCompile("(?s)```go\n// (\\S+)\n(.*?)```").FindAllStringSubmatch(read("site/docs/sdk.md"), -1) {
		files[fence[1]] = fence[2]
	}
	folder := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.Command("go", "test", "-mod=mod", "-v", ".")
	cmd.Dir = folder
	if out, err := cmd.CombinedOutput(); err != nil || strings.Count(string(out), "--- PASS") != 3 {
		t.Errorf("%v\n%s", err, out)
	}
}
