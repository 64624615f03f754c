package catalog

import (
	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/ludo"
	"github.com/hexarena/hexarena/engine/ludo/robot"
)

func ludoGames() []engine.Game { return []engine.Game{robot.Game{Bots: ludo.Bots()}} }
