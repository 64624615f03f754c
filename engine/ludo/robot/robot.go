package robot

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/ludo"
	"github.com/hexarena/hexarena/engine/ludo/wall"
)

// A robot's limits, beside its 16 MB of memory.
const (
	// TurnFuel is the work of one turn: about 0.1 s of JavaScript in V8, as build/bench/ludo.bench.mjs shows.
	// Four robots that spend every turn's worth on the slowest work must end within a Worker's five minutes.
	TurnFuel = 120_000_000
	// GameTurns is how many full turns' worth of work a game allows.
	GameTurns = 500
	// MaxTimeouts is the number of timeouts after which a robot only passes.
	MaxTimeouts = 3
)

// The kinds of engine.Fault. Each is a pass; FaultTimeout, FaultMemory and FaultDepth count as timeouts.
const (
	FaultError   = "error"
	FaultAnswer  = "answer"
	FaultTimeout = "timeout"
	FaultMemory  = "memory"
	FaultDepth   = "depth"
	FaultRetired = "retired"
)

// robot is a program in the course of one game.
type robot struct {
	*cell
	program  *program
	seeds    rand.Source
	fuel     int64
	timeouts int
	// awake is whether the realm holds the robot, in a sound state.
	awake bool
}

func newRobot(p *program, seeds rand.Source) (*robot, error) {
	c, err := newCell()
	return &robot{cell: c, program: p, seeds: seeds, fuel: GameTurns * TurnFuel}, err
}

// wake starts the robot with fresh variables.
func (r *robot) wake() error {
	if err := r.program.install(r.cell); err != nil {
		return err
	}
	for word := range 4 {
		r.Mailbox.Set(wordData+word, int(r.seeds.Uint64()>>32))
	}
	_, _, err := r.serve(opSeed, TurnFuel)
	r.awake = err == nil
	return err
}

// choose gives an index into the boards, or -1 for a pass.
func (r *robot) choose(seat int, boards []ludo.Board) (int, *engine.Fault) {
	switch {
	case r.timeouts >= MaxTimeouts:
		return -1, &engine.Fault{Kind: FaultRetired, Message: "has had three timeouts"}
	case r.fuel <= 0:
		return -1, &engine.Fault{Kind: FaultRetired, Message: "has used all its work for this game"}
	case !r.awake:
		if err := r.wake(); err != nil {
			return -1, r.timeout(err)
		}
	}
	putBoards(&r.Mailbox, seat, boards)
	outcome, used, stop := r.serve(opTurn, int(min(r.fuel, TurnFuel)))
	r.fuel -= int64(used)
	answer := r.Mailbox.Get(wordCount)
	switch {
	case stop != nil:
		r.locate()
		return -1, r.timeout(stop)
	case outcome == opDone && answer >= -1 && answer < len(boards):
		return answer, nil
	case outcome == opRefused:
		message := fmt.Sprintf("answered %s, but the moves run from 0 to %d", r.message.line(), len(boards)-1)
		return -1, r.fault(FaultAnswer, message)
	case r.message.line() == "InternalError: out of memory": // more than the allocator would even ask for
		return -1, r.timeout(wall.OutOfMemory)
	}
	return -1, r.fault(FaultError, cmp.Or(r.message.line(), passCause(FaultError)))
}

func (r *robot) timeout(stop error) *engine.Fault {
	r.awake = false
	if r.fuel <= 0 {
		return r.fault(FaultRetired, fmt.Sprintf("used all %d turns' worth of work that a game allows", GameTurns))
	}
	kind, cause := FaultTimeout, "ran out of time"
	switch {
	case errors.Is(stop, wall.OutOfMemory):
		kind, cause = FaultMemory, "ran out of its 16 MB of memory"
	case errors.Is(stop, wall.OutOfDepth):
		kind, cause = FaultDepth, "nested its calls too deeply"
	case !errors.Is(stop, wall.OutOfFuel):
		cause = "crashed the JavaScript engine"
	}
	r.timeouts++
	sequel := "its variables start afresh"
	if r.timeouts == MaxTimeouts {
		sequel = "it passes for the rest of the game"
	}
	fault := r.fault(kind, fmt.Sprintf("%s (timeout %d of %d; %s)", cause, r.timeouts, MaxTimeouts, sequel))
	if kind == FaultTimeout && fault.Line > 0 {
		fault.Line = cmp.Or(emptyLoop(r.program.source, fault.Line), fault.Line)
		fault.Stack[0].Line = fault.Line
	}
	return fault
}

func (r *robot) fault(kind, message string) *engine.Fault {
	fault := &engine.Fault{Kind: kind, Message: message}
	for _, place := range r.places() {
		fault.Stack = append(fault.Stack, place.Call)
		fault.Line = fault.Stack[0].Line
	}
	return fault
}
