package main

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/catalog"
	"github.com/hexarena/hexarena/engine/series"
)

// causesShown bounds each list of causes. JSON has them all.
const causesShown = 12

// seriesText writes a series for people. It calls the bots A, B and so on, since their names may be equal.
type seriesText struct {
	out   io.Writer
	game  engine.Game
	plan  series.Plan
	names []string
}

func letter(bot int) string { return string(rune('A' + bot)) }

func (t seriesText) writeReport(r *series.Report) {
	if r.Done {
		fmt.Fprintf(t.out, "%d games of %s, seed %d\n\n", r.Games, t.game.Info().Name, r.Seed)
	} else {
		fmt.Fprintf(t.out, "Stopped after %d of %d games of %s, seed %d\n\n", r.Games, r.Planned, t.game.Info().Name, r.Seed)
	}
	table := columns(t.out)
	fmt.Fprintf(table, "\tbot\twins\tshare (95%% interval)\tas %s\n", strings.Join(t.game.Info().Seats, "\tas "))
	for bot, share := range r.Shares {
		fmt.Fprintf(table, "%s\t%s\t%d\t%.1f%% (%.1f to %.1f)", letter(bot), cell(t.names[bot]), r.Wins[bot], 100*share.Value, 100*share.Low, 100*share.High)
		for _, wins := range r.WinsBySeat[bot] {
			fmt.Fprintf(table, "\t%d/%d", wins, r.Games/len(t.names))
		}
		fmt.Fprintln(table)
	}
	if r.Draws > 0 {
		fmt.Fprintf(table, "\tnobody\t%d\n", r.Draws)
	}
	table.Flush()
	if r.Elo != nil && r.Games > 0 {
		t.writeVerdict(r)
	}
	t.writeCauses("Losses", r.Losses)
	t.writeCauses("Other faults", r.Faults)
	for _, loss := range r.Losses {
		if loss.Bot == 0 {
			fmt.Fprintf(t.out, "\nTo see game %d, which A lost:\n  %s\n", loss.Game+1, t.playCommand(loss.Game))
			break
		}
	}
}

func (t seriesText) writeVerdict(r *series.Report) {
	switch elo := r.Elo; {
	case elo.High == nil:
		fmt.Fprintf(t.out, "\nElo: at least %+.1f (95%%)\n", *elo.Low)
	case elo.Low == nil:
		fmt.Fprintf(t.out, "\nElo: at most %+.1f (95%%)\n", *elo.High)
	default:
		fmt.Fprintf(t.out, "\nElo: %+.1f ± %.1f (95%%: %+.1f to %+.1f)\n", elo.Value, *elo.Margin, *elo.Low, *elo.High)
	}
	fmt.Fprintf(t.out, "Pairs: A took %d, B took %d, and %d were level\n", r.Pairs[3]+r.Pairs[4], r.Pairs[0]+r.Pairs[1], r.Pairs[2])
	if test := r.SPRT; test != nil {
		fmt.Fprintf(t.out, "SPRT: LLR %.2f (stops at ±%.2f), for %g against %g normalized Elo\n", test.LLR, test.Threshold, test.Low, test.High)
	}
	switch {
	case r.Verdict == series.Better:
		fmt.Fprintln(t.out, "A is better.")
	case r.Verdict == series.Worse:
		fmt.Fprintln(t.out, "A is worse.")
	case r.Verdict == series.NotBetter:
		fmt.Fprintf(t.out, "A is not better, or by less than %g normalized Elo.\n", r.SPRT.High)
	case r.SPRT != nil:
		fmt.Fprintln(t.out, "Undecided: the answer is not known after these games.")
	default:
		fmt.Fprintln(t.out, "Undecided: these games do not show which is better.")
	}
}

func (t seriesText) writeCauses(title string, causes []series.Cause) {
	if len(causes) == 0 {
		return
	}
	fmt.Fprintf(t.out, "\n%s\n", title)
	table := columns(t.out)
	for _, cause := range causes[:min(len(causes), causesShown)] {
		reason, first := cause.Reason, fmt.Sprint("first in game ", cause.Game+1)
		if cause.Line > 0 {
			reason += fmt.Sprint(", line ", cause.Line)
		}
		if cause.Message != "" {
			first += fmt.Sprintf(": %.100s", cell(cause.Message))
		}
		fmt.Fprintf(table, "%s\t%d\t%s\t%s\n", letter(cause.Bot), cause.Count, reason, first)
	}
	table.Flush()
	if len(causes) > causesShown {
		fmt.Fprintf(t.out, "…and %d more kinds; --json has them all\n", len(causes)-causesShown)
	}
}

func (t seriesText) writeRound(first int, round []series.Outcome) {
	for i, outcome := range round {
		winner := "nobody"
		if outcome.Winner != nil {
			winner = letter(*outcome.Winner)
		}
		fmt.Fprintf(t.out, "game %d: %s won (%s, turn %d): %s\n", first+i+1, winner, outcome.Reason, outcome.Turn, t.playCommand(first+i))
	}
}

// playCommand gives the command that plays one game of the series again.
func (t seriesText) playCommand(index int) string {
	fixture, _ := t.plan.Locate(t.game, index)
	words := []string{"hexarena", "play"}
	if id := t.game.Info().ID; id != catalog.Default {
		words = append(words, "--game", id)
	}
	for _, bot := range fixture.Seating {
		name := t.names[bot]
		if strings.HasPrefix(name, "-") {
			name = "./" + name
		}
		words = append(words, shellWord(cell(name)))
	}
	words = append(words, "--seed", strconv.FormatUint(fixture.Seed, 10))
	if fixture.Opening != "" {
		words = append(words, "--opening", `"`+fixture.Opening+`"`)
	}
	return strings.Join(words, " ")
}

// shellWord quotes a word, where needed, so that pasting it into a POSIX shell runs nothing.
func shellWord(word string) string {
	if strings.Trim(word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.:/") == "" {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
