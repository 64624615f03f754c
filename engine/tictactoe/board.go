// Package tictactoe is the SDK's worked example: the rules are in board.go, the bots in bots.go.
package tictactoe

import (
	"errors"

	"github.com/hexarena/hexarena/engine"
)

// Squares is the size of the board. Squares are numbered in reading order, and written a1 (top left) to c3.
const Squares = 9

// mark is the game's one command. Its input is a square.
const mark = 0

var lines = [...][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}

// Board is a game of tic-tac-toe. Its zero value is the start.
type Board struct {
	marks [Squares]int8 // the owner's seat plus one
	moves int
}

// Owner gives the seat that marked a square, or engine.Nobody.
func (b *Board) Owner(square int) int { return int(b.marks[square]) - 1 }

// Line gives the three squares that won the game, if any did.
func (b *Board) Line() ([3]int, bool) {
	for _, line := range lines {
		if first := b.marks[line[0]]; first != 0 && first == b.marks[line[1]] && first == b.marks[line[2]] {
			return line, true
		}
	}
	return [3]int{}, false
}

// Status says whose move it is, or how the game ended.
func (b *Board) Status() engine.Status {
	if line, won := b.Line(); won {
		return engine.Status{Mover: engine.Nobody, Winner: b.Owner(line[0]), Reason: "line"}
	}
	if b.moves == Squares {
		return engine.Status{Mover: engine.Nobody, Winner: engine.Nobody, Reason: "draw"}
	}
	return engine.Status{Mover: b.moves % 2}
}

// Offers is one command, which takes any empty square.
func (b *Board) Offers(to []engine.Offer) []engine.Offer {
	if b.Status().Over() {
		return to
	}
	empty := make([]int, 0, Squares)
	for square, owner := range b.marks {
		if owner == 0 {
			empty = append(empty, square)
		}
	}
	return append(to, engine.Offer{Action: engine.Action{Command: mark}, Inputs: empty})
}

// Apply marks a square for the mover.
func (b *Board) Apply(action engine.Action) error {
	square, status := action.Input, b.Status()
	switch {
	case status.Over():
		return errors.New("the game is over")
	case action.Command != mark || square < 0 || square >= Squares:
		return errors.New("there is no such square")
	case b.marks[square] != 0:
		return errors.New("that square is taken")
	}
	b.marks[square] = int8(status.Mover + 1)
	b.moves++
	return nil
}

// Notation names the square by its column and row.
func (b *Board) Notation(action engine.Action) string {
	return string([]byte{byte('a' + action.Input%3), byte('1' + action.Input/3)})
}

// Clone copies the board.
func (b *Board) Clone() engine.State {
	board := *b
	return &board
}

// View hides nothing.
func (b *Board) View(int) engine.State { return b.Clone() }
