package ludo

import (
	"errors"
	"fmt"

	"github.com/hexarena/hexarena/engine"
)

// MaxRolls is the number of rolls, tries included, after which nobody wins.
const MaxRolls = 5000

// triesAtSix is how often a player with no piece out may roll.
const triesAtSix = 3

// The commands of an engine.Action.
const (
	// Roll is chance's: its input is what the die shows.
	Roll = iota
	// Move is a player's: its input is a piece.
	Move
)

// NoPiece stands for the piece of a roll that moved none.
const NoPiece = -1

// The reasons for which a game ends.
const (
	ReasonHome  = "home"
	ReasonRolls = "rolls"
)

// State is a game of Ludo. It is an engine.State in which chance rolls the die.
type State struct {
	// Board is as the player in Seat sees it.
	Board Board
	// Seat is whose turn it is, or who has won.
	Seat int
	// Die is the roll that waits for a move, or 0.
	Die int
	// Rolls counts those that have been played.
	Rolls int

	failedTries int
}

// NewState gives the start of a game.
func NewState() *State { return &State{Board: NewBoard()} }

// Status says who is to act, or how the game ended.
func (s *State) Status() engine.Status {
	switch {
	case s.Board.Won():
		return engine.Status{Mover: engine.Nobody, Winner: s.Seat, Reason: ReasonHome}
	case s.Rolls >= MaxRolls:
		return engine.Status{Mover: engine.Nobody, Winner: engine.Nobody, Reason: ReasonRolls}
	case s.Die == 0:
		return engine.Status{Mover: engine.Chance, Winner: engine.Nobody}
	}
	return engine.Status{Mover: s.Seat, Winner: engine.Nobody}
}

// Movable appends the pieces that the die lets the mover move.
func (s *State) Movable(to []int) []int {
	for piece := range Pieces {
		if s.Die != 0 && s.Board.Movable(piece, s.Die) {
			to = append(to, piece)
		}
	}
	return to
}

// Play uses up the die on one of the Movable pieces, or on NoPiece.
func (s *State) Play(piece int) Landing {
	var landing Landing
	trying := !s.Board.Out()
	if piece != NoPiece {
		landing = s.Board.Move(piece, s.Die)
	}
	switch {
	case s.Die == Six || s.Board.Won():
		s.failedTries = 0
	case trying && s.failedTries+1 < triesAtSix:
		s.failedTries++
	default:
		s.Board, s.Seat, s.failedTries = s.Board.Rotate(1), (s.Seat+1)%Seats, 0
	}
	s.Die = 0
	s.Rolls++
	return landing
}

// Offers appends the faces of the die, or the pieces that can move.
func (s *State) Offers(to []engine.Offer) []engine.Offer {
	if s.Status().Mover == engine.Chance {
		for face := 1; face <= Six; face++ {
			to = append(to, engine.Offer{Action: engine.Action{Command: Roll, Input: face}})
		}
	}
	var pieces [Pieces]int
	for _, piece := range s.Movable(pieces[:0]) {
		to = append(to, engine.Offer{Action: engine.Action{Command: Move, Input: piece}})
	}
	return to
}

// Apply plays an offer. A roll that allows no move is used up at once.
func (s *State) Apply(action engine.Action) error {
	mover, input := s.Status().Mover, action.Input
	switch {
	case mover == engine.Nobody:
		return errors.New("the game is over")
	case mover == engine.Chance:
		if action.Command != Roll || input < 1 || input > Six {
			return errors.New("the die has to show 1 to 6 first")
		}
		if s.Die = input; !s.Board.Out() && s.Die != Six {
			s.Play(NoPiece)
		}
	case action.Command != Move || input < 0 || input >= Pieces || !s.Board.Movable(input, s.Die):
		return fmt.Errorf("a %d cannot move piece %d", s.Die, input)
	default:
		s.Play(input)
	}
	return nil
}

// Notation writes a move as Write does, and a roll by itself as seat:roll.
func (s *State) Notation(action engine.Action) string {
	if action.Command == Roll {
		return fmt.Sprintf("%d:%d", s.Seat, action.Input)
	}
	return s.Write(action.Input)
}

// Write gives seat:roll:piece for the roll that waits, with - for NoPiece.
func (s *State) Write(piece int) string {
	return string([]byte{byte('0' + s.Seat), ':', byte('0' + s.Die), ':', "-0123"[piece+1]})
}

// Read gives the piece of an action that Write wrote. A player may always pass.
func (s *State) Read(action string) (int, error) {
	pieces := s.Movable([]int{NoPiece})
	legal := make([]string, len(pieces))
	for i, piece := range pieces {
		if legal[i] = s.Write(piece); legal[i] == action {
			return piece, nil
		}
	}
	return NoPiece, fmt.Errorf("action %d is %.20q, but the seed and the rules allow only %v", s.Rolls+1, action, legal)
}

// Clone gives a copy.
func (s *State) Clone() engine.State {
	clone := *s
	return &clone
}

// View gives a copy, since Ludo hides nothing.
func (s *State) View(int) engine.State { return s.Clone() }
