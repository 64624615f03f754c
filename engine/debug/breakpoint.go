package debug

import (
	"fmt"
	"strings"

	"github.com/hexarena/hexarena/interp"
)

// Breakpoint stops a bot before a line, if its condition holds or it has none.
type Breakpoint struct {
	Seat      int    `json:"seat"`
	Line      int    `json:"line"`
	Condition string `json:"condition"`
}

// traps says for each instruction whether a statement there has a breakpoint, and on what condition.
type traps []struct {
	set       bool
	condition *interp.Condition
}

func (t *trace) setTraps(breakpoints []Breakpoint, seat int) (traps, error) {
	conditions := map[int]string{}
	for _, breakpoint := range breakpoints {
		if breakpoint.Seat == seat {
			conditions[breakpoint.Line] = strings.TrimSpace(breakpoint.Condition)
		}
	}
	if len(conditions) == 0 {
		return nil, nil
	}
	origins := t.program.Code().Origins
	set := make(traps, len(origins))
	for pc, origin := range origins {
		source, wanted := conditions[int(origin.Line)]
		if set[pc].set = wanted && origin.Starts; set[pc].set && source != "" {
			var err error
			if set[pc].condition, err = t.program.Condition(source, pc); err != nil {
				return nil, fmt.Errorf("the breakpoint on line %d: %w", origin.Line, err)
			}
		}
	}
	return set, nil
}

func (t *trace) hits(set traps, step int) bool {
	trap := &set[t.steps[step].pc]
	return trap.set && (trap.condition == nil || trap.condition.Holds(t.seek(step)))
}

// findBreakpoint finds a seat's nearest hit on the way from where the session stands to a target.
func (s *Session) findBreakpoint(command Command, seat int, target stand) (hit stand, found bool, err error) {
	t := s.traces[seat]
	set, err := t.setTraps(command.Breakpoints, seat)
	if set == nil {
		return hit, false, err
	}
	from := s.at.steps[seat]
	if command.Back {
		step, found := t.lastHit(set, target.steps[seat], from)
		hit = s.atStep(seat, step)
		return hit, found && !hit.before(target), nil
	}
	if seat == s.at.seat && s.at.onStatement {
		from++ // the user is looking at that one already
	}
	for step := from; step <= min(target.steps[seat], t.started-1); step++ {
		if t.hits(set, step) {
			hit = s.atStep(seat, step)
			return hit, !target.before(hit), nil
		}
	}
	return hit, false, nil
}

// lastHit searches the steps from `first` up to but not including `end`. Variables can only be had
// by running forwards, so it goes back a checkpoint at a time.
func (t *trace) lastHit(set traps, first, end int) (hit int, found bool) {
	for end > first && !found {
		start := max(first, t.saved.before(end-1).step)
		for step := start; step < end; step++ {
			if t.hits(set, step) {
				hit, found = step, true
			}
		}
		end = start
	}
	return hit, found
}
