package main

import "github.com/spf13/cobra"

func seriesCommands() []*cobra.Command { return nil }
