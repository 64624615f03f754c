package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/debug"
	"github.com/hexarena/hexarena/engine/hexidor"
	"github.com/hexarena/hexarena/interp"
)

// writeProfiled shows a game, and where each of its bots spent its ticks.
func writeProfiled(cmd *cobra.Command, game engine.Game, record *engine.Record, players []engine.Player, contestants []contestant) error {
	var programs [2]*interp.Program
	for seat := range programs {
		programs[seat], _ = players[seat].(*interp.Program)
	}
	session, err := debug.Open(hexidor.Rules(), record, programs)
	if err != nil {
		return err
	}
	profiles := session.Profiles()
	if wantsJSON(cmd) {
		return writeJSON(cmd, struct {
			*engine.Record
			Profiles [2]*debug.Profile `json:"profiles"`
		}{record, profiles})
	}
	w := cmd.OutOrStdout()
	for seat, profile := range profiles {
		if profile != nil {
			fmt.Fprintf(w, "Ticks of %s (%s): paid in its own turn, free in its rival's\n\n", game.Info().Seats[seat], plain(contestants[seat].name))
			writeProfile(w, profile, sourceLines(contestants[seat].source))
		}
	}
	replay, err := hexidor.ReplayOf(record)
	if err != nil {
		return err
	}
	writeClocks(w, replay)
	return writeGame(w, game, record, contestants)
}

func writeProfile(w io.Writer, profile *debug.Profile, lines []string) {
	const row = "%8v %8v %8v  %s\n"
	fmt.Fprintf(w, row, "paid", "free", "calls", "function")
	for _, f := range profile.Functions {
		if f.Function == "" {
			f.Function = "(top level)"
		}
		fmt.Fprintf(w, row, f.Paid, f.Free, f.Count, f.Function)
	}
	fmt.Fprintf(w, "\n"+row, "paid", "free", "runs", "line")
	for _, line := range profile.Lines {
		fmt.Fprintf(w, row, line.Paid, line.Free, line.Count, fmt.Sprintf("%4d  %.*s", line.Line, excerptWidth, plain(lines[line.Line-1])))
	}
	fmt.Fprintln(w)
}

// writeClocks charts both clocks after each action.
func writeClocks(w io.Writer, replay *hexidor.Replay) {
	const barWidth = 24
	bar := func(clock int) string {
		return fmt.Sprintf("%6d %-*s", clock, barWidth, strings.Repeat("#", (clock*barWidth+engine.ClockTicks-1)/engine.ClockTicks))
	}
	fmt.Fprintf(w, "turn  %-*s  %s\n", len(bar(0)), hexidor.SeatNames[0]+"'s clock", hexidor.SeatNames[1]+"'s clock")
	for i, position := range replay.Positions[1:] {
		fmt.Fprintf(w, "%4d  %s  %s\n", replay.Positions[i].Turn, bar(position.Clocks[0]), strings.TrimSpace(bar(position.Clocks[1])))
	}
	fmt.Fprintln(w)
}
