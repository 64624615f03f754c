package main

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hexarena/hexarena/engine/hexidor"
	"github.com/hexarena/hexarena/interp/check"
	"github.com/hexarena/hexarena/interp/syntax"
)

func languageCommands() []*cobra.Command { return []*cobra.Command{checkCommand(), fmtCommand()} }

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check FILE",
		Short: "List a bot's errors and warnings",
		Long:  "List a bot's errors and warnings, without playing it. The exit status is 1 when there is an error.",
		Example: `  hexarena check mybot.hexi
  hexarena check --portable mybot.hexi`,
		Args: arguments(1),
	}
	findGame := gameFlag(cmd)
	portable := cmd.Flags().Bool("portable", false, "also list what the official Hexidor tutorial does not show, and our guesses that the bot leans on")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		game, err := findGame()
		if err != nil {
			return err
		}
		if *portable && game.Info().Language != "hexiscript" {
			return errors.New("--portable is for HexiScript bots")
		}
		entry, err := readEntry(args[0])
		if err != nil {
			return err
		}
		source := sourceOf(game, entry)
		if entry.House != "" && source == "" {
			return fmt.Errorf("%s has no source to check; `hexarena bots` lists the house bots", args[0])
		}
		result := check.Result{Diagnostics: append([]syntax.Diagnostic{}, game.Check(source)...)}
		if *portable {
			result.Portability = check.Portable(source, hexidor.Library())
		}
		return writeCheck(cmd, args[0], source, result)
	}
	return cmd
}

func writeCheck(cmd *cobra.Command, name, source string, result check.Result) error {
	errorCount := 0
	for _, d := range result.Diagnostics {
		if d.Severity == syntax.Error {
			errorCount++
		}
	}
	if wantsJSON(cmd) {
		if err := writeJSON(cmd, result); err != nil {
			return err
		}
	} else {
		w := cmd.OutOrStdout()
		writeDiagnostics(w, name, source, result.Diagnostics)
		fmt.Fprintf(w, "%s: %s, %s\n", plain(name), syntax.Count(errorCount, "error"), syntax.Count(len(result.Diagnostics)-errorCount, "warning"))
		if result.Portability != nil {
			writePortability(w, result.Portability)
		}
	}
	if errorCount > 0 {
		return exitCode(1)
	}
	return nil
}

func writePortability(w io.Writer, p *check.Portability) {
	for _, group := range []struct {
		source  check.Source
		heading string
	}{{check.Family, "from the language family (Tronkscript)"}, {check.Ours, "ours"}} {
		fmt.Fprintf(w, "\nNot in the tutorial, %s:\n", group.heading)
		none := "  nothing found\n"
		for _, use := range p.Uses {
			if use.Source == group.source {
				fmt.Fprintf(w, "  %s: %s\n", use.What, listLines(use.Places))
				none = ""
			}
		}
		fmt.Fprint(w, none)
	}
	fmt.Fprintln(w, "\nOur guesses that this bot leans on:")
	for _, guess := range p.Guesses {
		fmt.Fprintf(w, "  %s (%s)\n", guess.What, strings.Join(guess.Through, ", "))
	}
	fmt.Fprintf(w, "\n%s\n", p.Caveat)
}

func listLines(places []syntax.Range) string {
	const most = 8
	var lines []string
	for i, place := range places {
		if i == 0 || place.Line != places[i-1].Line {
			lines = append(lines, strconv.Itoa(place.Line))
		}
	}
	switch {
	case len(lines) == 1:
		return "line " + lines[0]
	case len(lines) > most:
		return fmt.Sprintf("lines %s and %d more", strings.Join(lines[:most], ", "), len(lines)-most)
	}
	return "lines " + strings.Join(lines, ", ")
}
