// Package ludo holds the rules of Danish Ludo, with globes and stars.
package ludo

// The size of the game.
const (
	Seats  = 4
	Pieces = 4
	Six    = 6
)

// Squares, in a player's own numbers. Square 0 is the one square of the track that the player never visits.
const (
	Corner    = -1
	Start     = 1
	LastTrack = 51
	Home      = 57

	trackLength = 52
	// The board repeats itself from one seat to the next, this many squares on.
	quarter = trackLength / Seats
)

// Globe reports whether a piece is safe on a square.
func Globe(square int) bool {
	return onTrack(square) && (square%quarter == 1 || square%quarter == 9)
}

// Star reports whether a square makes a piece jump.
func Star(square int) bool {
	return onTrack(square) && (square%quarter == 6 || square%quarter == 12)
}

// Jump gives the square that a star sends a piece to. Any other square gives itself.
func Jump(square int) int {
	if !Star(square) {
		return square
	}
	next := square + 1
	for next < Home && !Star(next) {
		next++
	}
	return next
}

// Bounce gives the square that a piece reaches by counting to a number, going back from home if it must.
func Bounce(count int) int { return min(count, 2*Home-count) }

// Started reports whether a piece has left its corner.
func Started(square int) bool { return square != Corner }

// Done reports whether a piece is home.
func Done(square int) bool { return square == Home }

// CanMove reports whether a piece is on the board and not home yet.
func CanMove(square int) bool { return square > Corner && square < Home }

// OutOfReach reports whether a piece is in its centre row.
func OutOfReach(square int) bool { return square > LastTrack && square < Home }

func onTrack(square int) bool { return square >= 0 && square <= LastTrack }

// Board is what one player sees: its own pieces first, then those of the players who move after it.
// Squares of the track have that player's numbers, whoever stands on them.
type Board [Seats][Pieces]int8

// NewBoard has every piece in its corner.
func NewBoard() Board {
	corner := [Pieces]int8{Corner, Corner, Corner, Corner}
	return Board{corner, corner, corner, corner}
}

// Rotate gives the board as the player 0 to 3 seats on sees it.
func (b *Board) Rotate(seats int) Board {
	var turned Board
	for player := range turned {
		for piece, square := range b[(player+seats)%Seats] {
			if onTrack(int(square)) {
				if square -= int8(quarter * seats); square < 0 {
					square += trackLength
				}
			}
			turned[player][piece] = square
		}
	}
	return turned
}

// Won reports whether the first player has every piece home.
func (b *Board) Won() bool { return b[0] == [Pieces]int8{Home, Home, Home, Home} }

// Out reports whether the first player has a piece on the track or in the centre row.
func (b *Board) Out() bool {
	for _, square := range b[0] {
		if CanMove(int(square)) {
			return true
		}
	}
	return false
}

// Movable reports whether a roll lets the first player move a piece.
func (b *Board) Movable(piece, roll int) bool {
	square := int(b[0][piece])
	return CanMove(square) || square == Corner && roll == Six
}

// Landing says what a move did.
type Landing struct {
	From int
	// Reached is where the die put the piece, and End where it came to after any jump.
	Reached, End int
	// Repelled is set when the piece went back to its corner from End.
	Repelled bool
	// Struck counts the rival pieces that went back to theirs.
	Struck int
}

// Move moves a piece of the first player, which must be Movable.
func (b *Board) Move(piece, roll int) Landing {
	from := int(b[0][piece])
	if from == Corner {
		b[0][piece] = Start
		return Landing{From: from, Reached: Start, End: Start, Struck: b.strike(Start)}
	}
	reached := Bounce(from + roll)
	landing := Landing{From: from, Reached: reached, End: reached}
	if Star(reached) && b.rivals(reached) < 2 {
		landing.End = Jump(reached)
	}
	b[0][piece] = int8(landing.End)
	switch rivals := b.rivals(landing.End); {
	case rivals == 0:
	case rivals > 1 || Globe(landing.End):
		b[0][piece], landing.Repelled = Corner, true
	default:
		landing.Struck = b.strike(landing.End)
	}
	return landing
}

// Propagate appends the board after each move that a roll allows, in piece order.
func (b *Board) Propagate(to []Board, roll int) []Board {
	for piece := range Pieces {
		if b.Movable(piece, roll) {
			to = append(to, *b)
			to[len(to)-1].Move(piece, roll)
		}
	}
	return to
}

func (b *Board) rivals(square int) int {
	if !onTrack(square) {
		return 0
	}
	count := 0
	for player := 1; player < Seats; player++ {
		for _, other := range b[player] {
			if int(other) == square {
				count++
			}
		}
	}
	return count
}

func (b *Board) strike(square int) int {
	count := 0
	for player := 1; player < Seats; player++ {
		for piece, other := range b[player] {
			if int(other) == square {
				b[player][piece] = Corner
				count++
			}
		}
	}
	return count
}
