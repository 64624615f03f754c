package main

import "github.com/spf13/cobra"

func languageCommands() []*cobra.Command { return nil }
