package debug

import (
	"errors"
	"sort"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/interp"
)

// trace is every statement that one bot started in a game. Moving about is a search in it,
// and only showing variables needs the cursor.
type trace struct {
	program *interp.Program
	// steps ends with where the bot stood at the end of the game, unless its last statement failed.
	steps   []step
	started int
	prints  []printed
	cursor  cursor
	saved   checkpoints
}

type step struct {
	tick, pc int32
	depth    uint16
}

// printed is the output's length, in UTF-16 code units, after a step that added to it.
type printed struct{ step, length int32 }

var errOtherSource = errors.New("this source is not the one that played the game")

// traceBot replays a seat up to the first tick at which it started no statement.
func traceBot(program *interp.Program, seat int, record *engine.Record, worlds []engine.World, until int) (*trace, error) {
	t := &trace{program: program, saved: checkpoints{interval: firstInterval}}
	c := &t.cursor
	c.seat, c.worlds = engine.Seat{Index: seat, Marks: map[[2]int]int64{}}, worlds
	c.vm.Start(program, interp.SeatRand(record.Seed, seat), &c.seat)
	here := func() step {
		return step{int32(min(c.vm.Tick(), record.Ticks)), int32(c.vm.PC()), uint16(c.vm.Depth())}
	}
	t.steps = make([]step, 0, record.Ticks+2) // one a tick is the most, but for free statements
	actions, bytes, units := 0, 0, int32(0)
	for t.saved.offer(c); c.vm.Tick() < until && c.vm.Status() == interp.Running && !c.vm.AtEnd(); t.saved.offer(c) {
		t.steps = append(t.steps, here())
		c.advance()
		if text := c.vm.Output.Bytes(); len(text) > bytes {
			units += utf16Length(text[bytes:])
			bytes = len(text)
			t.prints = append(t.prints, printed{int32(c.step - 1), units})
			c.vm.Output.KeepBefore(c.vm.Tick() + 1)
		}
		if c.seat.Acted && c.position < len(record.Actions) {
			actions++
			if record.Landed[c.position] != c.vm.Tick() || record.Actions[c.position] != c.seat.World.Board.Write(c.seat.Action) {
				return nil, errOtherSource
			}
		}
	}
	t.started = len(t.steps)
	if c.vm.Tick() < record.Ticks || actions != actionsOf(seat, worlds) {
		return nil, errOtherSource
	}
	// A call can also fail after its return, for want of results. That is a place of its own.
	if c.vm.Status() != interp.Failed || t.line(here()) != t.line(t.steps[t.started-1]) {
		t.steps = append(t.steps, here())
	}
	return t, nil
}

// actionsOf counts what a seat played after the opening.
func actionsOf(seat int, worlds []engine.World) (count int) {
	for i, world := range worlds[1:] {
		if world.Since > 0 && worlds[i].Board.Mover() == seat {
			count++
		}
	}
	return count
}

func utf16Length(text []byte) (units int32) {
	for _, b := range text {
		if b >= 0xF0 {
			units += 2
		} else if b&0xC0 != 0x80 {
			units++
		}
	}
	return units
}

func (t *trace) last() int { return len(t.steps) - 1 }

func (t *trace) line(s step) int { return int(t.program.Code().Origins[s.pc].Line) }

// firstFrom returns the first step at or after a tick, or else the last.
func (t *trace) firstFrom(tick int) int {
	return sort.Search(t.last(), func(i int) bool { return int(t.steps[i].tick) >= tick })
}

// printedBefore returns the output's length before a step.
func (t *trace) printedBefore(step int) int {
	if i := sort.Search(len(t.prints), func(i int) bool { return int(t.prints[i].step) >= step }); i > 0 {
		return int(t.prints[i-1].length)
	}
	return 0
}

// seek returns the VM as it stood before a step.
func (t *trace) seek(step int) *interp.VM {
	c := &t.cursor
	if from := t.saved.before(step); c.step > step || c.step < from.step {
		c.restore(from)
	}
	for c.step < step {
		c.advance()
	}
	return &c.vm
}
