package remote

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func loadFrom(t *testing.T, text string) (*Login, error) {
	home := t.TempDir()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, home)
	}
	path, _ := loginPath()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load()
}

func TestLoadOpensTheFirstVersion(t *testing.T) {
	login, err := loadFrom(t, `{"version":1,"server":"https://a.example","token":"hxa_T","account":"u","files":{"/a.hexi":{"id":"b","hash":"h"}}}`)
	if err != nil || login.Client != (Client{"https://a.example", "hxa_T"}) || login.Files["/a.hexi"] != (Link{"b", "h"}) {
		t.Errorf("got %+v, %v", login, err)
	}
}

func TestLoadNamesWhatItCannotRead(t *testing.T) {
	for text, want := range map[string]string{`{"version":2}`: "newer", `{"version":`: "log in again"} {
		if _, err := loadFrom(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", text, err)
		}
	}
}

func FuzzFileNameStaysInItsFolder(f *testing.F) {
	for _, name := range []string{"../x", "..", "", "-rf", `a\b`, "\x1b", strings.Repeat("🙂", 80)} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		if file := fileName(name); !filepath.IsLocal(file) || filepath.Base(file) != file || len(file) > 220 || strings.IndexAny(file, ".-") == 0 {
			t.Errorf("%q became %q", name, file)
		}
	})
}
