package catalog

import "github.com/hexarena/hexarena/engine"

func ticTacToeGames() []engine.Game { return nil }
