// Package house holds the opponents that Hexidor ships, and the openings that a series plays from.
package house

import (
	"embed"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/hexidor"
	"github.com/hexarena/hexarena/interp"
)

//go:embed bots
var sources embed.FS

// scripted lists the HexiScript bots, weakest first. The source of each is bots/ID.hexi, which holds
// its idea, followed by the file in bots/kit that it shares with others.
var scripted = []struct {
	id, name    string
	difficulty  engine.Difficulty
	kit         string
	description string
}{
	{"racer", "Racer", engine.Easy, "", "Runs straight at the goal, and steps at random when something is in the way. Shows the loop that every bot has: wait, look, act."},
	{"navigator", "Navigator", engine.Easy, "map", "Always takes a shortest route, but never places a wall. Shows a breadth-first search."},
	{"heckler", "Heckler", engine.Easy, "map", "When behind, puts the first wall that fits across its rival's next step. Shows how to watch the rival and place a wall."},
	{"blocker", "Blocker", engine.Standard, "map", "Places the best wall beside its rival. Shows how to try a wall before placing it."},
	{"surveyor", "Surveyor", engine.Hard, "bitboard", "Tries walls all along its rival's route. Shows how bitboards make a search cheap."},
	{"champion", "Champion", engine.Hard, "bitboard", "Plays its best walls out for several turns before it picks one. Shows how to search ahead, and to think in the rival's turn."},
}

// Bots lists the house bots, weakest first.
func Bots() []engine.HouseBot {
	var bots []engine.HouseBot
	for _, bot := range scripted {
		source := read(bot.id)
		if bot.kit != "" {
			source += "\n" + read("kit/"+bot.kit)
		}
		profile := engine.Profile{ID: bot.id, Name: bot.name, Description: bot.description, Difficulty: bot.difficulty}
		bots = append(bots, engine.HouseBot{Profile: profile, Source: source})
	}
	return append(bots, engine.HouseBot{Profile: Master.Profile})
}

func read(name string) string {
	source, err := sources.ReadFile("bots/" + name + ".hexi")
	if err != nil {
		panic(err)
	}
	return string(source)
}

// Chooser gives what picks the mover's action for a house bot written in Go, and nil for any other id.
// The action is always legal and the board is left as it was. A fault has its seat, kind and message.
func Chooser(id string) func(board *hexidor.Board, rng *interp.Rand) (hexidor.Action, *engine.Fault) {
	if id != Master.ID {
		return nil
	}
	return func(board *hexidor.Board, rng *interp.Rand) (hexidor.Action, *engine.Fault) {
		played, err := Master.Step(&State{*board}, 0, masterFuel, rng)
		if err != nil {
			panic(err) // The rules skip a player who cannot move, and accept all that they offer.
		}
		if len(played.Faults) > 0 {
			return hexidor.Action(played.Action.Command), &played.Faults[0]
		}
		return hexidor.Action(played.Action.Command), nil
	}
}
