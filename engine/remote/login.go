package remote

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

const loginVersion = 1

// Login is what the command line remembers.
type Login struct {
	Version int `json:"version"`
	Client
	Account string `json:"account"`
	// Files says, by absolute path, which bot a file is, and what that bot held when the two last met.
	Files map[string]Link `json:"files"`
}

// Link ties a file to a bot.
type Link struct {
	ID   string `json:"id"`
	Hash string `json:"hash"`
}

func loginPath() (string, error) {
	dir, err := os.UserConfigDir()
	return filepath.Join(dir, "hexarena", "login.json"), err
}

// Load reads the login. Before the first one it has no token.
func Load() (*Login, error) {
	login := &Login{Version: loginVersion}
	path, err := loginPath()
	if err != nil {
		return nil, err
	}
	text, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(text, login)
	}
	switch {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("cannot read %s; delete it and log in again: %w", path, err)
	case login.Version > loginVersion:
		return nil, fmt.Errorf("%s is from a newer hexarena", path)
	case login.Files == nil:
		login.Files = map[string]Link{}
	}
	return login, nil
}

// Save writes the login, for its owner's eyes alone.
func (l *Login) Save() error {
	path, err := loginPath()
	if err != nil {
		return err
	}
	text, err := json.MarshalIndent(l, "", "  ")
	if err := errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o700)); err != nil {
		return err
	}
	return replaceFile(path, text, 0o600)
}

// replaceFile leaves the old file whole if it is interrupted.
func replaceFile(path string, text []byte, mode fs.FileMode) error {
	draft := fmt.Sprintf("%s.%d.tmp", path, os.Getpid())
	if err := os.WriteFile(draft, text, mode); err != nil {
		return err
	}
	return os.Rename(draft, path)
}
