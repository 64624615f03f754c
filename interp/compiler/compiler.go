// Package compiler turns a checked tree into bytecode.
package compiler

import (
	"slices"

	bc "github.com/hexarena/hexarena/interp/bytecode"
	"github.com/hexarena/hexarena/interp/syntax"
)

// Builtin is what the compiler needs to know of one.
type Builtin struct {
	Index int
	// FastPath is an instruction that does its plain case, or 0.
	FastPath bc.Op
	// Defaults are that instruction's two operands, where a call has fewer arguments. Arguments take the last places.
	Defaults []int64
}

type compiler struct {
	code      *bc.Code
	builtin   func(name string) Builtin
	functions map[string]*function
	globals   map[string]*global
	constants map[int64]bc.Reg
	temps     []bc.Reg
	free      bc.Reg
	// countsVariables is set when calls alone could pass the limit on variables.
	countsVariables bool

	// The function that is being compiled, and the statement.
	scope     *scope
	origin    bc.Origin
	tempsUsed int
}

// Compile translates a file that has no compile errors.
func Compile(file *syntax.File, builtin func(name string) Builtin) *bc.Code {
	c := &compiler{
		code:      &bc.Code{},
		builtin:   builtin,
		globals:   map[string]*global{},
		constants: map[int64]bc.Reg{},
		free:      bc.FirstFree,
	}
	functions := c.declare(file)
	globals := assignedNames(file.Body)
	for _, name := range globals {
		c.globals[name] = &global{reg: c.allocate(1), firstAssigned: never}
	}
	c.reserve(file.Body, functions)
	c.topLevel(file.Body, globals)
	spreadCallTimes(functions)
	largestSave := int32(0)
	for _, f := range functions {
		largestSave = max(largestSave, c.function(f))
	}
	c.link()

	// A frame is its variables, at most one register for each nested loop, and padding.
	const mostSaved = (bc.MaxCallVariables + 4096 + (bc.MaxCalls+1)*104) * bc.WordSize
	c.code.StackBase = c.free
	c.code.StackEnd = c.free + min((bc.MaxCalls+1)*largestSave, mostSaved)
	return c.code
}

func (c *compiler) topLevel(body []syntax.Stmt, globals []string) {
	top := bc.Function{Line: 1}
	for _, name := range globals {
		top.Variables = append(top.Variables, bc.Variable{Name: name, Global: c.globals[name].reg})
	}
	c.scope = newScope(nil)
	c.block(body)
	c.forget(0)
	c.origin = bc.Origin{Line: c.origin.Line}
	c.emit(bc.Instr{Op: bc.Halt})
	c.finish(top)
}

// function compiles a definition, and returns how many bytes it saves around a recursive call.
func (c *compiler) function(f *function) (saved int32) {
	s := newScope(f)
	c.scope = s
	for _, param := range f.Params {
		c.learn(s.declare(param.Text, s.allocate(), 0))
	}
	entry := len(c.code.Instrs)
	c.block(f.Body)
	c.origin = bc.Origin{Line: int32(f.End.Line)}
	c.emit(bc.Instr{Op: bc.Return, A: c.constant(0)})

	if s.uncertainEnd > 0 {
		clearing := bc.Instr{Op: bc.Clear, A: s.uncertain, B: s.uncertainEnd - s.uncertain}
		c.code.Instrs = slices.Insert(c.code.Instrs, entry, clearing)
		c.code.Origins = slices.Insert(c.code.Origins, entry, bc.Origin{Line: int32(f.Line)})
	}
	for i := entry; i < len(c.code.Instrs); i++ {
		if instr := &c.code.Instrs[i]; instr.Op == bc.Save || instr.Op == bc.Restore {
			saved = max(1, (s.used+bc.SaveUnit-1)/bc.SaveUnit) * bc.SaveUnit
			instr.B = saved
		}
	}
	c.finish(bc.Function{
		Name: f.Name.Text, Line: f.Line, Entry: entry,
		Frame: f.frame, FrameSize: s.used, Params: len(f.Params), Variables: s.listed,
	})
	return saved
}

// finish turns each instruction's own cost into the cost from there to the function's end.
func (c *compiler) finish(f bc.Function) {
	f.End = len(c.code.Instrs)
	ahead := int32(0)
	for i := f.End - 1; i >= f.Entry; i-- {
		if instr := &c.code.Instrs[i]; instr.Op == bc.Return {
			instr.D = -ahead
		}
		ahead += c.code.Origins[i].Ahead
		c.code.Origins[i].Ahead = ahead
	}
	c.code.Margin = max(c.code.Margin, int(ahead))
	c.code.Functions = append(c.code.Functions, f)
}

// link points calls at their functions, and works out what each jump does to the slack.
func (c *compiler) link() {
	origins := c.code.Origins
	for i := range c.code.Instrs {
		instr := &c.code.Instrs[i]
		if instr.Op == bc.Call {
			instr.A = int32(i+1) * bc.InstrSize
			instr.B = origins[i+1].Ahead
			instr.C = int32(c.code.Functions[instr.C].Entry-i) * bc.InstrSize
		}
		if instr.Op == bc.Call || instr.Op.Jumps() {
			instr.D = origins[instr.Target(i)].Ahead - origins[i+1].Ahead
		}
	}
}

// begin starts a statement.
func (c *compiler) begin(place syntax.Place) {
	c.origin = bc.Origin{Line: int32(place.Line), Starts: true}
	c.tempsUsed = 0
	c.scope.now++
}

func (c *compiler) emit(instr bc.Instr) (index int) {
	if n := len(c.code.Instrs); n == cap(c.code.Instrs) {
		c.code.Instrs, c.code.Origins = slices.Grow(c.code.Instrs, n/4), slices.Grow(c.code.Origins, n/4)
	}
	syntax.Breathe(len(c.code.Instrs))
	c.code.Instrs = append(c.code.Instrs, instr)
	c.code.Origins = append(c.code.Origins, c.origin)
	c.origin.Starts = false
	return len(c.code.Instrs) - 1
}

// charge lays a cost on the last instruction.
func (c *compiler) charge(ticks int) { c.code.Origins[len(c.code.Origins)-1].Ahead += int32(ticks) }

func (c *compiler) aim(jump, target int) { c.code.Instrs[jump].C = int32(target-jump) * bc.InstrSize }

func (c *compiler) aimHere(jump int) { c.aim(jump, len(c.code.Instrs)) }

func (c *compiler) allocate(words int) bc.Reg {
	c.free += int32(words) * bc.WordSize
	return c.free - int32(words)*bc.WordSize
}

func (c *compiler) constant(value int64) bc.Reg {
	reg, ok := c.constants[value]
	if !ok {
		reg = c.allocate(1)
		c.constants[value] = reg
		c.code.Constants = append(c.code.Constants, bc.Constant{Reg: reg, Value: value})
	}
	return reg
}

// temp gives a register that lasts to the end of the statement, but not across a call.
func (c *compiler) temp() bc.Reg {
	if c.tempsUsed == len(c.temps) {
		c.temps = append(c.temps, c.allocate(1))
	}
	c.tempsUsed++
	return c.temps[c.tempsUsed-1]
}
