package jit

import (
	"slices"

	bc "github.com/hexarena/hexarena/interp/bytecode"
)

// The parameters and locals of a translated function. It returns the slack, or `stopped`.
const (
	localRegs = iota
	localHeap
	localSlack
	localEntry // the entry to start at, until it is reached; 0 for the top
	localAddress
	localOther
	firstValue
)

// An instruction's index labels the block that ends just before it.
const (
	exit       label = -2 // takes the index at which to stop
	again      label = -3 // a loop within one instruction
	loopLabels label = 1 << 30
)

// function translates one function.
type function struct {
	assembler
	*Module
	pc        int
	loopEnds  map[int]int // from a loop's first instruction to the one after its last
	landings  map[int]bool
	known     map[bc.Reg]*value
	nextLocal int
	maxLocal  int
}

func (m *Module) functionBody(source *bc.Function) []byte {
	f := &function{Module: m, loopEnds: map[int]int{}, landings: map[int]bool{}, known: map[bc.Reg]*value{}, maxLocal: firstValue}
	for pc := source.Entry; pc < source.End; pc++ {
		if instr := m.code.Instrs[pc]; instr.Op.Jumps() && instr.C <= 0 {
			f.loopEnds[instr.Target(pc)] = pc + 1
		} else if instr.Op.Jumps() {
			f.landings[instr.Target(pc)] = true
		}
	}
	f.forget()
	f.begin(opBlock, typeI32, exit)
	f.region(source.Entry, source.End, false)
	f.i32(0).end().set(localAddress)
	f.get(localRegs).get(localAddress).op(opExtend).access(opStore, bc.Position)
	f.get(localRegs).get(localSlack).access(opStore, bc.Slack)
	f.i64(stopped).op(opEnd)

	m.mostLocals = max(m.mostLocals, f.maxLocal)
	var body assembler
	return body.op(2, 2, typeI32).unsigned(f.maxLocal - firstValue).op(typeI64).op(f.bytes...).bytes
}

// pieces visits a region's instructions, taking each loop within it as one piece.
func (f *function) pieces(from, to int, isLoop bool, visit func(start, end int, inner bool)) {
	for pc := from; pc < to; {
		end, inner := f.loopEnds[pc]
		if inner = inner && (!isLoop || pc != from); !inner {
			end = pc + 1
		}
		visit(pc, end, inner)
		pc = end
	}
}

// region translates a function's body or a loop's. WASM can only branch out of a block, so a block
// is opened here for each place that is jumped to or entered at.
func (f *function) region(from, to int, isLoop bool) {
	var labels, entries []label
	f.pieces(from, to, isLoop, func(start, end int, _ bool) {
		before := len(entries)
		for _, number := range f.numbers[start:end] {
			if number > 0 {
				entries = append(entries, label(start))
			}
		}
		if len(entries) > before || f.landings[start] {
			labels = append(labels, label(start))
		}
	})
	for _, name := range slices.Backward(labels) {
		f.begin(opBlock, typeNone, name)
	}
	// The first entry is the region's top, so one alone needs no dispatch.
	if len(entries) > 1 {
		f.get(localEntry).op(i32Eqz, opBrIf).to(entries[0])
		f.get(localEntry).i32(f.numbers[from]).op(i32Sub).table(entries)
	}
	f.pieces(from, to, isLoop, func(start, end int, inner bool) {
		if len(labels) > 0 && labels[0] == label(start) {
			labels = labels[1:]
			f.end()
			f.forget()
		}
		if inner {
			f.begin(opLoop, typeNone, loopLabels+label(start))
			f.region(start, end, true)
			f.end()
			return
		}
		if f.numbers[start] > 0 {
			f.i32(0).set(localEntry)
		}
		f.pc = start
		f.instruction(f.code.Instrs[start])
	})
}

// stopIf leaves the current instruction to the interpreter when a condition, which emit pushes, holds.
func (f *function) stopIf(emit func()) { f.stopAtIf(f.pc, emit) }

func (f *function) stopAtIf(pc int, emit func()) {
	f.i32(int32(pc))
	emit()
	f.op(opBrIf).to(exit).op(opDrop)
}

func (f *function) stop() { f.stopAt(f.pc) }

func (f *function) stopAt(pc int) { f.i32(int32(pc)).op(opBr).to(exit) }

func (f *function) spend(ticks int32) {
	if ticks != 0 {
		f.get(localSlack).i64(int64(ticks)).op(opSub).set(localSlack)
	}
}

func (f *function) slackSpent() { f.get(localSlack).i64(0).op(opLt) }

// jump takes an instruction's jump. One that goes forwards only gives slack back, so it needs no check.
func (f *function) jump(instr bc.Instr) {
	f.spend(instr.D)
	target := instr.Target(f.pc)
	if target > f.pc {
		f.op(opBr).to(label(target))
		return
	}
	f.get(localSlack).i64(0).op(opGe, opBrIf).to(loopLabels + label(target))
	f.stopAt(target)
}

// jumpIf takes the jump if the condition on the stack holds.
func (f *function) jumpIf(instr bc.Instr) {
	f.begin(opIf, typeNone, unnamed)
	f.jump(instr)
	f.end()
}

func (f *function) call(instr bc.Instr) {
	target := instr.Target(f.pc)
	index := f.indexes[f.code.FunctionAt(target)]
	if index == 0 {
		f.stop()
		return
	}
	f.stopIf(func() { f.control(bc.CallTop).tee(localAddress); f.control(bc.CallCeiling).op(i32Eq) })
	f.get(localRegs).get(localAddress).op(i32Add).i64(int64(instr.A)).access(opStore, bc.Returns)
	f.get(localRegs).get(localAddress).i32(bc.WordSize).op(i32Add).access(i32Store, bc.CallTop)
	f.spend(instr.D)
	f.stopAtIf(target, f.slackSpent)

	f.get(localRegs).get(localHeap).get(localSlack).i32(0).op(opCall).unsigned(index).set(localSlack)
	f.spend(instr.B)
	f.slackSpent()
	f.begin(opIf, typeNone, unnamed)
	f.stopAtIf(f.pc+1, func() { f.get(localSlack).i64(stopped).op(opGt) })
	f.i64(stopped).op(opReturn).end()
	f.forget()
}

func (f *function) leave(instr bc.Instr) {
	f.assign(bc.Results, f.read(instr.A))
	f.get(localRegs).i64(int64(instr.B)).access(opStore, bc.ResultCount)
	f.get(localRegs)
	f.control(bc.CallTop).i32(bc.WordSize).op(i32Sub).access(i32Store, bc.CallTop)
	f.spend(instr.D)
	f.get(localSlack).op(opReturn)
}

// control pushes the low half of a register that always fits it.
func (f *function) control(reg bc.Reg) *assembler { return f.get(localRegs).access(i32Load, reg) }

// maxUnrolled is the most bytes of registers that are copied or cleared one by one.
const maxUnrolled = 32 * bc.WordSize

// moveFrame is Save or Restore.
func (f *function) moveFrame(instr bc.Instr) {
	size, frame, stack := instr.B, instr.A, int32(0)
	f.get(localRegs)
	if instr.Op == bc.Save {
		f.control(bc.StackTop).tee(localAddress).i32(size).op(i32Add)
	} else {
		f.control(bc.StackTop).i32(size).op(i32Sub).tee(localAddress)
	}
	f.access(i32Store, bc.StackTop).get(localRegs).get(localAddress).op(i32Add).set(localAddress)
	to, from, toOffset, fromOffset := localAddress, localRegs, stack, frame
	if instr.Op == bc.Restore {
		to, from, toOffset, fromOffset = from, to, fromOffset, toOffset
		f.forget()
	}
	used := f.code.Functions[f.code.FunctionAt(f.pc)].FrameSize
	if size > maxUnrolled {
		f.get(to).i32(toOffset).op(i32Add).get(from).i32(fromOffset).op(i32Add).i32(size).copyMemory()
		return
	}
	if instr.Op == bc.Save {
		used = size // the collector reads the padding too, so nothing stale may stay there
	}
	for at := int32(0); at < used; at += bc.WordSize {
		f.get(to).get(from).access(opLoad, fromOffset+at).access(opStore, toOffset+at)
	}
}
