package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hexarena/hexarena/interp/format"
	"github.com/hexarena/hexarena/interp/syntax"
)

func fmtCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fmt FILE...",
		Short: "Tidy the spacing and indentation of HexiScript files",
		Long: `Tidy the spacing and indentation of HexiScript files, in place, and name those that changed.
A file with a syntax error is left as it is, and the exit status is 1.
With - for the file, read standard input and write standard output.`,
		Example: `  hexarena fmt mybot.hexi
  hexarena fmt --check *.hexi`,
	}
	dryRun := cmd.Flags().Bool("check", false, "change nothing, and exit with 1 if a file would change")
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		if len(names) == 0 || slices.Contains(names, "-") && (len(names) > 1 || wantsJSON(cmd) && !*dryRun) {
			return fmt.Errorf("usage: %s; or fmt - alone, for standard input", cmd.UseLine())
		}
		return formatFiles(cmd, names, *dryRun)
	}
	return cmd
}

func formatFiles(cmd *cobra.Command, names []string, dryRun bool) error {
	changed, broken := []string{}, []string{}
	var failures []error
	for _, name := range names {
		source, err := readSourceOrInput(cmd, name)
		if err != nil {
			failures = append(failures, err)
			continue
		}
		formatted, err := format.Source(source)
		if unreadable, ok := errors.AsType[*format.SyntaxError](err); ok {
			writeDiagnostics(cmd.ErrOrStderr(), name, source, unreadable.Diagnostics)
			broken = append(broken, name)
			continue
		}
		switch {
		case err != nil, dryRun:
		case name == "-":
			_, err = io.WriteString(cmd.OutOrStdout(), formatted)
			return err
		case formatted != source:
			err = replaceFile(name, formatted)
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", name, err))
		} else if formatted != source {
			changed = append(changed, name)
		}
	}
	if wantsJSON(cmd) {
		failures = append(failures, writeJSON(cmd, map[string][]string{"changed": changed, "broken": broken}))
	} else {
		for _, name := range changed {
			fmt.Fprintln(cmd.OutOrStdout(), plain(name))
		}
	}
	if err := errors.Join(failures...); err != nil || len(broken) == 0 && (!dryRun || len(changed) == 0) {
		return err
	}
	return exitCode(1)
}

func readSourceOrInput(cmd *cobra.Command, name string) (string, error) {
	if strings.EqualFold(filepath.Ext(name), ".js") {
		return "", fmt.Errorf("%s: fmt formats HexiScript, not JavaScript", name)
	}
	if name != "-" {
		return readSource(name)
	}
	text, err := io.ReadAll(io.LimitReader(cmd.InOrStdin(), syntax.MaxSource+1))
	return string(text), err
}

// replaceFile swaps in a complete copy, so that a full disk or a crash cannot cost the user their code.
func replaceFile(name, text string) error {
	path, err := filepath.EvalSymlinks(name)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() || info.Mode().Perm()&0o200 == 0 {
		return errors.New("it is not a file that may be written")
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".hexarena-fmt-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.WriteString(text)
	if err := errors.Join(err, draft.Chmod(info.Mode().Perm()), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
