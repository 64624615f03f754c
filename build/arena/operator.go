package main

import (
	"cmp"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
)

// The arena has no administrator's account. Whoever can reach its database is its operator.
func operatorCommands() []*cobra.Command {
	return []*cobra.Command{
		operation("remove-account NAME", "Delete an account and all that it stores", 1, func(args []string) (string, string) {
			// Wrangler binds no parameters; in hex the name stays text whatever it holds.
			return fmt.Sprintf("DELETE FROM users WHERE folded_name = CAST(x'%x' AS TEXT) RETURNING id", strings.ToLower(args[0])),
				"accounts removed"
		}),
		operation("recompute-ratings", "Work out every rating again from the stored results", 0, func([]string) (string, string) {
			return `UPDATE entries SET rating = 1500, deviation = 350, games = 0, wins = 0 WHERE tournament IS NULL;
				UPDATE rating_cursor SET result = 0 RETURNING result`, "rating logs rewound; the next ticks replay them"
		}),
		operation("retry-games", "Play again the games that the referee gave up on", 0, func([]string) (string, string) {
			return "UPDATE jobs SET state = 'waiting', attempts = 0 WHERE state = 'failed' RETURNING id", "games queued"
		}),
	}
}

// operation makes a command of SQL whose last statement returns a row for each thing that it changed.
func operation(use, short string, arguments int, plan func(args []string) (sql, counted string)) *cobra.Command {
	cmd := &cobra.Command{Use: use, Short: short, Args: cobra.ExactArgs(arguments)}
	remote := cmd.Flags().Bool("remote", false, "work on the deployed arena, not on the one of make run")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		target, err := database(*remote)
		if err != nil {
			return err
		}
		sql, counted := plan(args)
		var answers []struct{ Results []any }
		if err := askWrangler(&answers, append([]string{"d1", "execute", "DB", "--command", sql}, target...)...); err != nil {
			return err
		}
		changed := len(answers[len(answers)-1].Results)
		if changed == 0 && arguments > 0 {
			return fmt.Errorf("nothing is called %q", args[0])
		}
		fmt.Fprintln(cmd.OutOrStdout(), changed, counted)
		return nil
	}
	return cmd
}

// database gives the arguments that point wrangler at one of the two databases.
func database(remote bool) ([]string, error) {
	if !remote {
		return []string{"--config", config, "--local", "--persist-to", cmp.Or(os.Getenv("DATA"), ".data")}, nil
	}
	d, err := readDeployment()
	if err != nil {
		return nil, err
	}
	path, err := d.remoteConfig()
	return []string{"--config", path, "--remote"}, err
}
