package interp

import (
	"errors"
	"fmt"
	"slices"

	bc "github.com/hexarena/hexarena/interp/bytecode"
	"github.com/hexarena/hexarena/interp/syntax"
)

// Condition is an expression that a debugger tests on one function's variables, without touching them.
type Condition struct {
	operands []watched
	scratch  VM // applies the operator, so that it means just what it means in a program
	start    int
}

// watched is a number, a variable or an element.
type watched struct {
	number   int64
	variable bc.Variable
	index    *watched
}

// Condition compiles an expression for the function that holds an instruction.
func (p *Program) Condition(source string, pc int) (*Condition, error) {
	expr, diagnostics := syntax.ParseExpr(source)
	if len(diagnostics) > 0 {
		return nil, errors.New(diagnostics[0].Message)
	}
	c := &Condition{}
	operation, operands := expr.Op.String()+"x", []*syntax.Operand{&expr.Left}
	if expr.Op.Binary() {
		operation, operands = "x "+expr.Op.String()+" y", append(operands, expr.Right)
	}
	visible := slices.Concat(p.code.Functions[p.code.FunctionAt(pc)].Variables, p.code.Functions[0].Variables)
	for _, operand := range operands {
		w, err := watch(operand, visible)
		if err != nil {
			return nil, err
		}
		c.operands = append(c.operands, *w)
	}
	program, _ := Compile("x = 0\ny = 0\nif ("+operation+") then\nwait(1)\nend if", Core())
	c.scratch.Start(program, 0, nil)
	c.scratch.Step()
	c.scratch.Step()
	c.start = c.scratch.pc
	return c, nil
}

func watch(operand *syntax.Operand, visible []bc.Variable) (w *watched, err error) {
	if operand.Kind == syntax.Number {
		return &watched{number: operand.Value}, nil
	}
	i := slices.IndexFunc(visible, func(v bc.Variable) bool { return v.Name == operand.Name.Text })
	if i < 0 {
		return nil, fmt.Errorf("there is no variable %s on that line", syntax.Code(operand.Name.Text))
	}
	w = &watched{variable: visible[i]}
	if operand.Kind == syntax.Element {
		w.index, err = watch(operand.Index, visible)
	}
	return w, err
}

// Holds is false where a program would have had a run-time error.
func (c *Condition) Holds(vm *VM) bool {
	scratch := &c.scratch
	code := scratch.program.code
	scratch.pc = c.start
	for i := range c.operands {
		value := c.operands[i].value(vm)
		if value == bc.Unset {
			return false
		}
		*scratch.reg(code.Functions[0].Variables[i].Global) = value
	}
	// The loop stalls on the `wait` only if the condition holds.
	scratch.loop(code.Instrs, 1)
	return code.Instrs[scratch.pc].Op == bc.Builtin
}

func (w *watched) value(vm *VM) int64 {
	if w.variable.Name == "" {
		return w.number
	}
	value := int64(bc.Unset)
	for _, reg := range [...]bc.Reg{w.variable.Global, w.variable.Local} {
		if reg != 0 && value == bc.Unset {
			value = *vm.reg(reg)
		}
	}
	if w.index == nil {
		return value
	}
	if i := w.index.value(vm); IsArray(value) && uint64(i) < uint64(len(vm.Elements(value))) {
		return vm.Elements(value)[i]
	}
	return bc.Unset
}
