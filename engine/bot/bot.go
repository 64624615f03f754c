// Package bot is the SDK for opponents written in Go. Register joins the rules of a game
// (an engine.State) to its bots; PlayBots and PlayRandom test both.
package bot

import (
	"fmt"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/interp"
)

// Rand is a bot's own source of random numbers. It has no bearing on the game's chance.
type Rand = interp.Rand

// None is what Choose answers when it has no answer.
const None = -1

// Bot is a computer opponent. It keeps nothing between calls and reads no clock,
// so that a game depends on its seed alone and many games can share one bot.
type Bot struct {
	engine.Profile
	// Choose answers an index into turn.Offers.
	Choose func(turn *Turn, rng *Rand) int
}

// The kinds of engine.Fault that a bot can commit. After each but FaultRefused,
// a random offer is played for it; after a refusal it chooses among the others.
const (
	FaultNoAnswer = "no-answer"
	FaultBadIndex = "bad-index"
	FaultPanic    = "panic"
	FaultFuel     = "fuel"
	FaultRefused  = "refused"
)

// ask gives the index to play, which is a random one when there is a fault.
func (b Bot) ask(turn *Turn, rng *Rand) (int, *engine.Fault) {
	offers := len(turn.Offers)
	index, panicked := b.try(turn, rng)
	var kind, message string
	switch {
	case turn.fuel < 0:
		kind, message = FaultFuel, fmt.Sprintf("ran past its %d fuel", turn.FuelLimit)
	case panicked != nil:
		kind, message = FaultPanic, fmt.Sprintf("panicked: %v", panicked)
	case index == None:
		kind, message = FaultNoAnswer, "gave no answer"
	case index < 0 || index >= offers:
		kind, message = FaultBadIndex, fmt.Sprintf("answered %d, but the offers run from 0 to %d", index, offers-1)
	default:
		return index, nil
	}
	return rng.Intn(offers), &engine.Fault{Kind: kind, Message: message}
}

func (b Bot) try(turn *Turn, rng *Rand) (index int, panicked any) {
	defer func() { panicked = recover() }()
	return b.Choose(turn, rng), nil
}

// Best gives the index of the offer that scores highest, and breaks ties at random.
func Best(turn *Turn, rng *Rand, score func(engine.Action) int) int {
	best, highest, ties := None, 0, 0
	for i, offer := range turn.Offers {
		switch points := score(offer.Action); {
		case best == None || points > highest:
			best, highest, ties = i, points, 1
		case points == highest:
			if ties++; rng.Intn(ties) == 0 {
				best = i
			}
		}
	}
	return best
}
