package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/tournament"
)

func tournamentCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tournament BOT...",
		Short: "Play a round robin, and print its cross table and ratings",
		Long: `Play a round robin, and print its cross table and ratings.

Each BOT is a file, house:ID, or a folder, which enters every bot in and below it. A bot that
does not compile is reported and forfeits. Ctrl-C reports the games played so far.`,
		Example: "  hexarena tournament class/ house:champion --games 100\n  hexarena tournament class/ --csv > results.csv",
	}
	findGame, findPlan := gameFlag(cmd), planFlags(cmd, 100, "the number of games between each two bots")
	csv := cmd.Flags().Bool("csv", false, "write the cross table as CSV")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *csv && wantsJSON(cmd) {
			return errors.New("choose one of --csv and --json")
		}
		game, err := findGame()
		if err != nil {
			return err
		}
		plan, jobs, err := findPlan()
		if err != nil {
			return err
		}
		entrants, err := enter(cmd, game, args)
		if err != nil {
			return err
		}
		ctx, progress := startProgress(cmd)
		result, err := tournament.Play(ctx, game, entrants, plan, jobs, progress.show)
		progress.end()
		if err != nil {
			return err
		}
		if !result.Done {
			fmt.Fprintf(cmd.ErrOrStderr(), "Stopped after %d of %d games.\n", result.Games, result.Planned)
		}
		switch {
		case wantsJSON(cmd):
			err = writeJSON(cmd, result)
		case *csv:
			err = tournament.WriteCSV(cmd.OutOrStdout(), result.Standings)
		default:
			fmt.Fprintf(cmd.OutOrStdout(), "%d games of %s, seed %d\n\n", result.Games, game.Info().Name, result.Seed)
			writeCrossTable(cmd.OutOrStdout(), result.Standings)
		}
		return unlessInterrupted(result.Done, err)
	}
	return cmd
}

// enter compiles each bot that the arguments name. Bots go by their paths, so equal file names stay distinct.
func enter(cmd *cobra.Command, game engine.Game, args []string) ([]tournament.Entrant, error) {
	var paths []string
	for _, arg := range args {
		found, err := entrantPaths(arg, game.Info().Extension)
		if err != nil {
			return nil, err
		}
		paths = append(paths, found...)
	}
	if err := tournament.CheckSize(len(paths)); err != nil {
		return nil, err
	}
	entrants, times := make([]tournament.Entrant, len(paths)), map[string]int{}
	for i, path := range paths {
		entrant := tournament.Entrant{Name: path}
		if times[path]++; times[path] > 1 {
			entrant.Name += fmt.Sprintf(" (%d)", times[path])
		}
		entry, err := readEntry(path)
		if err == nil {
			entrant.Player, err = game.Prepare(entry)
		}
		if broken, ok := errors.AsType[*engine.CompileError](err); ok {
			writeDiagnostics(cmd.ErrOrStderr(), path, entry.Source, broken.Diagnostics)
			entrant.Forfeit = "does not compile: " + broken.Error()
		} else if _, unreadable := errors.AsType[*os.PathError](err); unreadable {
			entrant.Forfeit = "cannot be read: " + err.Error()
		} else if err != nil {
			return nil, err
		}
		if entrant.Forfeit != "" {
			fmt.Fprintf(cmd.ErrOrStderr(), "%s forfeits: it %s\n", cell(path), cell(entrant.Forfeit))
		}
		entrants[i] = entrant
	}
	return entrants, nil
}

// entrantPaths gives the bots in a folder and below it, or else the one that is named.
func entrantPaths(arg, extension string) ([]string, error) {
	if strings.HasPrefix(arg, housePrefix) {
		return []string{arg}, nil
	}
	info, err := os.Stat(arg)
	if err != nil || !info.IsDir() {
		return []string{arg}, err
	}
	var paths []string
	// The separator makes the walk follow a link to a folder.
	root := arg + string(filepath.Separator)
	err = filepath.WalkDir(root, func(path string, entry os.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case path == root:
		case strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules":
			// Such as .git, and the ._ copies that archives from a Mac hold.
			if entry.IsDir() {
				return filepath.SkipDir
			}
		case !entry.IsDir() && extension != "" && strings.EqualFold(filepath.Ext(path), extension):
			paths = append(paths, path)
		}
		return nil
	})
	if err == nil && len(paths) == 0 {
		err = fmt.Errorf("the folder %s holds no %s files; for another game's bots, add --game", arg, extension)
	}
	return paths, err
}

func writeCrossTable(w io.Writer, rows []tournament.Standing) {
	table := columns(w)
	fmt.Fprint(table, "row\trank\tbot\tpoints\tgames\tElo")
	for i := range rows {
		fmt.Fprintf(table, "\tvs %d", i+1)
	}
	for i, row := range rows {
		elo := "forfeit"
		if row.Rating != nil {
			elo = fmt.Sprintf("%+.0f ± %.0f", row.Rating.Elo, row.Rating.Margin)
		}
		fmt.Fprintf(table, "\n%d\t%d\t%s\t%.10g\t%d\t%s", i+1, row.Rank, cell(row.Name), row.Points, row.Games, elo)
		for j, score := range row.Against {
			if i == j {
				fmt.Fprint(table, "\t-")
			} else {
				fmt.Fprintf(table, "\t%.10g", score.Points())
			}
		}
	}
	fmt.Fprintln(table)
	table.Flush()
}
