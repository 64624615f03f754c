package hexidor

import "github.com/hexarena/hexarena/engine"

// Rules gives Hexidor as a timed game.
func Rules() engine.TimedRules {
	return engine.TimedRules{
		Info:    engine.Info{ID: "hexidor", Name: "Hexidor", Seats: SeatNames[:], Language: "hexiscript", Extension: ".hexi"},
		Library: Library,
		Open: func(opening string) (engine.Board, []int, error) {
			board := NewBoard()
			actions, err := board.playAll(opening)
			return &board, actions, err
		},
	}
}

// TurnNumber counts both players' turns from 0, skipped ones too.
func (b *Board) TurnNumber() int { return b.Turn }

// Read is Parse, for engine.Board.
func (b *Board) Read(notation string) (int, error) {
	action, err := b.Parse(notation)
	return int(action), err
}

// Write gives an action's notation.
func (b *Board) Write(action int) string { return Action(action).String() }

// Land is Play, for engine.Board.
func (b *Board) Land(action int) { b.Play(Action(action)) }

// Copy gives a board that shares nothing with this one.
func (b *Board) Copy() engine.Board {
	copied := *b
	return &copied
}
