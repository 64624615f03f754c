package match

import (
	"errors"
	"fmt"
	"strings"

	"github.com/hexarena/hexarena/engine"
)

func (t *table) openRecord(seed uint64, opening []int) {
	const usualLength = 48
	t.record = &engine.Record{
		Version: engine.RecordVersion,
		Game:    t.rules.Info.ID,
		Actions: make([]string, 0, usualLength),
		Landed:  make([]int, 0, usualLength),
		Faults:  []engine.Fault{},
	}
	for _, action := range opening {
		t.note(action, 0)
	}
	t.record.Setup = engine.Setup{Seed: seed, Opening: strings.Join(t.record.Actions, " ")}
}

func (t *table) note(action, tick int) {
	t.record.Actions = append(t.record.Actions, t.world.Board.Write(action))
	t.record.Landed = append(t.record.Landed, tick)
}

// finish completes the record of a game that ended through what a seat did.
func (t *table) finish(reason string, tick, doer int, deed string) {
	record := t.record
	record.Reason, record.Ticks, record.Turn = reason, tick, t.world.Board.TurnNumber()
	record.Summary = fmt.Sprintf("%s %s in turn %d", t.rules.Info.Seats[doer], deed, record.Turn)
	record.Clocks = t.world.ClocksAt(tick)
	if reason == engine.ReasonGoal {
		record.Winner = &doer
	}
	record.Outputs = make([]string, len(t.seats))
	for i := range t.seats {
		if s := &t.seats[i]; s.scripted {
			record.Outputs[i] = string(s.vm.Output.Bytes())
			if s.vm.Output.Cut() {
				record.OutputCut = append(record.OutputCut, i)
			}
		}
	}
}

func (t *table) wait(seat int) {
	t.finish(engine.ReasonWaiting, t.world.Since, seat, "is to move")
	t.record.Waiting = &seat
}

// forfeit ends the game on a fault. The summary is public, so it never quotes the fault's message.
func (t *table) forfeit(loser *seat, tick int, deed string, fault engine.Fault) {
	t.finish(fault.Kind, tick, loser.Index, deed)
	if fault.Line > 0 {
		t.record.Summary += fmt.Sprint(", line ", fault.Line)
	}
	if fault.Message == "" {
		fault.Message = t.rules.Info.Seats[loser.Index] + " " + deed
	}
	fault.Seat, fault.At = loser.Index, len(t.record.Actions)
	t.record.Faults = append(t.record.Faults, fault)
	t.record.Winner = new(1 - loser.Index)
}

func (t *table) loseOnTime(loser *seat, tick int) {
	fault := engine.Fault{Kind: engine.ReasonTimeout}
	if loser.scripted {
		fault.Line = loser.vm.LastLine()
	}
	t.forfeit(loser, tick, "ran out of time", fault)
}

// lose ends the game for a program that has ended or failed.
func (t *table) lose(loser *seat) {
	tick, failure := loser.vm.Tick(), loser.vm.Failure()
	if failure == nil {
		t.forfeit(loser, tick, "came to the end of its program", engine.Fault{Kind: engine.ReasonEnded, Line: loser.vm.LastLine()})
	} else if foul, ok := errors.AsType[*engine.Foul](failure); ok {
		t.forfeit(loser, tick, foul.Deed, engine.Fault{Kind: foul.Reason, Line: failure.Line, Attempt: foul.Attempt, Stack: failure.Stack})
	} else {
		t.forfeit(loser, tick, "had a run-time error",
			engine.Fault{Kind: engine.ReasonError, Message: failure.Message, Line: failure.Line, Stack: failure.Stack})
	}
}
