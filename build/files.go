package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// files is a directory in the making: contents by slash-separated path.
type files map[string][]byte

func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:6])
}

// addAsset stores content under a name that changes with it, so that no cache can serve another build's copy.
func (f files) addAsset(name string, content []byte) string {
	extension := path.Ext(name)
	hashed := "assets/" + strings.TrimSuffix(name, extension) + "-" + digest(content) + extension
	f[hashed] = content
	return hashed
}

// copyFrom adds everything under dir, with paths relative to it.
func (f files) copyFrom(dir string) error {
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			f[name], err = os.ReadFile(filepath.Join(dir, name))
		}
		return err
	})
}

// writeTo makes dir hold exactly these files. It leaves unchanged ones alone, for a server that is watching them.
func (f files) writeTo(dir string) error {
	for name, content := range f {
		target := filepath.Join(dir, name)
		if old, err := os.ReadFile(target); err == nil && bytes.Equal(old, content) {
			continue
		}
		if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(target, content, 0o644); err != nil {
			return err
		}
	}
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if _, wanted := f[name]; err != nil || wanted || entry.IsDir() {
			return err
		}
		return os.Remove(filepath.Join(dir, name))
	})
}
