package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/catalog"
	"github.com/hexarena/hexarena/engine/hexidor"
)

// No game comes near these. A value costs far more memory than its few bytes, so both are bounded.
const (
	maxRecord       = 64 << 20
	maxRecordValues = 1_000_000
)

func replayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "replay RECORD",
		Short:   "Show a recorded game, action by action",
		Long:    "Check a record against the rules and show its game. `play --json` writes records, and so does the page.",
		Example: "  hexarena play a.hexi b.hexi --json > game.json\n  hexarena replay game.json --boards",
		Args:    arguments(1),
	}
	boards := cmd.Flags().Bool("boards", false, "draw a Hexidor board after every action")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		game, record, err := readRecord(args[0])
		if err != nil {
			return fmt.Errorf("%s: %w", args[0], err)
		}
		if wantsJSON(cmd) {
			return writeJSON(cmd, record)
		}
		if replay, err := hexidor.ReplayOf(record); err == nil {
			writeActions(cmd.OutOrStdout(), replay, *boards)
		}
		return writeGame(cmd.OutOrStdout(), game, record, make([]contestant, len(game.Info().Seats)))
	}
	return cmd
}

func readRecord(path string) (engine.Game, *engine.Record, error) {
	data, err := readAtMost(path, maxRecord)
	if err != nil {
		return nil, nil, err
	}
	if len(data) > maxRecord {
		return nil, nil, fmt.Errorf("a record has at most %d MiB", maxRecord>>20)
	}
	// Windows PowerShell's `>` writes UTF-16, with a byte-order mark.
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	record := &engine.Record{}
	if err == nil {
		err = countValues(data)
	}
	if err == nil {
		err = json.Unmarshal(data, record)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("this is not a game record: %w", err)
	}
	game, err := catalog.Find(record.Game)
	if err != nil {
		return nil, nil, err
	}
	if verifier, ok := game.(engine.Verifier); ok {
		return game, record, verifier.Verify(record)
	}
	return game, record, record.Readable(game.Info())
}

func countValues(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	for range maxRecordValues {
		if _, err := decoder.Token(); err != nil {
			return nil // the end, or a fault that Unmarshal describes better
		}
	}
	return fmt.Errorf("it holds more than %d values", maxRecordValues)
}

func writeActions(w io.Writer, replay *hexidor.Replay, boards bool) {
	fmt.Fprintln(w, "turn    tick  action")
	for i, position := range replay.Positions[1:] {
		fmt.Fprintf(w, "%4d %7d  %-11s %s\n", replay.Positions[i].Turn, position.Tick, position.Last.Action, position.Last.Description)
		if boards && i+2 < len(replay.Positions) {
			fmt.Fprintln(w, drawBoard(position))
		}
	}
	fmt.Fprintln(w)
}
