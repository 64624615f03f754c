package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/hexidor"
)

// writeGame shows the outputs, the last position and the result, which so stays on the screen.
func writeGame(w io.Writer, game engine.Game, record *engine.Record, contestants []contestant) error {
	seats := slices.Clone(game.Info().Seats)
	for seat, contestant := range contestants {
		if contestant.name != "" {
			seats[seat] += " (" + plain(contestant.name) + ")"
		}
	}
	for seat, output := range record.Outputs {
		if output != "" {
			fmt.Fprintf(w, "Output of %s:\n%s\n", seats[seat], plain(strings.TrimSuffix(output, "\n")))
			if slices.Contains(record.OutputCut, seat) {
				fmt.Fprintln(w, outputCutNote)
			}
			fmt.Fprintln(w)
		}
	}
	if replay, err := hexidor.ReplayOf(record); err == nil {
		last := replay.Positions[len(record.Actions)]
		fmt.Fprintln(w, drawBoard(last))
		for seat, clock := range record.Clocks[:min(len(record.Clocks), len(seats))] {
			fmt.Fprintf(w, "%s has %d ticks and %d walls left.\n", seats[seat], clock, last.Pawns[seat].WallsLeft)
		}
	}
	fmt.Fprintf(w, "Actions: %s\n\n", plain(strings.Join(record.Actions, " ")))
	writeFaults(w, game, record.Faults, contestants)
	result := record.Summary + "."
	if record.Winner != nil {
		result = seats[*record.Winner] + " wins. " + result
	}
	_, err := fmt.Fprintln(w, plain(result))
	return err
}

// writeFaults shows the first of each seat's faults of one kind on one line, and counts the rest.
func writeFaults(w io.Writer, game engine.Game, faults []engine.Fault, contestants []contestant) {
	type sort struct {
		seat, line int
		kind       string
	}
	counts := map[sort]int{}
	for _, fault := range faults {
		counts[sort{fault.Seat, fault.Line, fault.Kind}]++
	}
	for _, fault := range faults {
		key, culprit := sort{fault.Seat, fault.Line, fault.Kind}, contestants[fault.Seat]
		if counts[key] == 0 {
			continue
		}
		if culprit.name == "" {
			culprit.name = game.Info().Seats[fault.Seat]
		}
		writeFault(w, culprit.name, culprit.source, fault)
		if counts[key] > 1 {
			fmt.Fprintf(w, "  %s did this %d times\n", game.Info().Seats[fault.Seat], counts[key])
		}
		counts[key] = 0
	}
}
