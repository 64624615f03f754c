// Package jit translates bytecode into a WASM module that works on the VM's own memory.
//
// It covers the plain case of each instruction and nothing more. Every store goes to memory at once, so
// on anything else (an error, a built-in, a full heap, spent slack) it just says where it stopped, and
// the interpreter goes on from there.
package jit

import (
	bc "github.com/hexarena/hexarena/interp/bytecode"
)

// Browsers take long over huge functions, and a bot's time is seldom spent in one.
const (
	maxFunction = 6000
	maxProgram  = 40_000
)

// The module unwinds before its calls take about this many words of the host's stack, at a word for
// each local and some more for each call.
const (
	stackWords = 24_000
	callWords  = 8
)

// stopped is the result of a WASM function that has left Position and Slack for the VM.
const stopped = -1 << 62

// Module is translated code. It imports env.memory and exports enter, which takes the address of the VM's memory.
type Module struct {
	Binary []byte
	// Entries lists the instructions at which the module can take over, in order.
	Entries []int

	mostLocals int
	code       *bc.Code
	constants  map[bc.Reg]int64
	numbers    []int32 // for each instruction, its place in Entries from 1, or 0
	indexes    []int   // for each function, its WASM index, or 0 if it is not translated
}

// Translate makes the module for a program.
func Translate(code *bc.Code) *Module {
	m := &Module{code: code, constants: map[bc.Reg]int64{}, indexes: make([]int, len(code.Functions))}
	for _, constant := range code.Constants {
		m.constants[constant.Reg] = constant.Value
	}
	count, size := 1, 0
	for i, f := range code.Functions {
		if f.End-f.Entry <= min(maxFunction, maxProgram-size) {
			m.indexes[i], count, size = count, count+1, size+f.End-f.Entry
		}
	}
	m.findEntries()

	var types, bodies assembler
	types.unsigned(count).op(0)
	bodies.unsigned(count).sized(m.enterBody(count))
	for i := range code.Functions {
		if m.indexes[i] > 0 {
			types.op(1)
			bodies.sized(m.functionBody(&code.Functions[i]))
		}
	}
	var out assembler
	out.op(0, 'a', 's', 'm', 1, 0, 0, 0)
	out.op(1).sized([]byte{2, 0x60, 1, typeI32, 0, 0x60, 4, typeI32, typeI32, typeI64, typeI32, 1, typeI64})
	out.op(2).sized([]byte("\x01\x03env\x06memory\x02\x00\x00"))
	out.op(3).sized(types.bytes)
	out.op(7).sized([]byte("\x01\x05enter\x00\x00"))
	out.op(10).sized(bodies.bytes)
	m.Binary = out.bytes
	return m
}

// findEntries picks the starts of functions and loops, and the places that follow a likely stop.
func (m *Module) findEntries() {
	code := m.code
	m.numbers = make([]int32, len(code.Instrs)+1)
	stops := make([]bool, len(code.Functions))
	for pc, instr := range code.Instrs {
		if instr.Op == bc.Builtin {
			stops[code.FunctionAt(pc)] = true
		}
	}
	for i, f := range code.Functions {
		if m.indexes[i] == 0 {
			continue
		}
		m.numbers[f.Entry] = 1
		for pc := f.Entry; pc < f.End; pc++ {
			switch instr := code.Instrs[pc]; {
			case instr.Op.Jumps() && instr.C <= 0:
				m.numbers[instr.Target(pc)] = 1
			case instr.Op == bc.Builtin || instr.Op == bc.Pay || instr.Op == bc.Call && stops[code.FunctionAt(instr.Target(pc))]:
				m.numbers[pc+1] = 1
			}
		}
	}
	for pc, wanted := range m.numbers {
		if wanted > 0 {
			m.Entries = append(m.Entries, pc)
			m.numbers[pc] = int32(len(m.Entries))
		}
	}
}

// enterBody calls the function that holds the entry whose number is in Position.
func (m *Module) enterBody(count int) []byte {
	const entry, result = 1, 2
	var a assembler
	a.op(2, 1, typeI32, 1, typeI64)
	a.begin(opBlock, typeNone, 0)
	for index := count - 1; index > 0; index-- {
		a.begin(opBlock, typeNone, label(index))
	}
	targets := []label{0}
	for _, pc := range m.Entries {
		targets = append(targets, label(m.indexes[m.code.FunctionAt(pc)]))
	}
	a.get(localRegs).access(i32Load, bc.Position).tee(entry).table(targets)
	for index := 1; index < count; index++ {
		a.end().get(localRegs).get(localRegs).access(i32Load, bc.HeapAddress).get(localRegs).access(opLoad, bc.Slack).get(entry)
		a.op(opCall).unsigned(index).set(result).op(opBr).to(0)
	}
	a.end().get(result).i64(stopped).op(opNe).begin(opIf, typeNone, unnamed)
	a.get(localRegs).get(result).access(opStore, bc.Slack)
	a.get(localRegs).i64(-1).access(opStore, bc.Position)
	return a.end().op(opEnd).bytes
}

// Prepare readies memory for a call of enter that starts at one of the Entries.
func (m *Module) Prepare(memory []int64, heapAddress uintptr, pc, slack int) {
	memory[bc.HeapAddress/bc.WordSize] = int64(heapAddress)
	memory[bc.Position/bc.WordSize], memory[bc.Slack/bc.WordSize] = int64(m.numbers[pc]), int64(slack)
	nesting := int64(stackWords / (m.mostLocals + callWords))
	memory[bc.CallCeiling/bc.WordSize] = min(memory[bc.CallTop/bc.WordSize]+nesting*bc.WordSize, bc.MaxCalls*bc.WordSize)
}

// Stop returns where that call stopped, and the slack that was left.
func (m *Module) Stop(memory []int64) (pc, slack int) {
	pc, slack = int(memory[bc.Position/bc.WordSize]), int(memory[bc.Slack/bc.WordSize])
	if pc < 0 { // the function that was entered has returned
		pc = int(memory[(int64(bc.Returns)+memory[bc.CallTop/bc.WordSize])/bc.WordSize] / bc.InstrSize)
		slack -= int(m.code.Instrs[pc-1].B)
	}
	return pc, slack
}
