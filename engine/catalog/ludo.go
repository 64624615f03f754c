package catalog

import "github.com/hexarena/hexarena/engine"

func ludoGames() []engine.Game { return nil }
