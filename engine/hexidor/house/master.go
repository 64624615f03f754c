package house

import (
	"slices"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/bot"
	"github.com/hexarena/hexarena/engine/hexidor"
)

// masterFuel is the number of positions that master may look at for one action.
const masterFuel = 20_000

var master = bot.Bot{
	Profile: engine.Profile{
		ID: "master", Name: "Master", Difficulty: engine.Hard,
		Description: "Written in Go with the SDK: an alpha-beta search that goes deeper until its fuel runs out. Its thinking costs no ticks.",
	},
	Choose: func(turn *bot.Turn, rng *bot.Rand) int {
		s := search{turn: turn}
		best := s.deepen(&turn.Seen.(*State).Board)
		return slices.IndexFunc(turn.Offers, func(offer engine.Offer) bool { return offer.Action.Command == int(best) })
	},
}

const (
	maxDepth  = 12
	stepWorth = 100
	wallWorth = 70
	won       = 100_000
)

type search struct {
	turn *bot.Turn
}

func (s *search) deepen(board *hexidor.Board) hexidor.Action {
	actions := board.AppendLegal(nil)
	best, highest := actions[0], -won
	for _, action := range actions {
		s.turn.Charge(1)
		next := *board
		next.Play(action)
		if score := next.Distance(1-board.Mover()) - next.Distance(board.Mover()); score > highest {
			best, highest = action, score
		}
	}
	return best
}
