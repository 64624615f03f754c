package jit

import (
	bc "github.com/hexarena/hexarena/interp/bytecode"
)

// value is what a register holds, for as long as the code runs straight on: a constant or a WASM local,
// with what has been proved of it.
type value struct {
	local         int // 0 for a constant
	constant      int64
	number, array bool
}

// maxValues bounds a function's locals, and so its frame on the host's stack.
const maxValues = 24

func (f *function) forget() {
	clear(f.known)
	f.nextLocal = firstValue
}

// take makes a value of the top of the stack.
func (f *function) take(number bool) *value {
	v := &value{local: f.nextLocal, number: number}
	f.nextLocal++
	f.maxLocal = max(f.maxLocal, f.nextLocal)
	f.set(v.local)
	return v
}

func (f *function) read(reg bc.Reg) *value {
	if constant, ok := f.constants[reg]; ok {
		return &value{constant: constant, number: constant <= bc.MaxInt}
	}
	if f.known[reg] == nil {
		f.get(localRegs).access(opLoad, reg)
		f.known[reg] = f.take(false)
	}
	return f.known[reg]
}

func (f *function) push(values ...*value) *assembler {
	for _, v := range values {
		if v.local == 0 {
			f.i64(v.constant)
		} else {
			f.get(v.local)
		}
	}
	return &f.assembler
}

func (f *function) assign(reg bc.Reg, v *value) {
	f.get(localRegs)
	f.push(v).access(opStore, reg)
	f.known[reg] = v
}

// needNumbers stops unless both values are numbers.
func (f *function) needNumbers(x, y *value) {
	switch {
	case x.number && y.number:
	case x.number || x == y:
		f.stopWhen(y, opGt, bc.MaxInt)
	case y.number:
		f.stopWhen(x, opGt, bc.MaxInt)
	default:
		f.stopIf(func() { f.push(x, y).op(opAdd).i64(bc.NumberBound).op(opGe) })
	}
	x.number, y.number = true, true
}

// needWithin stops unless a value lies from -bound to bound, which also proves it a number.
func (f *function) needWithin(v *value, bound int64) {
	f.stopIf(func() { f.push(v).i64(bound).op(opAdd).i64(2 * bound).op(opAbove) })
	v.number = true
}

// stopWhen stops if a comparison of a value with a constant holds.
func (f *function) stopWhen(v *value, comparison byte, constant int64) {
	f.stopIf(func() { f.push(v).i64(constant).op(comparison) })
}
