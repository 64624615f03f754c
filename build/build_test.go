package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"
)

func TestWriteToLeavesExactlyItsFiles(t *testing.T) {
	dir := t.TempDir()
	if err := (files{"same": []byte("1"), "changed": []byte("2"), "assets/stale": []byte("3")}).writeTo(dir); err != nil {
		t.Fatal(err)
	}
	same, longAgo := filepath.Join(dir, "same"), time.Unix(1e9, 0)
	if err := os.Chtimes(same, longAgo, longAgo); err != nil {
		t.Fatal(err)
	}

	want, got := files{"same": []byte("1"), "changed": []byte("4"), "assets/new": []byte("5")}, files{}
	if err := want.writeTo(dir); err != nil {
		t.Fatal(err)
	}
	if err := got.copyFrom(dir); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("the directory holds %q (%v), want %q", got, err, want)
	}
	if info, err := os.Stat(same); err != nil || !info.ModTime().Equal(longAgo) {
		t.Errorf("an unchanged file was written again (%v)", err)
	}
}

func TestServerLetsOtherOriginsLoadTheEngine(t *testing.T) {
	dir := t.TempDir()
	if err := (files{"engine.wasm": []byte("\x00asm")}).writeTo(dir); err != nil {
		t.Fatal(err)
	}
	response := httptest.NewRecorder()
	staticHandler(dir).ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/engine.wasm", nil))
	for name, want := range map[string]string{"Access-Control-Allow-Origin": "*", "Content-Type": "application/wasm"} {
		if got := response.Header().Get(name); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
}
