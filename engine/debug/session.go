// Package debug steps through a recorded game in both directions, and profiles its bots.
// It replays each bot against the record, so it cannot change a result and needs no rival's source.
package debug

import (
	"errors"
	"fmt"
	"sort"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/interp"
)

// Session is a game with a place in it.
type Session struct {
	record *engine.Record
	worlds []engine.World
	traces [2]*trace // nil for a seat without source
	at     stand
}

// stand is a place in the game: a tick, and the statement that each bot starts next.
type stand struct {
	tick  int
	steps [2]int
	seat  int // whose code the user is looking at
	// onStatement is set when that seat's statement, and not just its tick, was asked for.
	onStatement bool
}

// maxTicks keeps a trace in bounds. Only a person, who has no clock, can make a game this long.
const maxTicks = 4_000_000

// Open replays the seats that have a program.
func Open(rules engine.TimedRules, record *engine.Record, programs [2]*interp.Program) (*Session, error) {
	worlds, err := rules.Timeline(record)
	if err != nil {
		return nil, err
	}
	if record.Ticks > maxTicks {
		return nil, fmt.Errorf("the debugger opens games of up to %d ticks, and this one has %d", maxTicks, record.Ticks)
	}
	s := &Session{record: record, worlds: worlds}
	for seat, program := range programs {
		if program == nil {
			continue
		}
		if s.traces[seat], err = traceBot(program, seat, record, worlds, s.stopTick(seat)); err != nil {
			return nil, fmt.Errorf("%s: %w", rules.Info.Seats[seat], err)
		}
	}
	return s, nil
}

// stopTick returns the first tick in which a seat started no statement. When a statement ends the game,
// it and the mover's have started in the last tick.
func (s *Session) stopTick(seat int) int {
	byStatement := s.loser() >= 0 && s.record.Reason != engine.ReasonTimeout
	if byStatement && (seat == s.loser() || seat == s.moverAt(s.record.Ticks)) {
		return s.record.Ticks + 1
	}
	return s.record.Ticks
}

// loser returns the seat that lost through a fault, or -1.
func (s *Session) loser() int {
	if s.record.Winner == nil || s.record.Reason == engine.ReasonGoal {
		return -1
	}
	return 1 - *s.record.Winner
}

func (s *Session) positionAt(tick int) int {
	return sort.Search(len(s.worlds), func(i int) bool { return s.worlds[i].Since > tick }) - 1
}

func (s *Session) moverAt(tick int) int { return s.worlds[s.positionAt(tick)].Board.Mover() }

// atTick stands before every statement of a tick.
func (s *Session) atTick(tick, seat int) stand {
	at := stand{tick: min(max(tick, 0), s.record.Ticks), seat: seat}
	for seat, t := range s.traces {
		if t != nil {
			at.steps[seat] = t.firstFrom(at.tick)
		}
	}
	return at
}

// atStep stands before one statement. Within a tick, the mover's statements come first.
func (s *Session) atStep(seat, step int) stand {
	step = min(max(step, 0), s.traces[seat].last())
	at := s.atTick(int(s.traces[seat].steps[step].tick), seat)
	at.steps[seat], at.onStatement = step, true
	if other := s.traces[1-seat]; other != nil && s.moverAt(at.tick) != seat {
		at.steps[1-seat] = other.firstFrom(at.tick + 1)
	}
	return at
}

// before orders two places in the game.
func (a stand) before(b stand) bool {
	if a.tick != b.tick {
		return a.tick < b.tick
	}
	return a.steps[0]+a.steps[1] < b.steps[0]+b.steps[1]
}

func (s *Session) checkSeat(seat int) error {
	if seat != 0 && seat != 1 {
		return fmt.Errorf("there is no seat %d", seat)
	}
	return nil
}

var errNoSource = errors.New("that seat has no source to step through")
