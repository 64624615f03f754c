package ludo

import (
	"fmt"
	"slices"
	"testing"
)

// The tests hold the rules against these lists and their own arithmetic, not against the package's helpers.
var (
	globes = []int{1, 9, 14, 22, 27, 35, 40, 48}
	jumps  = map[int]int{6: 12, 12: 19, 19: 25, 25: 32, 32: 38, 38: 45, 45: 51, 51: 57}
)

func TestHelpers(t *testing.T) {
	for square := -60; square <= 120; square++ {
		jump, star := jumps[square]
		if !star {
			jump = square
		}
		got := []any{Globe(square), Star(square), Jump(square), Started(square), Done(square), CanMove(square), OutOfReach(square)}
		want := []any{
			slices.Contains(globes, square), star, jump, square != -1, square == 57,
			square >= 0 && square <= 56, square >= 52 && square <= 56,
		}
		if !slices.Equal(got, want) {
			t.Errorf("square %d: got %v, want %v", square, got, want)
		}
	}
}

// occupant is who stands on a square before the move: how many seats after the mover each piece's owner sits.
type occupant []int

var occupants = []occupant{
	{}, {0}, {0, 0}, {1}, {2}, {3}, {1, 1}, {2, 2}, {3, 3}, {1, 2}, {2, 3}, {1, 3}, {3, 3, 3}, {1, 1, 1, 1}, {0, 2},
}

// world holds each seat's pieces in that seat's own numbers.
type world = Board

// place puts occupants on a square of the mover's, unless one of them can never stand there.
func place(w *world, mover, square int, who occupant) bool {
	for _, after := range who {
		own := square
		if after > 0 && square <= 51 {
			own = (square - 13*after + 52) % 52
		}
		pieces := &w[(mover+after)%4]
		free := slices.Index(pieces[:], -1)
		if after == 0 {
			free = 1 + slices.Index(pieces[1:], -1) // piece 0 is the one that moves
		}
		if own == 0 || free < 0 || after == 0 && free == 0 {
			return false
		}
		pieces[free] = int8(own)
	}
	return true
}

func seenBy(w world, seat int) (b Board) {
	for after := range 4 {
		for piece, own := range w[(seat+after)%4] {
			if own >= 1 && own <= 51 {
				own = int8((int(own) + 13*after) % 52)
			}
			b[after][piece] = own
		}
	}
	return b
}

// expected applies the table of landings to what the mover sees.
func expected(b Board, from, roll int) Board {
	rivalsOn := func(square int) (found []*int8) {
		for after := 1; after < 4; after++ {
			for piece := range 4 {
				if square <= 51 && int(b[after][piece]) == square {
					found = append(found, &b[after][piece])
				}
			}
		}
		return found
	}
	to := from + roll
	if to > 57 {
		to = 114 - to
	}
	if next, star := jumps[to]; from == -1 {
		to = 1
	} else if star && len(rivalsOn(to)) < 2 {
		to = next
	}
	rivals := rivalsOn(to)
	if from != -1 && (len(rivals) > 1 || len(rivals) == 1 && slices.Contains(globes, to)) {
		to, rivals = -1, nil
	}
	for _, rival := range rivals {
		*rival = -1
	}
	b[0][0] = int8(to)
	return b
}

func TestEverySquareRollAndOccupantFromEachSeat(t *testing.T) {
	outcomes := map[string]int{}
	for seat := range 4 {
		for from := -1; from <= 57; from++ {
			for roll := 1; roll <= 6 && from != 0; roll++ {
				checkMove(t, seat, from, roll, outcomes)
			}
		}
	}
	// Left the corner or not, jumped or not, bounced or not, and the three ends: all that can occur did.
	if len(outcomes) != 9 {
		t.Errorf("kinds of landing: %v", outcomes)
	}
}

func checkMove(t *testing.T, seat, from, roll int, outcomes map[string]int) {
	reached := min(from+roll, 114-from-roll)
	if from == -1 {
		reached = 1
	}
	onJump := occupants[:1]
	if jumps[reached] != 0 {
		onJump = occupants
	}
	for _, first := range occupants {
		for _, second := range onJump {
			w := NewBoard()
			w[seat][0] = int8(from)
			if !place(&w, seat, reached, first) || !place(&w, seat, jumps[reached], second) {
				continue
			}
			// The rules get the board by turning Yellow's, as a game does.
			board := seenBy(w, 0)
			for range seat {
				board = board.Rotate(1)
			}
			if board != seenBy(w, seat) {
				t.Fatalf("seat %d sees %v as %v", seat, w, board)
			}
			movable := from != 57 && (from != -1 || roll == 6)
			if board.Movable(0, roll) != movable {
				t.Fatalf("%d with a %d: movable should be %v", from, roll, movable)
			}
			if !movable {
				continue
			}
			before, want := board, expected(board, from, roll)
			landing := board.Move(0, roll)
			if board != want || before.Propagate(nil, roll)[0] != want {
				t.Fatalf("seat %d, %v with a %d: got %v, want %v", seat, before, roll, board, want)
			}
			outcomes[fmt.Sprint(from == -1, landing.End != landing.Reached, from+roll > 57, landing.Repelled, landing.Struck > 0)]++
		}
	}
}

func TestLandings(t *testing.T) {
	const c = Corner
	for _, test := range []struct {
		name        string
		from, roll  int
		rivals      [Pieces]int8
		to          int8
		rivalsAfter [Pieces]int8
	}{
		{"strikes one", 2, 3, [4]int8{5, 4, c, c}, 5, [4]int8{c, 4, c, c}},
		{"two repel", 2, 3, [4]int8{5, 5, c, c}, c, [4]int8{5, 5, c, c}},
		{"a globe repels", 8, 1, [4]int8{9, c, c, c}, c, [4]int8{9, c, c, c}},
		{"the start clears", c, 6, [4]int8{1, 1, c, c}, 1, [4]int8{c, c, c, c}},
		{"a jump spares one and strikes beyond", 3, 3, [4]int8{6, 12, c, c}, 12, [4]int8{6, c, c, c}},
		{"two on the star stop the jump", 3, 3, [4]int8{6, 6, 12, c}, c, [4]int8{6, 6, 12, c}},
		{"the last star leads home", 49, 2, [4]int8{51, 57, 57, c}, 57, [4]int8{51, 57, 57, c}},
		{"bounces among rivals' own rows", 55, 5, [4]int8{54, 54, c, c}, 54, [4]int8{54, 54, c, c}},
	} {
		board := NewBoard()
		board[0][2], board[3] = int8(test.from), test.rivals
		if board.Move(2, test.roll); board[0][2] != test.to || board[3] != test.rivalsAfter {
			t.Errorf("%s: got %v", test.name, board)
		}
	}
}
