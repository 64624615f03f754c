package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/hexarena/hexarena/engine/catalog"
	"github.com/hexarena/hexarena/engine/remote"
)

// readBot reads a file for an arena. Its name gives the bot's name, and its extension the game.
func readBot(file string) (remote.Bot, error) {
	extension := filepath.Ext(file)
	bot := remote.Bot{Game: catalog.Default, Name: fmt.Sprintf("%.80s", strings.TrimSuffix(filepath.Base(file), extension))}
	for _, game := range catalog.Games() {
		if info := game.Info(); info.Language != "" && strings.EqualFold(info.Extension, extension) {
			bot.Game = info.ID
		}
	}
	var err error
	switch bot.Source, err = readSource(file); {
	case err != nil:
		return bot, err
	case len(bot.Source) > maxSource:
		return bot, fmt.Errorf("%s is larger than 1 MiB", file)
	case !utf8.ValidString(bot.Source):
		return bot, fmt.Errorf("%s is not UTF-8; save it again in that encoding", file)
	}
	return bot, nil
}

// reportTransfers tells of the files that were done, even when a later one failed.
func reportTransfers(cmd *cobra.Command, done []remote.Transfer, failure error) error {
	if wantsJSON(cmd) {
		return errors.Join(writeJSON(cmd, map[string]any{"files": append([]remote.Transfer{}, done...)}), failure)
	}
	for _, t := range done {
		line := fmt.Sprintf("%-9s %s", t.Outcome, t.File)
		switch t.Outcome {
		case "conflict":
			line += fmt.Sprintf(": both sides had changed; the account's version is kept as %q", t.Kept)
		case "ahead":
			line += ": it has edits that are not pushed"
		}
		fmt.Fprintln(cmd.OutOrStdout(), plain(line))
	}
	return failure
}

func pushCommand() *cobra.Command {
	return &cobra.Command{
		Use: "push FILE...", Short: "Save bots in your account", Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, files []string) error {
			login, err := loggedIn()
			if err != nil {
				return err
			}
			saved, err := login.Bots(cmd.Context())
			if err != nil {
				return err
			}
			var done []remote.Transfer
			for _, file := range files {
				bot, err := readBot(file)
				var transfer remote.Transfer
				if err == nil {
					transfer, err = login.Push(cmd.Context(), file, bot, saved)
				}
				if err != nil {
					return reportTransfers(cmd, done, err)
				}
				done = append(done, transfer)
			}
			return reportTransfers(cmd, done, nil)
		},
	}
}

func pullCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "pull [NAME...]", Short: "Write your account's bots to files: those named, or all"}
	folder := cmd.Flags().String("dir", ".", "the folder to write to")
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		login, err := loggedIn()
		if err != nil {
			return err
		}
		bots, err := login.Bots(cmd.Context())
		if err != nil {
			return err
		}
		for _, name := range names {
			if !slices.ContainsFunc(bots, func(bot remote.Bot) bool { return bot.Name == name }) {
				return fmt.Errorf("your account has no bot called %q", name)
			}
		}
		if err := os.MkdirAll(*folder, 0o755); err != nil {
			return err
		}
		slices.SortStableFunc(bots, func(a, b remote.Bot) int { return cmp.Compare(a.Name, b.Name) })
		var done []remote.Transfer
		for _, bot := range bots {
			if len(names) > 0 && !slices.Contains(names, bot.Name) {
				continue
			}
			game, err := catalog.Find(bot.Game)
			var transfer remote.Transfer
			if err == nil {
				transfer, err = login.Pull(cmd.Context(), bot, *folder, game.Info().Extension)
			}
			if err != nil {
				return reportTransfers(cmd, done, err)
			}
			done = append(done, transfer)
		}
		return reportTransfers(cmd, done, nil)
	}
	return cmd
}
