package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hexarena/hexarena/engine"
)

// contestant is a bot as the user named it. A record from a file has neither name nor source.
type contestant struct{ name, source string }

func playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play BOT BOT...",
		Short: "Play one game",
		Long: "Play one game, with one bot for each seat, the first mover first. A bot is a file, or house:ID.\n" +
			"With --json the output is the game's record, which `replay` reads.",
		Example: `  hexarena play mybot.hexi house:champion --seed 7
  hexarena play mybot.hexi old.hexi --watch --profile
  hexarena play mybot.hexi old.hexi --json > game.json`,
	}
	findGame, seed, opening := gameFlag(cmd), seedFlag(cmd), openingFlag(cmd)
	profile := cmd.Flags().Bool("profile", false, "show where each HexiScript bot spent its ticks")
	watching := cmd.Flags().Bool("watch", false, "play again whenever a bot's file changes")
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		game, err := findGame()
		if err != nil {
			return err
		}
		if info := game.Info(); len(names) != len(info.Seats) {
			return fmt.Errorf("%s takes %d bots, one for each of %s", info.Name, len(info.Seats), strings.Join(info.Seats, ", "))
		}
		if *profile && game.Info().Language != "hexiscript" {
			return errors.New("--profile is for games whose bots are HexiScript")
		}
		once := func() error { return play(cmd, game, names, engine.Setup{Seed: *seed, Opening: *opening}, *profile) }
		if *watching {
			return watch(cmd, names, once)
		}
		return once()
	}
	return cmd
}

func play(cmd *cobra.Command, game engine.Game, names []string, setup engine.Setup, profile bool) error {
	players, contestants := make([]engine.Player, len(names)), make([]contestant, len(names))
	for seat, name := range names {
		entry, err := readEntry(name)
		if err != nil {
			return err
		}
		if players[seat], err = prepare(cmd, game, name, entry); err != nil {
			return err
		}
		contestants[seat] = contestant{name, sourceOf(game, entry)}
	}
	table := game.NewTable()
	defer table.Close()
	record, err := table.Play(players, setup)
	if err != nil {
		return err
	}
	if profile {
		return writeProfiled(cmd, game, record, players, contestants)
	}
	if wantsJSON(cmd) {
		return writeJSON(cmd, record)
	}
	return writeGame(cmd.OutOrStdout(), game, record, contestants)
}

func sourceOf(game engine.Game, entry engine.Entry) string {
	if entry.House != "" {
		for _, bot := range game.House() {
			if bot.ID == entry.House {
				return bot.Source
			}
		}
	}
	return entry.Source
}
