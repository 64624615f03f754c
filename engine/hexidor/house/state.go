package house

import (
	"errors"
	"slices"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/bot"
	"github.com/hexarena/hexarena/engine/hexidor"
)

// Rules describe Hexidor, without its clocks, to the SDK.
func Rules() bot.Rules {
	return bot.Rules{
		Info:  engine.Info{ID: "hexidor", Name: "Hexidor", Seats: hexidor.SeatNames[:]},
		Start: func() engine.State { return &State{hexidor.NewBoard()} },
		Fuel:  masterFuel,
	}
}

// State is a Hexidor position on the SDK's contract. An action's Command is a hexidor.Action.
type State struct{ Board hexidor.Board }

// Status says whose move it is, or who has won.
func (s *State) Status() engine.Status {
	if s.Board.Won() {
		return engine.Status{Mover: engine.Nobody, Winner: s.Board.Mover(), Reason: "goal"}
	}
	return engine.Status{Mover: s.Board.Mover()}
}

// Offers appends the moves, then the walls.
func (s *State) Offers(to []engine.Offer) []engine.Offer {
	var room [hexidor.ActionCount]hexidor.Action
	actions := s.Board.AppendLegal(room[:0])
	to = slices.Grow(to, len(actions))
	for _, action := range actions {
		to = append(to, engine.Offer{Action: engine.Action{Command: int(action)}})
	}
	return to
}

// Apply plays a move or a wall.
func (s *State) Apply(action engine.Action) error {
	if action.Command < 0 || action.Command >= hexidor.ActionCount {
		return errors.New("there is no such action")
	}
	legal, err := s.Board.Parse(s.Notation(action))
	if err == nil {
		s.Board.Play(legal)
	}
	return err
}

// Notation writes a move or a wall.
func (s *State) Notation(action engine.Action) string { return hexidor.Action(action.Command).String() }

// Clone copies the position.
func (s *State) Clone() engine.State { return &State{s.Board} }

// View hides nothing.
func (s *State) View(int) engine.State { return s.Clone() }
