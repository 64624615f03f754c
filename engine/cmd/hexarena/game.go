package main

import "github.com/spf13/cobra"

func gameCommands() []*cobra.Command {
	return []*cobra.Command{runCommand(), playCommand(), replayCommand(), perftCommand()}
}
