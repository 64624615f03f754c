package debug

import (
	"fmt"
	"slices"
	"sort"

	"github.com/hexarena/hexarena/engine"
)

// Command says where to go. To is "moment", "tick", "turn", "output" or "end" for a jump,
// and "into", "over", "out" or "continue" for a move from where the session stands.
type Command struct {
	To          string       `json:"to"`
	Seat        int          `json:"seat"`
	Moment      Moment       `json:"moment"`
	Tick        int          `json:"tick"`
	Turn        int          `json:"turn"`
	Offset      int          `json:"offset"` // into the seat's output, in UTF-16 code units
	Back        bool         `json:"back"`
	Breakpoints []Breakpoint `json:"breakpoints"`
}

// Moment is the instant before a bot starts its Step-th statement, from 0.
type Moment struct {
	Seat int `json:"seat"`
	Step int `json:"step"`
}

// Go moves the session, and returns what is in view there.
func (s *Session) Go(command Command) (*State, error) {
	seat := command.Seat
	if command.To == "moment" {
		seat = command.Moment.Seat
	}
	if err := s.checkSeat(seat); err != nil {
		return nil, err
	}
	if s.traces[seat] == nil && slices.Contains([]string{"moment", "output", "into", "over", "out"}, command.To) {
		return nil, errNoSource
	}
	if s.traces[seat] == nil {
		seat = 1 - seat
	}
	stop := "step"
	switch command.To {
	case "moment":
		s.at = s.atStep(seat, command.Moment.Step)
	case "tick":
		s.at = s.atTick(command.Tick, seat)
	case "turn":
		s.at = s.atTick(s.startOfTurn(command.Turn), seat)
	case "output":
		s.at = s.atStep(seat, s.traces[seat].printer(command.Offset))
	case "end":
		s.at, stop = s.atEnd(seat), "end"
	case "into", "over", "out", "continue":
		return s.move(command, seat)
	default:
		return nil, fmt.Errorf("the debugger cannot go to %.40q", command.To)
	}
	return s.state(stop), nil
}

func (s *Session) startOfTurn(turn int) int {
	if i := slices.IndexFunc(s.worlds, func(w engine.World) bool { return w.Board.TurnNumber() >= turn }); i >= 0 {
		return s.worlds[i].Since
	}
	return s.record.Ticks
}

// printer returns the step that printed a character.
func (t *trace) printer(offset int) int {
	if len(t.prints) == 0 {
		return 0
	}
	return int(t.prints[sort.Search(len(t.prints)-1, func(i int) bool { return int(t.prints[i].length) > offset })].step)
}

// atEnd stands before the statement that lost the game, or else before a seat's last.
func (s *Session) atEnd(seat int) stand {
	lost := s.loser() >= 0 && s.traces[s.loser()] != nil
	if lost {
		seat = s.loser()
	}
	switch t := s.traces[seat]; {
	case t == nil:
		return s.atTick(s.record.Ticks, seat)
	case lost && s.record.Reason == engine.ReasonError:
		return s.atStep(seat, t.last())
	default:
		return s.atStep(seat, t.started-1)
	}
}

func (s *Session) move(command Command, seat int) (*State, error) {
	target, stop := s.atTick(0, seat), "start"
	if !command.Back {
		target, stop = s.atFinish(seat), "end"
	}
	if command.To != "continue" {
		if step, found := s.nextStep(command, seat); found {
			target, stop = s.atStep(seat, step), "step"
		}
	}
	// Stepping stays with one bot, whatever breakpoints its rival passes meanwhile.
	for watched, t := range s.traces {
		if t == nil || command.To == "into" || command.To != "continue" && watched != seat {
			continue
		}
		hit, found, err := s.findBreakpoint(command, watched, target)
		if err != nil {
			return nil, err
		}
		if found {
			target, stop = hit, "breakpoint"
		}
	}
	s.at = target
	return s.state(stop), nil
}

// atFinish stands after all that was done.
func (s *Session) atFinish(seat int) stand {
	at := stand{tick: s.record.Ticks, seat: seat, onStatement: true}
	for seat, t := range s.traces {
		if t != nil {
			at.steps[seat] = t.last()
		}
	}
	return at
}

// nextStep finds where a step into, over or out ends.
func (s *Session) nextStep(command Command, seat int) (int, bool) {
	t, from := s.traces[seat], s.at.steps[seat]
	deepest, stride := int(t.steps[from].depth), 1
	if command.To == "out" {
		deepest--
	}
	if command.Back {
		stride = -1
	} else if int(t.steps[from].tick) > s.at.tick {
		from-- // the bot is still busy, so its next statement lies ahead
	}
	for step := from + stride; step >= 0 && step <= t.last(); step += stride {
		if command.To == "into" || int(t.steps[step].depth) <= deepest {
			return step, true
		}
	}
	return 0, false
}
