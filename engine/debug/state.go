package debug

import (
	"cmp"
	"errors"
	"slices"

	"github.com/hexarena/hexarena/interp"
	"github.com/hexarena/hexarena/interp/bytecode"
)

// State is what is in view at a place in the game.
type State struct {
	Moment   *Moment      `json:"moment,omitempty"`
	Tick     int          `json:"tick"`
	Position int          `json:"position"` // the number of actions that have landed
	Clocks   []int        `json:"clocks"`
	Bots     [2]*BotState `json:"bots"`
	Stop     string       `json:"stop"`
}

// BotState is a bot before its next statement.
type BotState struct {
	Step    int     `json:"step"`
	Line    int     `json:"line"` // 0 when it has none left
	Busy    *Busy   `json:"busy,omitempty"`
	Frames  []Frame `json:"frames"`
	Printed int     `json:"printed"`
	Marks   []Mark  `json:"marks"`
}

// Busy is the statement that a bot is still paying for.
type Busy struct {
	Line  int `json:"line"`
	Until int `json:"until"`
}

// Frame is a call with its variables.
type Frame struct {
	interp.Call
	Variables []Variable `json:"variables"`
}

// Variable is a name with its value.
type Variable struct {
	Name  string `json:"name"`
	Value Value  `json:"value"`
}

// Value is a number, or an array that Session.Array reads.
type Value struct {
	Number  *int64 `json:"number,omitempty"`
	Array   *int   `json:"array,omitempty"`
	Length  *int   `json:"length,omitempty"`
	Preview string `json:"preview,omitempty"`
}

// Mark is a number that a bot has put on a tile.
type Mark struct {
	Q     int   `json:"q"`
	R     int   `json:"r"`
	Value int64 `json:"value"`
}

func (s *Session) state(stop string) *State {
	state := &State{Tick: s.at.tick, Position: s.positionAt(s.at.tick), Stop: stop}
	state.Clocks = s.worlds[state.Position].ClocksAt(s.at.tick)
	for seat, t := range s.traces {
		if t != nil {
			state.Bots[seat] = t.state(s.at.steps[seat], s.at.tick)
		}
	}
	if s.traces[s.at.seat] != nil {
		state.Moment = &Moment{s.at.seat, s.at.steps[s.at.seat]}
	}
	return state
}

func (t *trace) state(step, tick int) *BotState {
	vm := t.seek(step)
	bot := &BotState{Step: step, Printed: t.printedBefore(step)}
	if !vm.AtEnd() {
		bot.Line = t.line(t.steps[step])
	}
	if vm.Tick() > tick {
		bot.Busy = &Busy{t.line(t.steps[step-1]), min(vm.Tick(), 1<<53-1)}
	}
	for _, frame := range vm.Frames() {
		variables := make([]Variable, len(frame.Variables))
		for i, v := range frame.Variables {
			variables[i] = Variable{v.Name, valueOf(vm, v.Value)}
		}
		bot.Frames = append(bot.Frames, Frame{frame.Call, variables})
	}
	for place, value := range t.cursor.seat.Marks {
		bot.Marks = append(bot.Marks, Mark{place[0], place[1], value})
	}
	slices.SortFunc(bot.Marks, func(a, b Mark) int { return cmp.Or(a.Q-b.Q, a.R-b.R) })
	return bot
}

func valueOf(vm *interp.VM, value int64) Value {
	if !interp.IsArray(value) {
		return Value{Number: &value}
	}
	return Value{Array: new(int(value - bytecode.ArrayTag)), Length: new(len(vm.Elements(value))), Preview: vm.Preview(value)}
}

// Array reads up to count elements of an array that is in view.
func (s *Session) Array(seat, array, from, count int) ([]Value, error) {
	if err := s.checkSeat(seat); err != nil {
		return nil, err
	}
	if s.traces[seat] == nil {
		return nil, errNoSource
	}
	vm, value := s.traces[seat].seek(s.at.steps[seat]), bytecode.ArrayTag+int64(array)
	if !vm.Holds(value) {
		return nil, errors.New("that array is not in view here")
	}
	elements := vm.Elements(value)
	elements = elements[min(max(from, 0), len(elements)):]
	values := make([]Value, min(max(count, 0), len(elements)))
	for i := range values {
		values[i] = valueOf(vm, elements[i])
	}
	return values, nil
}
