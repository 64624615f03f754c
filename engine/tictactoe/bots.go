package tictactoe

import (
	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/bot"
)

// Rules describe the game to the SDK.
func Rules() bot.Rules {
	return bot.Rules{
		Info:  engine.Info{ID: "tictactoe", Name: "Tic-tac-toe", Seats: []string{"X", "O"}},
		Start: func() engine.State { return &Board{} },
	}
}

// Game is tic-tac-toe with its bots.
func Game() *bot.Game { return bot.Register(Rules(), random, greedy, perfect) }

var random = bot.Bot{
	Profile: engine.Profile{ID: "random", Name: "Random", Description: "Marks any empty square.", Difficulty: engine.Easy},
	Choose:  func(turn *bot.Turn, rng *bot.Rand) int { return rng.Intn(len(turn.Offers)) },
}

var greedy = bot.Bot{
	Profile: engine.Profile{
		ID: "greedy", Name: "Greedy", Difficulty: engine.Standard,
		Description: "Wins when it can and blocks when it must, but does not see a fork coming.",
	},
	Choose: func(turn *bot.Turn, rng *bot.Rand) int { return lookAhead(turn, rng, 2) },
}

var perfect = bot.Bot{
	Profile: engine.Profile{
		ID: "perfect", Name: "Perfect", Difficulty: engine.Hard,
		Description: "Searches to the end of the game, and never loses.",
	},
	Choose: func(turn *bot.Turn, rng *bot.Rand) int { return lookAhead(turn, rng, Squares) },
}

func lookAhead(turn *bot.Turn, rng *bot.Rand, depth int) int {
	return bot.Best(turn, rng, func(action engine.Action) int {
		return worth(turn.Simulate(rng.Next()), action, depth, -Squares, Squares)
	})
}

// worth plays an action and scores it for the seat that took it: above 0 for a forced win
// within depth moves, and the sooner the higher. It is exact only between floor and ceiling.
func worth(match *bot.Match, action engine.Action, depth, floor, ceiling int) int {
	if match.Apply(action) != nil {
		return floor
	}
	status := match.Status()
	if status.Over() && status.Winner != engine.Nobody {
		return depth
	}
	if status.Over() || depth == 1 {
		return 0
	}
	for _, reply := range match.Offers() {
		if ceiling = min(ceiling, -worth(match.Fork(), reply.Action, depth-1, -ceiling, -floor)); ceiling <= floor {
			break
		}
	}
	return ceiling
}
