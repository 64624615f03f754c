// Package house holds the opponents that Hexidor ships, and the openings that a series plays from.
package house

import (
	"embed"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/hexidor"
	"github.com/hexarena/hexarena/interp"
)

//go:embed bots/*.hexi
var sources embed.FS

// scripted lists the HexiScript bots, weakest first. Each has its source in bots/ID.hexi.
var scripted = []engine.Profile{
	{
		ID: "racer", Name: "Racer", Difficulty: engine.Easy,
		Description: "Runs for the goal and turns aside at a wall. Shows the loop that every bot has: wait, look, act.",
	},
}

// Bots lists the house bots, weakest first.
func Bots() []engine.HouseBot {
	var bots []engine.HouseBot
	for _, profile := range scripted {
		source, err := sources.ReadFile("bots/" + profile.ID + ".hexi")
		if err != nil {
			panic(err)
		}
		bots = append(bots, engine.HouseBot{Profile: profile, Source: string(source)})
	}
	return append(bots, engine.HouseBot{Profile: master.Profile})
}

// Chooser gives what picks the mover's action for a house bot written in Go, and nil for any other id.
// The action is always legal and the board is left as it was. A fault has its seat, kind and message.
func Chooser(id string) func(board *hexidor.Board, rng *interp.Rand) (hexidor.Action, *engine.Fault) {
	if id != master.ID {
		return nil
	}
	return func(board *hexidor.Board, rng *interp.Rand) (hexidor.Action, *engine.Fault) {
		played, err := master.Step(&State{*board}, 0, masterFuel, rng)
		if err != nil {
			panic(err) // The rules skip a player who cannot move, and accept all that they offer.
		}
		if len(played.Faults) > 0 {
			return hexidor.Action(played.Action.Command), &played.Faults[0]
		}
		return hexidor.Action(played.Action.Command), nil
	}
}
