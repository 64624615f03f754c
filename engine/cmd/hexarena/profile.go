package main

import (
	"github.com/spf13/cobra"

	"github.com/hexarena/hexarena/engine"
)

func writeProfiled(cmd *cobra.Command, game engine.Game, record *engine.Record, players []engine.Player, contestants []contestant) error {
	return nil
}
