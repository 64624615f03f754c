package bot

import (
	"errors"
	"slices"

	"github.com/hexarena/hexarena/engine"
)

// What the SDK charges for its own work.
const (
	SimulateFuel = 1 // Turn.Simulate and Match.Fork
	ApplyFuel    = 1 // each action applied to a Match, those of chance too
)

// Turn is all that a bot knows when it chooses.
type Turn struct {
	Seat int
	// Seen is the seat's view, with the earlier steps of this decision applied. It is the bot's own copy.
	Seen engine.State
	// Offers holds choices and confirms, one for each input value.
	Offers []engine.Offer
	// Step counts the steps that the bot has already taken in this decision.
	Step int
	// FuelLimit is the work that this call may do.
	FuelLimit int

	view engine.State
	fuel int
}

// Fuel is the work that the call may still do.
func (t *Turn) Fuel() int { return t.fuel }

// Charge counts work. Past the limit it does not return, and a random offer is played.
func (t *Turn) Charge(fuel int) {
	if t.fuel < 0 || fuel > t.fuel {
		t.fuel = -1
		panic("out of fuel")
	}
	t.fuel -= max(fuel, 0)
}

// Simulate gives a fresh match from the seat's view. The seed decides its chance,
// and says nothing about the real game: take it from the bot's generator.
func (t *Turn) Simulate(seed uint64) *Match {
	t.Charge(SimulateFuel)
	return &Match{turn: t, state: t.view.Clone(), chance: Rand(seed)}
}

// Match is a game that a bot plays out in its head. Chance moves by itself.
type Match struct {
	turn   *Turn
	state  engine.State
	chance Rand
}

// State is the position reached, to be read.
func (m *Match) State() engine.State { return m.state }

// Status says whose move it is, or how the match ended.
func (m *Match) Status() engine.Status { return m.state.Status() }

// Offers gives what a bot in the mover's seat would be offered.
func (m *Match) Offers() []engine.Offer { return botOffers(m.state) }

// Fork gives a copy that goes its own way and meets the same luck.
func (m *Match) Fork() *Match {
	m.turn.Charge(SimulateFuel)
	return &Match{turn: m.turn, state: m.state.Clone(), chance: m.chance}
}

// Apply plays an action for the mover, and then whatever chance follows.
func (m *Match) Apply(action engine.Action) error {
	m.turn.Charge(ApplyFuel)
	err := m.state.Apply(action)
	for err == nil && m.state.Status().Mover == engine.Chance {
		m.turn.Charge(ApplyFuel)
		if action, err = draw(m.state, &m.chance); err == nil {
			err = m.state.Apply(action)
		}
	}
	return err
}

func botOffers(state engine.State) []engine.Offer {
	return slices.DeleteFunc(engine.Expand(state.Offers(nil)), func(offer engine.Offer) bool {
		return offer.Kind == engine.Cancel
	})
}

// draw picks the next action of chance.
func draw(state engine.State, chance *Rand) (engine.Action, error) {
	outcomes := engine.Expand(state.Offers(nil))
	if len(outcomes) == 0 {
		return engine.Action{}, errors.New("chance is to move but has no outcome")
	}
	return outcomes[chance.Intn(len(outcomes))].Action, nil
}
