// Package series answers "is this bot better?" by playing many games. A Plan says which games,
// Plan.Play plays one round of them, and a Report folds rounds in order. Each is a pure function,
// so the answer does not depend on how many goroutines or Web Workers shared the rounds.
package series

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/rating"
	"github.com/hexarena/hexarena/interp"
)

// MaxGames is the length of the longest series.
const MaxGames = 1_000_000

// Plan is a series of rounds. A round is one seed and one opening, played once with each bot in each seat.
type Plan struct {
	// Games is rounded up to whole rounds. With SPRT it is the most that will be played.
	Games int            `json:"games"`
	Seed  uint64         `json:"seed"`
	SPRT  *rating.Bounds `json:"sprt,omitempty"`
}

// Check reports why so many bots cannot play the plan.
func (p Plan) Check(info engine.Info, bots int) error {
	switch {
	case bots != len(info.Seats):
		return fmt.Errorf("a series of %s takes %d bots, not %d", info.Name, len(info.Seats), bots)
	case p.Games < 1 || p.Games > MaxGames:
		return fmt.Errorf("a series has 1 to %d games, not %d", MaxGames, p.Games)
	case p.Seed > engine.MaxSeed:
		return fmt.Errorf("a seed runs from 0 to %d", uint64(engine.MaxSeed))
	case p.SPRT == nil:
		return nil
	case bots != 2:
		return errors.New("SPRT compares two bots, so it needs a game of two seats")
	}
	return p.SPRT.Check()
}

// Rounds is the number of rounds in a game of so many seats.
func (p Plan) Rounds(seats int) int { return (p.Games + seats - 1) / seats }

// Setup gives the seed and the opening that the games of a round share.
func (p Plan) Setup(game engine.Game, round int) engine.Setup {
	stream := new(interp.Rand(p.Seed)).Next()
	seed := new(interp.Rand(stream+uint64(round))).Next() & engine.MaxSeed
	return engine.Setup{Seed: seed, Opening: game.Opening(p.Seed, round)}
}

// Seating gives the bot in each seat for the index-th game of a series. Within a round the bots
// move round the table; between rounds they change neighbours, since it may matter who follows whom.
func Seating(seats, index int) []int {
	order := make([]int, seats)
	for bot := range order {
		order[bot] = bot
	}
	for place, code := 1, index/seats; place < seats; place++ {
		other := place + code%(seats-place)
		order[place], order[other] = order[other], order[place]
		code /= seats - place
	}
	turned := seats - index%seats
	return slices.Concat(order[turned:], order[:turned])
}

// Fixture is all that it takes to play one game of a series again.
type Fixture struct {
	engine.Setup
	// Seating gives the bot in each seat.
	Seating []int `json:"seating"`
}

// Locate gives the fixture of the index-th game.
func (p Plan) Locate(game engine.Game, index int) (Fixture, error) {
	if index < 0 || index >= MaxGames {
		return Fixture{}, fmt.Errorf("the games of a series run from 0 to %d", MaxGames-1)
	}
	seats := len(game.Info().Seats)
	return Fixture{p.Setup(game, index/seats), Seating(seats, index)}, nil
}
