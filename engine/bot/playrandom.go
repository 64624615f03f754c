package bot

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"unicode"

	"github.com/hexarena/hexarena/engine"
)

// PlayRandom plays one game of random actions for a test, and reports the first way
// in which the rules break the contract of engine.State.
func PlayRandom(rules Rules, seed uint64, maxActions int) error {
	rng := Rand(seed)
	// The twin takes the same actions, and is never cloned, viewed or refused.
	state, twin := rules.Start(), rules.Start()
	for played := 0; ; played++ {
		action, err := checkPosition(state, len(rules.Info.Seats), &rng)
		switch {
		case err != nil:
		case !reflect.DeepEqual(state, twin):
			err = errors.New("the same actions gave another state: a copy shares something, a refusal changed something, or the rules are not a pure function")
		case state.Status().Over():
			return nil
		case played == maxActions:
			err = errors.New("the game has not ended")
		default:
			err = errors.Join(state.Apply(action), twin.Apply(action))
		}
		if err != nil {
			return fmt.Errorf("%s, seed %d, after %d actions: %w", rules.Info.Name, seed, played, err)
		}
	}
}

// checkPosition gives a random action of those on offer.
func checkPosition(state engine.State, seats int, rng *Rand) (action engine.Action, err error) {
	status, offers := state.Status(), engine.Expand(state.Offers(nil))
	switch {
	case state.Apply(engine.Action{Command: -1, Input: -1}) == nil:
		return action, errors.New("the rules accept an action that is not on offer")
	case status.Over() && len(offers) > 0:
		return action, errors.New("the game is over, but has offers")
	case status.Over() && (status.Winner < engine.Nobody || status.Winner >= seats || status.Reason == ""):
		return action, fmt.Errorf("the game ended with winner %d and reason %q", status.Winner, status.Reason)
	case status.Over():
		return action, nil
	case status.Mover < engine.Chance || status.Mover >= seats:
		return action, fmt.Errorf("the mover is %d, but the game has %d seats", status.Mover, seats)
	case len(offers) == 0:
		return action, errors.New("the game is not over, but has no offers")
	}
	if err := checkNotation(state, offers); err != nil {
		return action, err
	}
	action = offers[rng.Intn(len(offers))].Action
	copies := []engine.State{state.Clone()}
	if status.Mover != engine.Chance {
		copies = append(copies, state.View(status.Mover))
	}
	for _, other := range copies {
		if other.Status() != status || !reflect.DeepEqual(engine.Expand(other.Offers(nil)), offers) {
			return action, errors.New("a clone, or the mover's view, has another status or other offers")
		}
		if err := other.Apply(action); err != nil {
			return action, fmt.Errorf("%s is on offer, but was refused: %w", state.Notation(action), err)
		}
	}
	return action, nil
}

func checkNotation(state engine.State, offers []engine.Offer) error {
	written := make(map[string]engine.Action, len(offers))
	for _, offer := range offers {
		notation := state.Notation(offer.Action)
		if other, taken := written[notation]; taken && other != offer.Action {
			return fmt.Errorf("two actions are both written %q", notation)
		}
		if notation == "" || strings.ContainsFunc(notation, unicode.IsSpace) {
			return fmt.Errorf("an action is written %q, which is not one word", notation)
		}
		written[notation] = offer.Action
	}
	return nil
}
