package bot

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/hexarena/hexarena/engine"
)

// DefaultFuel is the work that one call of Choose may do, unless the game says otherwise.
const DefaultFuel = 1_000_000

// MaxSteps is the most steps that one decision of a bot may take.
const MaxSteps = 64

// Played is a step that was applied for a bot, with what the bot did wrong on the way.
type Played struct {
	Action   engine.Action
	Notation string
	// Faults have their seat, kind and message; the caller knows how far the game is.
	Faults []engine.Fault
}

// Step asks the bot for the step-th step of the mover's decision and applies it to state.
// A fuel of 0 means DefaultFuel. An error is the fault of the rules: they offered nothing that they accept.
func (b Bot) Step(state engine.State, step, fuel int, rng *Rand) (Played, error) {
	seat := state.Status().Mover
	view := state.View(seat)
	offers := botOffers(view)
	if len(offers) == 0 {
		return Played{}, errors.New("the game is not over, but offers the seat no choice or confirm")
	}
	fuel = cmp.Or(fuel, DefaultFuel)
	var played Played
	for {
		turn := Turn{
			Seat: seat, Seen: view.Clone(), Offers: slices.Clone(offers), Step: step, FuelLimit: fuel,
			view: view, fuel: fuel,
		}
		index, fault := b.ask(&turn, rng)
		if fault != nil {
			fault.Seat = seat
			played.Faults = append(played.Faults, *fault)
		}
		played.Action = offers[index].Action
		played.Notation = state.Notation(played.Action)
		refusal := state.Apply(played.Action)
		if refusal == nil {
			return played, nil
		}
		played.Faults = append(played.Faults, engine.Fault{
			Seat: seat, Kind: FaultRefused, Message: refusal.Error(), Attempt: played.Notation,
		})
		if offers = slices.Delete(offers, index, index+1); len(offers) == 0 {
			return played, fmt.Errorf("the game refused every offer, last of all %s: %w", played.Notation, refusal)
		}
	}
}
