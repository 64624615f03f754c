package jit

import (
	bc "github.com/hexarena/hexarena/interp/bytecode"
)

var operators = [bc.OpCount]byte{
	bc.Add: opAdd, bc.Subtract: opSub, bc.Divide: opDiv, bc.Remainder: opRem, bc.And: opAnd, bc.Or: opOr, bc.Xor: opXor,
	bc.Equal: opEq, bc.NotEqual: opNe, bc.Less: opLt, bc.LessEqual: opLe, bc.Min: opLt, bc.Max: opGt,
	bc.JumpEqual: opEq, bc.JumpNotEqual: opNe, bc.JumpLess: opLt, bc.JumpLessEqual: opLe, bc.JumpZero: opEq, bc.JumpNotZero: opNe,
}

func (f *function) instruction(instr bc.Instr) {
	if f.nextLocal > firstValue+maxValues {
		f.forget()
	}
	switch op := instr.Op; {
	case op == bc.Nop:
	case op == bc.Move:
		f.assign(instr.A, f.read(instr.B))
	case bc.Add <= op && op <= bc.Not || op == bc.Abs || op == bc.Min || op == bc.Max:
		f.assign(instr.A, f.compute(instr))
	case bc.Square <= op && op <= bc.Random:
		f.assign(instr.A, f.mathematics(instr))
	case op == bc.Get || op == bc.Set:
		f.element(instr)
	case op == bc.Length || op == bc.Push || op == bc.Pop:
		f.resize(instr)
	case op == bc.Fill:
		f.fill(instr)
	case op == bc.Literal:
		f.literal(instr)
	case op.Jumps():
		f.branch(instr)
	case op == bc.Call:
		f.call(instr)
	case op == bc.Return:
		f.leave(instr)
	case op == bc.Save || op == bc.Restore:
		f.moveFrame(instr)
	default:
		f.bookkeep(instr)
	}
}

func (f *function) compute(instr bc.Instr) *value {
	x, operator := f.read(instr.B), operators[instr.Op]
	y := x
	if instr.Op != bc.Not && instr.Op != bc.Abs {
		y = f.read(instr.C)
	}
	switch instr.Op {
	case bc.Add, bc.Subtract:
		return f.sum(x, y, operator)
	case bc.Multiply:
		return f.product(x, y)
	case bc.Equal, bc.NotEqual:
		f.push(x, y).op(operator, opExtend)
		return f.take(true)
	}
	f.needNumbers(x, y)
	switch instr.Op {
	case bc.Less, bc.LessEqual:
		f.push(x, y).op(operator, opExtend)
	case bc.Not:
		f.push(x).op(opEqz, opExtend)
	case bc.Abs:
		f.pushAbs(x)
	case bc.Min, bc.Max:
		f.push(x, y, x, y).op(operator, opSelect)
	case bc.Divide, bc.Remainder:
		if y.constant == 0 {
			f.stopWhen(y, opEq, 0)
		}
		f.push(x, y).op(operator)
	default:
		f.push(x, y).op(operator)
		bits := f.take(true)
		if instr.Op == bc.Xor || instr.Op == bc.And && x.constant <= 0 && y.constant <= 0 {
			f.stopWhen(bits, opLt, -bc.MaxInt)
		}
		return bits
	}
	return f.take(true)
}

func (f *function) sum(x, y *value, operator byte) *value {
	if operator == opSub {
		f.needNumbers(y, y)
	}
	f.push(x, y).op(operator)
	sum := f.take(true)
	rises := y.local == 0 && (y.constant >= 0) == (operator == opAdd)
	switch {
	case rises:
		f.stopWhen(sum, opGt, bc.MaxInt)
	case y.local == 0 && x.number:
		f.stopWhen(sum, opLt, -bc.MaxInt)
	default:
		f.needWithin(sum, bc.MaxInt)
	}
	x.number, y.number = true, true
	return sum
}

func (f *function) product(x, y *value) *value {
	if x.local == 0 {
		x, y = y, x
	}
	if y.local == 0 {
		f.needWithin(x, bc.MaxInt/max(y.constant, -y.constant, 1))
	} else {
		f.needNumbers(x, y)
		f.stopIf(func() {
			f.push(x).op(f64Convert)
			f.push(y).op(f64Convert, f64Mul, f64Abs).i64(bc.MaxInt).op(f64Convert, f64Gt)
		})
	}
	f.push(x, y).op(opMul)
	return f.take(true)
}

func (f *function) branch(instr bc.Instr) {
	if instr.Op == bc.Jump {
		f.jump(instr)
		return
	}
	x, y, operator := f.read(instr.A), f.read(instr.B), operators[instr.Op]
	switch instr.Op {
	case bc.JumpLess, bc.JumpLessEqual:
		f.needNumbers(x, y)
	case bc.JumpZero, bc.JumpNotZero:
		y = &value{number: true}
		f.needNumbers(x, y)
	case bc.Loop:
		x, operator = f.sum(x, &value{constant: 1}, opAdd), opLe
		f.assign(instr.A, x)
	}
	f.push(x, y).op(operator)
	f.jumpIf(instr)
}

// bookkeep translates the instructions that guard calls and names, and stops at all others.
func (f *function) bookkeep(instr bc.Instr) {
	unset := &value{constant: bc.Unset}
	switch {
	case instr.Op == bc.Need:
		f.stopWhen(f.read(bc.ResultCount), opLt, int64(instr.B))
	case instr.Op == bc.Clear && instr.B <= maxUnrolled:
		for reg := instr.A; reg < instr.A+instr.B; reg += bc.WordSize {
			f.assign(reg, unset)
		}
		f.forget()
	case instr.Op == bc.Reserve:
		f.push(f.read(bc.CallVariables)).i64(int64(instr.B)).op(opAdd)
		total := f.take(true)
		f.stopWhen(total, opGt, bc.MaxCallVariables)
		f.assign(bc.CallVariables, total)
	case instr.Op == bc.CheckSet:
		f.stopWhen(f.read(instr.A), opEq, bc.Unset)
	case instr.Op == bc.LoadEither:
		global, local := f.read(instr.B), f.read(instr.C)
		f.push(local, global, global, unset).op(opEq, opSelect)
		either := f.take(false)
		f.stopWhen(either, opEq, bc.Unset)
		f.assign(instr.A, either)
	case instr.Op == bc.StoreEither:
		stored, global := f.read(instr.A), f.read(instr.B)
		f.i32(instr.C).i32(instr.B)
		f.push(global, unset).op(opEq, opSelect).get(localRegs).op(i32Add)
		f.push(stored).access(opStore, 0)
		delete(f.known, instr.B)
		delete(f.known, instr.C)
	default:
		f.stop()
	}
}
