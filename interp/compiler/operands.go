package compiler

import (
	bc "github.com/hexarena/hexarena/interp/bytecode"
	"github.com/hexarena/hexarena/interp/syntax"
)

// read returns a register that holds an operand's value.
func (c *compiler) read(operand *syntax.Operand) bc.Reg {
	switch operand.Kind {
	case syntax.Number:
		return c.constant(operand.Value)
	case syntax.Variable:
		return c.load(operand.Name.Text)
	case syntax.Text:
		c.code.Texts = append(c.code.Texts, operand.Name.Text)
		return c.constant(bc.TextTag + int64(len(c.code.Texts)-1))
	}
	get := c.fetch(operand)
	get.A = c.temp()
	c.emit(get)
	return get.A
}

func (c *compiler) readAll(operands []syntax.Operand) []bc.Reg {
	regs := make([]bc.Reg, len(operands))
	for i := range operands {
		regs[i] = c.read(&operands[i])
	}
	return regs
}

// fetch returns the instruction that copies an operand, without its destination.
func (c *compiler) fetch(operand *syntax.Operand) bc.Instr {
	if operand.Kind == syntax.Element {
		return bc.Instr{Op: bc.Get, B: c.load(operand.Name.Text), C: c.read(operand.Index)}
	}
	return bc.Instr{Op: bc.Move, B: c.read(operand)}
}

// direct returns a target's register, if an instruction can write straight to it.
func (c *compiler) direct(target *syntax.Operand) (bc.Reg, bool) {
	if target.Kind == syntax.Element {
		return 0, false
	}
	v := c.resolve(target.Name.Text)
	return v.reg, v.either == 0
}

// store emits an instruction that lacks its destination, so that its value reaches a target.
func (c *compiler) store(target *syntax.Operand, instr bc.Instr) {
	reg, direct := c.direct(target)
	switch {
	case direct:
		instr.A = reg
		c.emit(instr)
	case instr.Op == bc.Move:
		instr.A = instr.B
	default:
		instr.A = c.temp()
		c.emit(instr)
	}
	if target.Kind == syntax.Element {
		c.emit(bc.Instr{Op: bc.Set, A: instr.A, B: c.load(target.Name.Text), C: c.read(target.Index)})
		return
	}
	v := c.resolve(target.Name.Text)
	if !direct {
		c.emit(bc.Instr{Op: bc.StoreEither, A: instr.A, B: v.either, C: v.reg})
	}
	c.assigned(v)
}

var binaryOps = [...]bc.Op{
	syntax.Add: bc.Add, syntax.Subtract: bc.Subtract, syntax.Multiply: bc.Multiply,
	syntax.Divide: bc.Divide, syntax.Remainder: bc.Remainder,
	syntax.And: bc.And, syntax.Or: bc.Or, syntax.Xor: bc.Xor,
	syntax.Equal: bc.Equal, syntax.NotEqual: bc.NotEqual,
	syntax.Less: bc.Less, syntax.LessEqual: bc.LessEqual, syntax.Greater: bc.Less, syntax.GreaterEqual: bc.LessEqual,
}

// evaluate returns the instruction that computes an expression, without its destination.
func (c *compiler) evaluate(expr *syntax.Expr) bc.Instr {
	c.origin.Operator = expr.Op
	if expr.Op == syntax.Plain {
		return c.fetch(&expr.Left)
	}
	left := c.read(&expr.Left)
	switch expr.Op {
	case syntax.Negate:
		return bc.Instr{Op: bc.Subtract, B: c.constant(0), C: left}
	case syntax.Complement:
		return bc.Instr{Op: bc.Subtract, B: c.constant(-1), C: left}
	case syntax.Absolute:
		return bc.Instr{Op: bc.Abs, B: left, D: -1}
	case syntax.Not:
		return bc.Instr{Op: bc.Not, B: left}
	case syntax.Greater, syntax.GreaterEqual:
		return bc.Instr{Op: binaryOps[expr.Op], B: c.read(expr.Right), C: left}
	}
	return bc.Instr{Op: binaryOps[expr.Op], B: left, C: c.read(expr.Right)}
}

// test emits one check of a condition: a jump, not yet aimed, that is taken when its truth is `when`.
func (c *compiler) test(place syntax.Place, condition *syntax.Expr, when bool) (jump int) {
	c.begin(place)
	ifTrue, ifFalse := c.branches(condition)
	if !when {
		ifTrue = ifFalse
	}
	jump = c.emit(ifTrue)
	c.charge(1)
	return jump
}

func (c *compiler) branches(condition *syntax.Expr) (ifTrue, ifFalse bc.Instr) {
	if alwaysHolds(condition) {
		return bc.Instr{Op: bc.Jump}, bc.Instr{Op: bc.Nop}
	}
	value := c.evaluate(condition)
	jump := func(op bc.Op, a, b bc.Reg) bc.Instr { return bc.Instr{Op: op, A: a, B: b} }
	left, right := value.B, value.C
	switch value.Op {
	case bc.Equal:
		return jump(bc.JumpEqual, left, right), jump(bc.JumpNotEqual, left, right)
	case bc.NotEqual:
		return jump(bc.JumpNotEqual, left, right), jump(bc.JumpEqual, left, right)
	case bc.Less:
		return jump(bc.JumpLess, left, right), jump(bc.JumpLessEqual, right, left)
	case bc.LessEqual:
		return jump(bc.JumpLessEqual, left, right), jump(bc.JumpLess, right, left)
	case bc.Not:
		return jump(bc.JumpZero, left, left), jump(bc.JumpNotZero, left, left)
	case bc.Move:
	default:
		value.A = c.temp()
		c.emit(value)
		left = value.A
	}
	return jump(bc.JumpNotZero, left, left), jump(bc.JumpZero, left, left)
}

// alwaysHolds knows the two ways in which people write an endless loop: `1` and `1 == 1`.
func alwaysHolds(e *syntax.Expr) bool {
	return e.Left.Kind == syntax.Number && (e.Op == syntax.Plain && e.Left.Value != 0 ||
		e.Op == syntax.Equal && e.Right.Kind == syntax.Number && e.Left.Value == e.Right.Value)
}
