package jit

import (
	bc "github.com/hexarena/hexarena/interp/bytecode"
)

// mathematics translates the built-ins that are too quick to be worth a trip to the interpreter.
func (f *function) mathematics(instr bc.Instr) *value {
	x, y := f.read(instr.B), f.read(instr.C)
	switch instr.Op {
	case bc.Square:
		f.needWithin(x, bc.MaxRoot)
		f.push(x, x).op(opMul)
	case bc.Sqrt:
		f.stopWhen(x, opAbove, bc.MaxInt)
		f.push(x).op(f64Convert, f64Sqrt, opTruncate)
		root := f.take(true)
		f.push(root, root, root).op(opMul)
		f.push(x).op(opGt, opExtend, opSub)
	case bc.Power:
		f.stopWhen(x, opNe, 2)
		f.stopWhen(y, opAbove, bc.MaxPower)
		f.i64(1)
		f.push(y).op(opShl)
	case bc.Gcd:
		f.needNumbers(x, y)
		f.push(x, y)
		b, a := f.take(true), f.take(true)
		f.begin(opLoop, typeNone, again).get(b.local).i64(0).op(opNe).begin(opIf, typeNone, unnamed)
		f.push(b, a, b).op(opRem).set(b.local).set(a.local).op(opBr).to(again).end().end()
		f.pushAbs(a)
	case bc.Random:
		f.needNumbers(x, y)
		f.stopIf(func() { f.push(x, y).op(opGt) })
		f.push(x, f.nextRandom(), y, x).op(opSub).i64(1).op(opAdd, opRemUnsigned, opAdd)
	}
	return f.take(true)
}

func (f *function) pushAbs(x *value) {
	f.push(x).i64(0)
	f.push(x).op(opSub)
	f.push(x).i64(0).op(opGt, opSelect)
}

func (f *function) nextRandom() *value {
	const wrap = 1 << 64
	f.push(f.read(bc.RandomState)).i64(bc.RandomStep - wrap).op(opAdd)
	z := f.take(false)
	f.assign(bc.RandomState, z)
	for _, round := range [][2]int64{{30, bc.RandomMix1 - wrap}, {27, bc.RandomMix2 - wrap}, {31, 1}} {
		f.push(z, z).i64(round[0]).op(opShrUnsigned, opXor).i64(round[1]).op(opMul)
		z = f.take(false)
	}
	return z
}
