package engine

import "github.com/hexarena/hexarena/interp"

// The clock of a timed game, in ticks.
const (
	ClockTicks  = 300_000 // each player's, for the whole game
	ActionTicks = 1000    // from a bot's action to its landing
	PersonTicks = 10_000  // from the start of a person's turn to the landing of their action
)

// How a timed game ends. All but the first and last are also the Kind of the loser's Fault.
const (
	ReasonGoal      = "goal"
	ReasonTimeout   = "timeout"
	ReasonOutOfTurn = "out-of-turn"
	ReasonIllegal   = "illegal"
	ReasonError     = "error"
	ReasonEnded     = "ended"
	ReasonWaiting   = "waiting"
)

// TimedRules are a game for two HexiScript bots that run at once, on one tick count.
type TimedRules struct {
	Info Info
	// Library holds the game's functions, which find their *Seat in the VM's Host.
	Library func() *interp.Library
	// Open gives the board after an opening, and the opening's actions.
	Open func(opening string) (Board, []int, error)
}

// Board is a position in a timed game. What an action's number means is up to the game.
type Board interface {
	// Mover is the seat to move or, once the game is Won, the winner.
	Mover() int
	Won() bool
	TurnNumber() int
	// Read parses an action, and checks that the mover may make it.
	Read(notation string) (int, error)
	Write(action int) string
	Land(action int)
	Copy() Board
}

// World is all that bots can observe, from one landing to the next.
type World struct {
	Board  Board
	Since  int    // the tick of the last landing
	Clocks [2]int // at that tick
	People [2]bool
}

// NewWorld starts the clocks on a board.
func NewWorld(board Board) World { return World{Board: board, Clocks: [2]int{ClockTicks, ClockTicks}} }

// Clock returns the ticks that a seat has left, at a tick before the next landing.
func (w *World) Clock(seat, tick int) int {
	if seat != w.Board.Mover() || w.People[seat] {
		return w.Clocks[seat]
	}
	return w.Clocks[seat] - (tick - w.Since)
}

// ClocksAt returns both clocks.
func (w *World) ClocksAt(tick int) []int { return []int{w.Clock(0, tick), w.Clock(1, tick)} }

// Land plays the mover's action at a tick.
func (w *World) Land(action, tick int) {
	mover := w.Board.Mover()
	w.Clocks[mover], w.Since = w.Clock(mover, tick), tick
	w.Board.Land(action)
}

// Seat is what a bot's game functions work on.
type Seat struct {
	Index int
	World *World
	// Acted is set by the function that makes a legal Action.
	Acted  bool
	Action int
	// Marks are the numbers that the bot has put on places of the board. Only a debugger keeps them.
	Marks map[[2]int]int64
}

// Foul is the error of a game function whose action loses the game.
type Foul struct {
	Reason  string // ReasonOutOfTurn or ReasonIllegal
	Deed    string // what the bot did, as the words that follow its name
	Attempt string
}

func (f *Foul) Error() string { return f.Deed }
