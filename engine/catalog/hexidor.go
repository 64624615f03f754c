package catalog

import (
	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/hexidor"
	"github.com/hexarena/hexarena/engine/hexidor/house"
	"github.com/hexarena/hexarena/engine/match"
	"github.com/hexarena/hexarena/interp"
)

func hexidorGames() []engine.Game {
	return []engine.Game{&match.Game{Rules: hexidor.Rules(), Bots: house.Bots, Openings: house.Opening, Chooser: hexidorChooser}}
}

func hexidorChooser(id string) match.Chooser {
	choose := house.Chooser(id)
	return func(board engine.Board, rng *interp.Rand) (int, *engine.Fault) {
		action, fault := choose(board.(*hexidor.Board), rng)
		return int(action), fault
	}
}
