// Command hexarena checks, runs and plays game bots.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// exitCode ends the program with a status and no further message. Any other error exits with 2.
type exitCode int

func (c exitCode) Error() string { return fmt.Sprint("exit status ", int(c)) }

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "hexarena",
		Short: "Write game bots, see exactly why they lose, and compete",
		Example: `  hexarena check mybot.hexi
  hexarena play mybot.hexi house:champion
  hexarena series mybot.hexi old.hexi --games 1000`,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	root.PersistentFlags().Bool("json", false, "write one JSON object, for programs to read")
	root.AddCommand(slices.Concat(gameCommands(), languageCommands(), seriesCommands(), accountCommands())...)
	for _, cmd := range root.Commands() {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if flag.Value.Type() == "int" {
				flag.Value = decimal{flag.Value}
			}
		})
	}
	return root
}

// execute runs a command and returns the exit status.
func execute(ctx context.Context, root *cobra.Command) int {
	var code exitCode
	if err := root.ExecuteContext(ctx); err != nil && !errors.As(err, &code) {
		fmt.Fprintln(root.ErrOrStderr(), "hexarena:", plain(err.Error()))
		return 2
	}
	return int(code)
}

func main() { os.Exit(execute(context.Background(), rootCommand())) }
