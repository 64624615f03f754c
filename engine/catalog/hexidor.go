package catalog

import "github.com/hexarena/hexarena/engine"

func hexidorGames() []engine.Game { return nil }
