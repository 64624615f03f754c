package ludo

import (
	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/bot"
)

// SeatNames are the colours, in the order in which they move.
var SeatNames = [Seats]string{"Yellow", "Green", "Red", "Blue"}

// Rules describes Ludo to the Go SDK.
func Rules() bot.Rules {
	return bot.Rules{
		Info:  engine.Info{ID: "ludo", Name: "Ludo", Seats: SeatNames[:]},
		Start: func() engine.State { return NewState() },
	}
}

// Bots are Ludo's bots in Go, weakest first. They need no JavaScript engine.
func Bots() []bot.Bot {
	return []bot.Bot{{
		Profile: engine.Profile{ID: "go-random", Name: "Go random", Description: "Moves any piece."},
		Choose:  func(turn *bot.Turn, rng *bot.Rand) int { return rng.Intn(len(turn.Offers)) },
	}, {
		Profile: engine.Profile{ID: "go-greedy", Name: "Go greedy", Description: "Takes whatever gains most right now."},
		Choose: func(turn *bot.Turn, rng *bot.Rand) int {
			state := turn.Seen.(*State)
			return bot.Best(turn, rng, func(action engine.Action) int {
				board := state.Board
				return gain(board.Move(action.Input, state.Die))
			})
		},
	}}
}

func gain(landing Landing) int {
	const leavingCorner, striking, safety = 20, 30, 8
	if landing.Repelled {
		return -landing.From - leavingCorner
	}
	gain := landing.End - landing.From + striking*landing.Struck
	if landing.From == Corner {
		gain += leavingCorner
	}
	if Globe(landing.End) || landing.End > LastTrack && landing.From <= LastTrack {
		gain += safety
	}
	return gain
}
