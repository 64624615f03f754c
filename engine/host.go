// Package engine holds the contracts between games, bots and the programs that host them.
package engine

import (
	"fmt"

	"github.com/hexarena/hexarena/interp/syntax"
)

// MaxSeed is the largest seed, so that each is exact in JavaScript and JSON.
const MaxSeed = 1<<53 - 1

// Game is a game as the command line, the page, a series and the ladder see it.
type Game interface {
	Info() Info
	// House lists the bots that the game ships, weakest first.
	House() []HouseBot
	// Check reports what is wrong with a bot's source.
	Check(source string) []syntax.Diagnostic
	// Prepare compiles an entry once, for any number of games on any number of tables.
	// Source that does not compile gives a *CompileError.
	Prepare(entry Entry) (Player, error)
	// Opening gives the index-th of the balanced, distinct openings that belong to a seed;
	// "" in a game where chance does that job.
	Opening(seed uint64, index int) string
	// NewTable gives a place to play games on, one after another.
	NewTable() Table
}

// Verifier is a Game that can check a record from outside against its rules.
type Verifier interface {
	Verify(record *Record) error
}

// Info describes a game.
type Info struct {
	ID        string   `json:"id"`
	Name      string   `json:"name"`
	Seats     []string `json:"seats"`     // what each seat is called, such as "Blue"
	Language  string   `json:"language"`  // "hexiscript", "javascript", or "" where users write no bots
	Extension string   `json:"extension"` // of a bot's file, with the dot
}

// Profile describes a bot that a game ships.
type Profile struct {
	ID          string     `json:"id"`
	Name        string     `json:"name"`
	Description string     `json:"description"`
	Difficulty  Difficulty `json:"difficulty,omitempty"`
}

// Difficulty is a hint for whoever picks an opponent. It may be empty.
type Difficulty string

// The difficulties.
const (
	Easy     Difficulty = "easy"
	Standard Difficulty = "standard"
	Hard     Difficulty = "hard"
)

// HouseBot is a bot that a game ships. One written with the Go SDK has no source.
type HouseBot struct {
	Profile
	Source string `json:"source,omitempty"`
}

// Entry says who takes a seat: a house bot, a person, or else the program in Source.
type Entry struct {
	Source string `json:"source,omitempty"`
	House  string `json:"house,omitempty"`
	Person bool   `json:"person,omitempty"`
	// Actions are the person's choices so far, in notation. The game stops, with
	// Record.Waiting set, when it needs one more.
	Actions []string `json:"actions,omitempty"`
}

// Player is a prepared entry. Only the game that made it can use it.
type Player any

// Setup is what decides a game, beside its players.
type Setup struct {
	Seed    uint64 `json:"seed"`
	Opening string `json:"opening"`
}

// Table plays games and reuses its memory between them. One goroutine uses it at a time.
type Table interface {
	// Play gives an error for a bad setup alone: whatever a bot does wrong is in the record.
	Play(players []Player, setup Setup) (*Record, error)
	Close()
}

// CompileError says why source cannot play.
type CompileError struct{ Diagnostics []syntax.Diagnostic }

func (e *CompileError) Error() string {
	first := e.Diagnostics[0]
	return fmt.Sprintf("line %d: %s", first.Line, first.Message)
}
