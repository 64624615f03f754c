package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hexarena/hexarena/engine"
)

func botsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "bots [ID]",
		Short:   "List a game's house bots, or print the source of one",
		Example: "  hexarena bots --game ludo\n  hexarena bots pathfinder > mybot.hexi",
		Args:    cobra.MaximumNArgs(1),
	}
	findGame := gameFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		game, err := findGame()
		if err != nil {
			return err
		}
		if len(args) == 1 {
			return writeHouseBot(cmd, game, strings.TrimPrefix(args[0], housePrefix))
		}
		profiles := []engine.Profile{}
		for _, bot := range game.House() {
			profiles = append(profiles, bot.Profile)
		}
		if wantsJSON(cmd) {
			return writeJSON(cmd, map[string]any{"game": game.Info().ID, "bots": profiles})
		}
		table := columns(cmd.OutOrStdout())
		for _, profile := range profiles {
			fmt.Fprintf(table, "%s%s\t%s\t%s\n", housePrefix, profile.ID, profile.Difficulty, profile.Description)
		}
		table.Flush()
		return nil
	}
	return cmd
}

func writeHouseBot(cmd *cobra.Command, game engine.Game, id string) error {
	for _, bot := range game.House() {
		switch {
		case bot.ID != id:
		case wantsJSON(cmd):
			return writeJSON(cmd, bot)
		case bot.Source == "":
			return fmt.Errorf("%s is written in Go with the SDK, so it has no source to print", id)
		default:
			_, err := fmt.Fprint(cmd.OutOrStdout(), bot.Source)
			return err
		}
	}
	return fmt.Errorf("%s has no house bot %.40q; hexarena bots lists them", game.Info().Name, id)
}
