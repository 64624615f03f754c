package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/interp"
)

func runCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "run FILE",
		Short:   "Run a HexiScript program with no game",
		Long:    "Run a HexiScript program with no game, and count its ticks. The game's functions are unknown here.",
		Example: "  hexarena run primes.hexi --ticks 5000000",
		Args:    arguments(1),
	}
	seed := seedFlag(cmd)
	ticks := cmd.Flags().Int("ticks", interp.DefaultTicks, "stop a program that takes more ticks than this")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *ticks < 0 || *ticks > engine.MaxSeed {
			return fmt.Errorf("--ticks is a whole number from 0 to %d", engine.MaxSeed)
		}
		source, err := readSource(args[0])
		if err != nil {
			return err
		}
		program, diagnostics := interp.Compile(source, interp.Core())
		if program == nil {
			writeDiagnostics(cmd.ErrOrStderr(), args[0], source, diagnostics)
			return fmt.Errorf("%s does not compile", args[0])
		}
		result := program.Run(*seed, *ticks)
		if wantsJSON(cmd) {
			err = writeJSON(cmd, result)
		} else {
			writeResult(cmd, args[0], source, result)
		}
		if err == nil && result.Error != nil {
			return exitCode(1)
		}
		return err
	}
	return cmd
}

// writeResult keeps standard output for what the program printed.
func writeResult(cmd *cobra.Command, name, source string, result interp.Result) {
	notes := cmd.ErrOrStderr()
	fmt.Fprint(cmd.OutOrStdout(), plain(result.Output))
	if result.Output != "" && !strings.HasSuffix(result.Output, "\n") {
		fmt.Fprintln(notes)
	}
	if result.OutputCut {
		fmt.Fprintln(notes, outputCutNote)
	}
	if failure := result.Error; failure != nil {
		writeFault(notes, name, source, engine.Fault{Kind: engine.ReasonError, Message: failure.Message, Line: failure.Line, Stack: failure.Stack})
	}
	fmt.Fprintln(notes, "ticks:", result.Ticks)
}

const outputCutNote = "(the output reached its limit, and the rest was dropped)"

// writeFault shows a fault with its source line and call stack.
func writeFault(w io.Writer, name, source string, fault engine.Fault) {
	const mostCalls = 12
	place := name
	if fault.Line > 0 {
		place = fmt.Sprintf("%s:%d", name, fault.Line)
	}
	fmt.Fprintln(w, plain(fmt.Sprintf("%s: %s: %s", place, fault.Kind, fault.Message)))
	if source != "" {
		writeStatement(w, source, fault.Line)
	}
	for i, call := range fault.Stack {
		switch {
		case call.Function == "" && i > 0:
			fmt.Fprintf(w, "  in top-level code, line %d\n", call.Line)
		case call.Function != "" && i < mostCalls:
			fmt.Fprintf(w, "  in %s, line %d\n", plain(call.Function), call.Line)
		case i == mostCalls:
			fmt.Fprintf(w, "  in %d more calls\n", len(fault.Stack)-1-mostCalls)
		}
	}
}
