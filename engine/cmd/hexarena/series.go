package main

import (
	"errors"
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/rating"
	"github.com/hexarena/hexarena/engine/series"
)

// sprtGames is where --sprt gives up, unless --games says otherwise.
const sprtGames = 20_000

func seriesCommands() []*cobra.Command {
	return []*cobra.Command{botsCommand(), seriesCommand(), tournamentCommand()}
}

func seriesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "series A B [C D]",
		Short: "Play many games, and say which bot is better",
		Long: `Play many games, and say which bot is better.

Each bot is a file or house:ID. Every opening is played with each bot in each seat, and the
result is the same for any number of jobs. Ctrl-C reports the games played so far.`,
		Example: `  hexarena series mybot.hexi house:champion --games 1000
  hexarena series new.hexi old.hexi --sprt
  hexarena series --game ludo a.js b.js house:careful house:sage`,
	}
	findGame, findPlan := gameFlag(cmd), planFlags(cmd, 1000, "the number of games")
	sprt := cmd.Flags().Bool("sprt", false, fmt.Sprintf("stop as soon as the answer is known, or after --games (by default %d)", sprtGames))
	bounds := cmd.Flags().Float64Slice("bounds", nil,
		fmt.Sprintf("the leads, `LOW,HIGH` in normalized Elo, that --sprt decides between (default %d,%d)", rating.DefaultLow, rating.DefaultHigh))
	list := cmd.Flags().Bool("list", false, "list each game, with its seed and opening, as it ends")
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		game, err := findGame()
		if err != nil {
			return err
		}
		plan, jobs, err := findPlan()
		if err != nil {
			return err
		}
		if plan.SPRT, err = sprtBounds(*sprt, *bounds); err != nil {
			return err
		}
		if *sprt && !cmd.Flags().Changed("games") {
			plan.Games = sprtGames
		}
		if *list && wantsJSON(cmd) {
			return errors.New("--list writes text, so it does not go with --json")
		}
		return playSeries(cmd, seriesText{cmd.OutOrStdout(), game, plan, names}, jobs, *list)
	}
	return cmd
}

// planFlags adds --games, --seed and --jobs, and returns what reads them.
func planFlags(cmd *cobra.Command, games int, usage string) func() (plan series.Plan, jobs int, err error) {
	cmd.Flags().IntVar(&games, "games", games, usage+", rounded up so that each bot has each seat equally often")
	seed := seedFlag(cmd)
	cores := runtime.GOMAXPROCS(0)
	jobs := cmd.Flags().Int("jobs", cores, "the most games to play at once")
	return func() (series.Plan, int, error) {
		if *jobs < 1 {
			return series.Plan{}, 0, errors.New("--jobs must be at least 1")
		}
		// Jobs past the number of cores would only cost memory.
		return series.Plan{Games: games, Seed: *seed}, min(*jobs, cores), nil
	}
}

func sprtBounds(wanted bool, bounds []float64) (*rating.Bounds, error) {
	switch {
	case bounds == nil && !wanted:
		return nil, nil
	case bounds == nil:
		return &rating.Bounds{Low: rating.DefaultLow, High: rating.DefaultHigh}, nil
	case !wanted || len(bounds) != 2:
		return nil, errors.New("--bounds takes two numbers and goes with --sprt, as in --sprt --bounds 0,10")
	}
	return &rating.Bounds{Low: bounds[0], High: bounds[1]}, nil
}

func playSeries(cmd *cobra.Command, text seriesText, jobs int, list bool) error {
	if err := text.plan.Check(text.game.Info(), len(text.names)); err != nil {
		return err
	}
	bots := make([]engine.Player, len(text.names))
	for i, name := range text.names {
		entry, err := readEntry(name)
		if err != nil {
			return err
		}
		if bots[i], err = prepare(cmd, text.game, name, entry); err != nil {
			return err
		}
	}
	ctx, progress := startProgress(cmd)
	report, err := series.Run(ctx, text.game, bots, text.plan, jobs, func(report *series.Report, round []series.Outcome) {
		if list {
			text.writeRound(report.Games-len(round), round)
		} else {
			progress.show(report.Games, report.Planned)
		}
	})
	progress.end()
	if err != nil {
		return err
	}
	if wantsJSON(cmd) {
		err = writeJSON(cmd, struct {
			Bots []string `json:"bots"`
			*series.Report
		}{text.names, report})
	} else {
		text.writeReport(report)
	}
	return unlessInterrupted(report.Done, err)
}
