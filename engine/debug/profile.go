package debug

import (
	"slices"

	"github.com/hexarena/hexarena/interp/bytecode"
)

// Profile says where a bot's ticks went.
type Profile struct {
	Lines     []LineCost     `json:"lines"`     // in order
	Functions []FunctionCost `json:"functions"` // dearest first
}

// Cost is ticks spent in the bot's own turn, which its clock pays for, and in its rival's.
type Cost struct {
	Paid  int `json:"paid"`
	Free  int `json:"free"`
	Count int `json:"count"` // statements run on a line, or calls of a function
}

// LineCost is the cost of one line.
type LineCost struct {
	Cost
	Line int `json:"line"`
}

// FunctionCost is the cost of a function's own lines.
type FunctionCost struct {
	LineCost
	Function string `json:"function"`
}

// Profiles returns each seat's profile; nil for one without source.
func (s *Session) Profiles() (profiles [2]*Profile) {
	for seat, t := range s.traces {
		if t != nil {
			profiles[seat] = summarise(t.program.Code(), s.costs(seat))
		}
	}
	return profiles
}

// costs gives the cost of the statement at each instruction. What a statement paid is what the clock lost
// while it ran, so the sums agree with the record even for a wait that runs over a landing.
func (s *Session) costs(seat int) []Cost {
	t := s.traces[seat]
	costs := make([]Cost, len(t.program.Code().Instrs))
	position, clock := s.positionAt(0), s.worlds[0].Clocks[seat]
	for i, step := range t.steps[:t.started] {
		end := int(t.steps[min(i+1, t.last())].tick)
		for position+1 < len(s.worlds) && s.worlds[position+1].Since <= end {
			position++
		}
		paid := clock - s.worlds[position].Clock(seat, end)
		clock -= paid
		cost := &costs[step.pc]
		cost.Paid += paid
		cost.Free += end - int(step.tick) - paid
		cost.Count++
	}
	return costs
}

func summarise(code *bytecode.Code, costs []Cost) *Profile {
	functions := make([]FunctionCost, len(code.Functions))
	functions[0].Count = 1
	var lines []LineCost
	for i, function := range code.Functions {
		functions[i].Function, functions[i].Line = function.Name, function.Line
		runs := 0 // of the statement that pc is in
		for pc := function.Entry; pc < function.End; pc++ {
			if code.Origins[pc].Starts {
				runs = costs[pc].Count
			}
			if instr := code.Instrs[pc]; instr.Op == bytecode.Call {
				functions[code.FunctionAt(instr.Target(pc))].Count += runs
			}
			if costs[pc].Count > 0 {
				lines = append(lines, LineCost{costs[pc], int(code.Origins[pc].Line)})
				functions[i].Paid += costs[pc].Paid
				functions[i].Free += costs[pc].Free
			}
		}
	}
	functions = slices.DeleteFunc(functions, func(f FunctionCost) bool { return f.Count == 0 })
	slices.SortStableFunc(functions, func(a, b FunctionCost) int { return b.Paid + b.Free - a.Paid - a.Free })
	return &Profile{Lines: mergeLines(lines), Functions: functions}
}

// mergeLines adds up the two checks that a loop has on one line.
func mergeLines(statements []LineCost) (lines []LineCost) {
	slices.SortFunc(statements, func(a, b LineCost) int { return a.Line - b.Line })
	for _, statement := range statements {
		if n := len(lines) - 1; n >= 0 && lines[n].Line == statement.Line {
			lines[n].Cost = Cost{lines[n].Paid + statement.Paid, lines[n].Free + statement.Free, lines[n].Count + statement.Count}
		} else {
			lines = append(lines, statement)
		}
	}
	return lines
}
