package catalog

import (
	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/tictactoe"
)

func ticTacToeGames() []engine.Game { return []engine.Game{tictactoe.Game()} }
