package jit

import (
	bc "github.com/hexarena/hexarena/interp/bytecode"
)

// Offsets into an array's header.
const (
	headerElements = 0
	headerLength   = 4
	headerCapacity = 8
)

// heapAddress turns the heap index on the stack into an address.
func (f *function) heapAddress() *assembler { return f.i32(3).op(i32Shl).get(localHeap).op(i32Add) }

// header stops unless a value is an array, and leaves its header's address in localAddress.
func (f *function) header(array *value) {
	if !array.array {
		f.stopWhen(array, opLt, bc.ArrayTag)
		array.array = true
	}
	f.push(array).op(i32Wrap)
	f.heapAddress().set(localAddress)
}

func (f *function) pushLength() *assembler { return f.get(localAddress).access(opLoad32, headerLength) }

// pushSlot pushes the address of an element of the array whose header is in localAddress.
func (f *function) pushSlot(index *value) *assembler {
	f.get(localAddress).access(i32Load, headerElements)
	f.push(index).op(i32Wrap, i32Add)
	return f.heapAddress()
}

func (f *function) element(instr bc.Instr) {
	index := f.read(instr.C)
	f.header(f.read(instr.B))
	f.stopIf(func() { f.push(index); f.pushLength().op(opAboveOrEq) })
	index.number = true
	if instr.Op == bc.Get {
		f.pushSlot(index).access(opLoad, 0)
		f.assign(instr.A, f.take(false))
		return
	}
	stored := f.read(instr.A)
	f.pushSlot(index)
	f.push(stored).access(opStore, 0)
}

// resize translates Length, Push and Pop.
func (f *function) resize(instr bc.Instr) {
	f.header(f.read(instr.B))
	f.pushLength()
	length := f.take(true)
	switch instr.Op {
	case bc.Length:
		f.assign(instr.A, length)
	case bc.Push:
		pushed := f.read(instr.C)
		f.push(length).get(localAddress).access(opLoad, headerCapacity).op(opEq).begin(opIf, typeNone, unnamed)
		f.grow(length)
		f.end()
		f.claim(&value{constant: 1})
		f.pushSlot(length)
		f.push(pushed).access(opStore, 0).get(localAddress)
		f.push(length).i64(1).op(opAdd).access(opStore32, headerLength)
	case bc.Pop:
		f.stopWhen(length, opEq, 0)
		f.push(length).i64(1).op(opSub)
		last := f.take(true)
		f.get(localAddress)
		f.push(last).access(opStore32, headerLength)
		f.pushSlot(last).access(opLoad, 0)
		f.assign(instr.A, f.take(false))
	}
}

// grow gives the full array whose header is in localAddress more room. No program can see that, so
// the instruction may still stop afterwards. It runs under a condition, so it learns nothing of registers.
func (f *function) grow(length *value) {
	f.push(length, length).op(opAdd).i64(bc.FirstCapacity)
	f.push(length).i64(bc.FirstCapacity/2).op(opGt, opSelect)
	capacity := f.take(true)
	f.stopWhen(length, opGt, bc.DoublesUpTo)
	f.get(localRegs).access(opLoad, bc.HeapTop)
	top := f.take(true)
	f.stopIf(func() { f.push(top, capacity).op(opAdd).get(localRegs).access(opLoad, bc.HeapEnd).op(opGt) })
	f.get(localRegs)
	f.push(top, capacity).op(opAdd).access(opStore, bc.HeapTop)
	delete(f.known, bc.HeapTop)

	f.push(top).op(i32Wrap)
	f.heapAddress()
	f.pushSlot(&value{})
	f.push(length).op(i32Wrap).i32(3).op(i32Shl).copyMemory().get(localAddress)
	f.push(top).access(opStore32, headerElements).get(localAddress)
	f.push(capacity).access(opStore, headerCapacity)
}

// claim counts new elements. Nothing may stop after it.
func (f *function) claim(count *value) {
	f.push(f.read(bc.ElementsLeft), count).op(opSub)
	left := f.take(true)
	f.stopWhen(left, opLt, 0)
	f.assign(bc.ElementsLeft, left)
}

// allocate makes an array, and leaves its header's address in localAddress.
func (f *function) allocate(length *value) *value {
	top, end := f.read(bc.HeapTop), f.read(bc.HeapEnd)
	f.push(top, length).op(opAdd).i64(bc.HeaderWords).op(opAdd)
	newTop := f.take(true)
	f.stopIf(func() { f.push(newTop, end).op(opGt) })
	f.claim(length)
	f.assign(bc.HeapTop, newTop)

	f.push(top).op(i32Wrap)
	f.heapAddress().tee(localAddress)
	f.push(top).i64(bc.HeaderWords).op(opAdd)
	f.push(length).i64(32).op(opShl, opOr).access(opStore, headerElements).get(localAddress)
	f.push(length).access(opStore, headerCapacity)
	f.push(top).i64(bc.ArrayTag).op(opAdd)
	array := f.take(false)
	array.array = true
	return array
}

const firstElement = bc.HeaderWords * bc.WordSize

func (f *function) literal(instr bc.Instr) {
	if instr.C*bc.WordSize > maxUnrolled {
		f.stop()
		return
	}
	array := f.allocate(&value{constant: int64(instr.C)})
	for i, reg := range f.code.Lists[instr.B:][:instr.C] {
		element := f.read(reg)
		f.get(localAddress)
		f.push(element).access(opStore, firstElement+int32(i)*bc.WordSize)
	}
	f.assign(instr.A, array)
}

func (f *function) fill(instr bc.Instr) {
	length, element := f.read(instr.B), f.read(instr.C)
	f.stopWhen(length, opAbove, bc.MaxArrayLength)
	f.push(length).i64(2).op(opShr)
	cost := f.take(true)
	f.stopIf(func() { f.push(cost).get(localSlack).op(opGt) })
	array := f.allocate(length)
	f.get(localSlack)
	f.push(cost).op(opSub).set(localSlack)

	f.push(length).op(i32Wrap).i32(3).op(i32Shl).get(localAddress).op(i32Add).set(localOther)
	f.begin(opLoop, typeNone, again).get(localAddress).get(localOther).op(i32Ne).begin(opIf, typeNone, unnamed)
	f.get(localAddress)
	f.push(element).access(opStore, firstElement)
	f.get(localAddress).i32(bc.WordSize).op(i32Add).set(localAddress).op(opBr).to(again).end().end()
	f.assign(instr.A, array)
}
