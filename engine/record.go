package engine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hexarena/hexarena/interp"
)

// RecordVersion is the version of the Record format that this build writes.
const RecordVersion = 1

// Record is a played game. It holds no names and no source, so the same bots,
// seed and opening give the same record on every host.
type Record struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
	Setup
	// Actions are in the game's notation, the opening's included.
	Actions []string `json:"actions"`
	Winner  *int     `json:"winner"` // nil when nobody has won
	Reason  string   `json:"reason"`
	Summary string   `json:"summary"` // one sentence that says why the game ended
	Turn    int      `json:"turn"`
	// Waiting is the seat of a person whose next action the game needs.
	Waiting *int `json:"waiting,omitempty"`

	// A game with clocks gives the tick at which each action landed (0 in the opening),
	// the tick in which it ended, and the ticks that each seat had left.
	Landed []int `json:"landed,omitempty"`
	Ticks  int   `json:"ticks"`
	Clocks []int `json:"clocks,omitempty"`
	// People lists the seats that a person played. They have no clock.
	People []int `json:"people,omitempty"`

	Faults    []Fault  `json:"faults"`
	Outputs   []string `json:"outputs"`
	OutputCut []int    `json:"outputCut,omitempty"` // the seats that printed past the limit
}

// Fault is something that a bot did wrong. What it costs is up to the game.
type Fault struct {
	Seat    int    `json:"seat"`
	Kind    string `json:"kind"`
	Message string `json:"message"`
	// At is the number of actions that had been played.
	At   int `json:"at"`
	Line int `json:"line,omitempty"`
	// Attempt is the action that was refused, where it can be written.
	Attempt string `json:"attempt,omitempty"`
	Stack   []Call `json:"stack,omitempty"` // innermost first
}

// Call is one level of a call stack. Top-level code has no function name.
type Call = interp.Call

// Readable checks that a record from outside is of a game, in a version that this build knows,
// and that it names only seats which the game has.
func (r *Record) Readable(game Info) error {
	switch {
	case r.Version < 1:
		return errors.New("this is not a game record: it has no version")
	case r.Version > RecordVersion:
		return fmt.Errorf("the record has version %d, and this hexarena reads up to version %d; update it", r.Version, RecordVersion)
	case r.Game != game.ID:
		return fmt.Errorf("the record is of the game %.40q, not of %s", r.Game, game.Name)
	}
	seats := slices.Concat(r.People, r.OutputCut)
	for _, seat := range []*int{r.Winner, r.Waiting} {
		if seat != nil {
			seats = append(seats, *seat)
		}
	}
	for _, fault := range r.Faults {
		seats = append(seats, fault.Seat)
	}
	if len(r.Outputs) > len(game.Seats) || slices.ContainsFunc(seats, func(seat int) bool { return seat < 0 || seat >= len(game.Seats) }) {
		return fmt.Errorf("the record is damaged: %s has %d seats", game.Name, len(game.Seats))
	}
	return nil
}

// Public returns the record without what could give away a bot's source: its output,
// and the text, lines and call stacks of its faults.
func (r Record) Public() Record {
	r.Outputs, r.OutputCut = make([]string, len(r.Outputs)), nil
	faults := make([]Fault, len(r.Faults))
	for i, f := range r.Faults {
		faults[i] = Fault{Seat: f.Seat, Kind: f.Kind, At: f.At, Attempt: f.Attempt}
	}
	r.Faults = faults
	return r
}
