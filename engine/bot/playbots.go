package bot

import (
	"fmt"
	"slices"

	"github.com/hexarena/hexarena/engine"
)

// Mistake is what PlayBots found wrong with a bot or with the rules.
type Mistake struct {
	// Decision and Step count from 0, as Turn.Step does. Seat is engine.Nobody
	// when the mistake is not at a step of a bot.
	Decision, Step, Seat int
	Bot                  string
	Problem              string
}

func (m *Mistake) Error() string {
	if m.Seat == engine.Nobody {
		return m.Problem
	}
	return fmt.Sprintf("decision %d, step %d, seat %d, bot %q: %s", m.Decision, m.Step, m.Seat, m.Bot, m.Problem)
}

// Seat gives a seat, by its number, to a bot, by its id.
type Seat struct {
	Seat int
	Bot  string
}

// PlayBots plays a whole match for a test, as a table would, and gives its final state.
// Where a table would cover for a bot, PlayBots stops with a *Mistake. It also asks for each
// step twice, to catch a bot that keeps state or has randomness of its own.
func PlayBots(game *Game, seats []Seat, seed uint64, maxDecisions int) (engine.State, error) {
	bots, err := game.seat(seats)
	if err != nil {
		return nil, &Mistake{Seat: engine.Nobody, Problem: err.Error()}
	}
	fickle := false
	players := make([]engine.Player, len(bots))
	for i, bot := range bots {
		players[i] = askedTwice(bot, &fickle)
	}
	run, err := newRun(game.rules, players, engine.Setup{Seed: seed})
	if err != nil {
		return nil, err
	}
	for run.going() {
		mistake := Mistake{Decision: run.record.Turn, Step: run.step, Seat: engine.Nobody}
		if mover := run.state.Status().Mover; mover >= 0 && mover < len(bots) {
			mistake.Seat, mistake.Bot = mover, bots[mover].ID
			if run.record.Turn >= maxDecisions {
				mistake.Problem = fmt.Sprintf("the match has not ended after %d decisions", maxDecisions)
				return run.state, &mistake
			}
		}
		known := len(run.record.Faults)
		err := run.advance()
		faults := run.record.Faults[known:]
		switch own := slices.IndexFunc(faults, func(f engine.Fault) bool { return f.Kind != FaultRefused }); {
		case own >= 0:
			mistake.Problem = "the bot " + faults[own].Message
		case err != nil:
			mistake.Problem = err.Error()
		case fickle:
			mistake.Problem = "the bot answered the same turn in two ways, so it keeps state or does not use its generator"
		default:
			continue
		}
		return run.state, &mistake
	}
	return run.state, nil
}

func (g *Game) seat(seats []Seat) ([]Bot, error) {
	bots := make([]Bot, len(g.rules.Info.Seats))
	for _, seat := range seats {
		if seat.Seat < 0 || seat.Seat >= len(bots) {
			return nil, fmt.Errorf("there is no seat %d; the seats run from 0 to %d", seat.Seat, len(bots)-1)
		}
		if bots[seat.Seat].ID != "" {
			return nil, fmt.Errorf("seat %d is named twice", seat.Seat)
		}
		var err error
		if bots[seat.Seat], err = g.find(seat.Bot); err != nil {
			return nil, fmt.Errorf("seat %d: %w", seat.Seat, err)
		}
	}
	if empty := slices.IndexFunc(bots, func(bot Bot) bool { return bot.ID == "" }); empty >= 0 {
		return nil, fmt.Errorf("seat %d has no bot", empty)
	}
	return bots, nil
}

func askedTwice(bot Bot, differed *bool) Bot {
	return Bot{bot.Profile, func(turn *Turn, rng *Rand) int {
		again, sameRng := *turn, *rng
		again.Seen, again.Offers = turn.Seen.Clone(), slices.Clone(turn.Offers)
		index := bot.Choose(turn, rng)
		*differed = *differed || bot.Choose(&again, &sameRng) != index
		return index
	}}
}
