package shrink

import (
	"bytes"
	"compress/flate"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func run(t *testing.T, name string, args ...string) string {
	t.Helper()
	command := exec.Command(name, args...)
	if name == "go" {
		command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	} else {
		command.Env = []string{} // Go's loader has little room for the environment
	}
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", name, err, out)
	}
	return strings.TrimSpace(string(out))
}

func compressedSize(data []byte) int {
	var out bytes.Buffer
	writer, _ := flate.NewWriter(&out, flate.DefaultCompression)
	_, _ = writer.Write(data)
	_ = writer.Close()
	return out.Len()
}

func TestShrunkProgramBehavesTheSame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "stress.wasm")
	run(t, "go", "build", "-trimpath", "-ldflags=-s -w", "-o", path, "./testdata/stress")
	loader := filepath.Join(run(t, "go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	want := run(t, "node", loader, path)
	if !strings.Contains(want, "too deep <nil>\nthrough a wrapper runtime error: index out of range [7] with length 3") {
		t.Fatalf("the original printed:\n%s", want)
	}

	original, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	shrunk, err := Module(original, DropTraces)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, shrunk, 0o644); err != nil {
		t.Fatal(err)
	}
	if got := run(t, "node", loader, path); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
	if after, before := compressedSize(shrunk), compressedSize(original); after >= before {
		t.Errorf("it went from %d to %d bytes", before, after)
	}
}

// The standard library's own tests take every kind of jump that the compiler writes.
func TestRewrittenPackagesPassTheirTests(t *testing.T) {
	loader := filepath.Join(run(t, "go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	for _, name := range []string{"maps", "text/tabwriter", "container/heap"} {
		path := filepath.Join(t.TempDir(), "test.wasm")
		run(t, "go", "test", "-c", "-o", path, name)
		linked, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		rewritten, err := Module(linked, KeepTraces)
		if err != nil || os.WriteFile(path, rewritten, 0o644) != nil {
			t.Fatal(err)
		}
		if out := run(t, "node", loader, path, "-test.short", "-test.run=^Test"); out != "PASS" {
			t.Errorf("%s: %s", name, out)
		}
	}
}

func TestDataSurvivesBeingCutIntoSegments(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var image []byte
		for range random.IntN(40) {
			image = append(image, make([]byte, random.IntN(2*longGap))...)
			image = append(image, byte(1+random.IntN(255)))
		}
		if got := readData(writeData(image)); !bytes.Equal(got, image) {
			t.Fatalf("got %x, want %x", got, image)
		}
	}
}
