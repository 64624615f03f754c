package main

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/hexarena/hexarena/engine/hexidor"
)

func perftCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "perft DEPTH",
		Short:   "Count Hexidor's legal action sequences of a length",
		Long:    "Count Hexidor's legal action sequences of exactly that length, to check a move generator of your own against.",
		Example: `  hexarena perft 3 --opening "m4 m1"`,
		Args:    arguments(1),
	}
	opening := openingFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		depth, err := strconv.ParseUint(args[0], 10, 8)
		if err != nil {
			return fmt.Errorf("the depth is a whole number from 0 to 255, not %q", args[0])
		}
		count, err := hexidor.Count(*opening, int(depth))
		if err != nil {
			return err
		}
		if wantsJSON(cmd) {
			return writeJSON(cmd, count)
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), count.Nodes)
		return err
	}
	return cmd
}

func openingFlag(cmd *cobra.Command) *string {
	return cmd.Flags().String("opening", "", `actions to play first, such as "m4 m1 w-1,2,0,1"`)
}
