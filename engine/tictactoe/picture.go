package tictactoe

import (
	"fmt"
	"slices"

	"github.com/hexarena/hexarena/engine"
)

// Square is what a page needs to draw one square.
type Square struct {
	Action string `json:"action"`
	Owner  *int   `json:"owner"`
	// Winning is set on the three squares of the line that won.
	Winning bool `json:"winning"`
}

// Describe gives the squares, in reading order, after some actions.
func Describe(actions []string) ([]Square, error) {
	board := &Board{}
	for i, notation := range actions {
		action, ok := engine.FindAction(board, notation)
		if !ok || board.Apply(action) != nil {
			return nil, fmt.Errorf("action %d, %.40q, is not an empty square of a game in progress", i+1, notation)
		}
	}
	line, won := board.Line()
	squares := make([]Square, Squares)
	for i := range squares {
		squares[i] = Square{Action: board.Notation(engine.Action{Input: i}), Winning: won && slices.Contains(line[:], i)}
		if owner := board.Owner(i); owner != engine.Nobody {
			squares[i].Owner = &owner
		}
	}
	return squares, nil
}
