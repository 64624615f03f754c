package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

const (
	progressInterval = 100 * time.Millisecond
	progressWidth    = 20
	// interrupted is the exit status that shells give to Ctrl-C.
	interrupted = exitCode(130)
)

// progress keeps one line up to date on standard error, if that is a terminal.
type progress struct {
	terminal     io.Writer
	began, shown time.Time
	release      func()
}

// startProgress also gives a context that Ctrl-C ends. A second Ctrl-C ends the program at once.
func startProgress(cmd *cobra.Command) (context.Context, *progress) {
	ctx, release := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, release)
	p := &progress{terminal: io.Discard, began: time.Now(), shown: time.Now(), release: release}
	if file, ok := cmd.ErrOrStderr().(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		p.terminal = file
	}
	return ctx, p
}

func (p *progress) show(games, planned int) {
	if time.Since(p.shown) < progressInterval {
		return
	}
	p.shown = time.Now()
	filled := progressWidth * games / planned
	left := p.shown.Sub(p.began) / time.Duration(games) * time.Duration(planned-games)
	fmt.Fprintf(p.terminal, "\r%s%s %d of %d games, %s to go\x1b[K",
		strings.Repeat("█", filled), strings.Repeat("░", progressWidth-filled), games, planned, left.Round(time.Second))
}

func (p *progress) end() {
	p.release()
	fmt.Fprint(p.terminal, "\r\x1b[K")
}

func unlessInterrupted(done bool, err error) error {
	if err == nil && !done {
		return interrupted
	}
	return err
}
