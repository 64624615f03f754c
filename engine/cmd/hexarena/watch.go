package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
	"github.com/spf13/cobra"
)

// settleTime lets an editor finish a save, which is often several events.
const settleTime = 60 * time.Millisecond

// watch does a job now, and again whenever one of the bots' files changes. A failure does not end it.
func watch(cmd *cobra.Command, bots []string, job func() error) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer watcher.Close()
	files, err := watchFiles(watcher, bots)
	if err != nil {
		return err
	}
	due := time.NewTimer(0)
	for {
		select {
		case <-cmd.Context().Done():
			return nil
		case err := <-watcher.Errors:
			return err
		case event := <-watcher.Events:
			if files[event.Name] && event.Op != fsnotify.Chmod {
				due.Reset(settleTime)
			}
		case <-due.C:
			if err := job(); err != nil {
				fmt.Fprintln(cmd.ErrOrStderr(), "hexarena:", plain(err.Error()))
			}
			fmt.Fprint(cmd.ErrOrStderr(), "\nWatching for changes. Press Ctrl-C to stop.\n\n")
		}
	}
}

// watchFiles watches folders, because many editors save by putting a new file in place of the old.
func watchFiles(watcher *fsnotify.Watcher, bots []string) (map[string]bool, error) {
	files := map[string]bool{}
	for _, bot := range bots {
		if strings.HasPrefix(bot, housePrefix) {
			continue
		}
		path, err := filepath.EvalSymlinks(bot)
		if err == nil {
			path, err = filepath.Abs(path)
		}
		if err == nil {
			err = watcher.Add(filepath.Dir(path))
		}
		if err != nil {
			return nil, err
		}
		files[path] = true
	}
	if len(files) == 0 {
		return nil, errors.New("--watch needs at least one bot that is a file")
	}
	return files, nil
}
