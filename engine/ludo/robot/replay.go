package robot

import (
	"cmp"
	"fmt"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/ludo"
)

// Position is a game after some number of actions, ready to be drawn.
type Position struct {
	// Pieces are by seat, each in its owner's numbers.
	Pieces ludo.Board `json:"pieces"`
	Mover  int        `json:"mover"`
	// Roll is the mover's next roll, with the moves that it allows; 0 once the game is over.
	Roll   int     `json:"roll"`
	Offers []Offer `json:"offers"`
	// Played is what the mover did with it; missing in the last position.
	Played *Played `json:"played,omitempty"`
}

// Offer is one of a robot's possible_moves.
type Offer struct {
	Action string `json:"action"`
	Piece  int    `json:"piece"`
	// Path lists the squares that the piece touches, from where it stands to where it ends or is sent back from.
	Path        []int  `json:"path"`
	Description string `json:"description"`
	// Pieces is the board afterwards, as in Position; Seen is the same board in the mover's numbers.
	Pieces ludo.Board `json:"pieces"`
	Seen   ludo.Board `json:"seen"`
}

// Played is an action of a record.
type Played struct {
	Action string `json:"action"`
	// Offer is an index into the position's offers, or -1.
	Offer       int    `json:"offer"`
	Description string `json:"description"`
}

// Layout is the board before a game, with its special squares in any player's numbers.
type Layout struct {
	Start  Position `json:"start"`
	Globes []int    `json:"globes"`
	Stars  []int    `json:"stars"`
}

// EmptyBoard gives the layout.
func EmptyBoard() Layout {
	layout := Layout{Start: positionOf(ludo.NewState())}
	for square := range ludo.Home {
		if ludo.Globe(square) {
			layout.Globes = append(layout.Globes, square)
		}
		if ludo.Star(square) {
			layout.Stars = append(layout.Stars, square)
		}
	}
	return layout
}

// Replay checks a record against its seed and the rules, and gives one position more than it has actions.
func Replay(record *engine.Record) ([]Position, error) {
	if err := record.Readable(Game{}.Info()); err != nil {
		return nil, err
	}
	faults := map[int]engine.Fault{}
	for _, fault := range record.Faults {
		if fault.At < 0 || fault.At >= len(record.Actions) {
			return nil, fmt.Errorf("the record has a fault at action %d, which it does not hold", fault.At+1)
		}
		faults[fault.At] = fault
	}
	state, dice := ludo.NewState(), ludo.NewDice(record.Seed)
	var positions []Position
	for at, action := range record.Actions {
		if state.Status().Over() {
			return nil, fmt.Errorf("the record goes on after the game has ended, at action %d", at+1)
		}
		state.Die = dice.Roll()
		piece, err := state.Read(action)
		if err != nil {
			return nil, err
		}
		position := positionOf(state)
		position.Played = position.played(action, faults[at])
		positions = append(positions, position)
		state.Play(piece)
	}
	status := state.Status()
	if !status.Over() {
		state.Die = dice.Roll()
	}
	if winner := *cmp.Or(record.Winner, new(engine.Nobody)); winner != status.Winner {
		return nil, fmt.Errorf("the record's winner does not follow from its %d actions", len(record.Actions))
	}
	return append(positions, positionOf(state)), nil
}

func positionOf(state *ludo.State) Position {
	position := Position{Pieces: bySeat(state.Board, state.Seat), Mover: state.Seat, Roll: state.Die}
	for _, piece := range state.Movable(nil) {
		seen := state.Board
		landing := seen.Move(piece, state.Die)
		position.Offers = append(position.Offers, Offer{
			Action: state.Write(piece), Piece: piece, Path: path(landing, state.Die),
			Description: describe(piece, state.Die, landing), Pieces: bySeat(seen, state.Seat), Seen: seen,
		})
	}
	return position
}

// bySeat turns what a seat sees into each seat's own numbers.
func bySeat(seen ludo.Board, seat int) (pieces ludo.Board) {
	for player := range ludo.Seats {
		pieces[(seat+player)%ludo.Seats] = seen.Rotate(player)[0]
	}
	return pieces
}

func path(landing ludo.Landing, roll int) []int {
	path := []int{landing.From}
	for step := 1; step < roll && landing.From != ludo.Corner; step++ {
		path = append(path, ludo.Bounce(landing.From+step))
	}
	if path = append(path, landing.Reached); landing.End != landing.Reached {
		path = append(path, landing.End)
	}
	return path
}
