package quickjs

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/hexarena/hexarena/build/wasmcode"
	"github.com/hexarena/hexarena/engine/ludo/wall/abi"
)

// The globals. Only the stack pointer is QuickJS's own.
const (
	globalStack = iota
	globalFuel
	globalDepth
	globalOutOfMemory
	globalScratch
	globals
)

const (
	hostFunction = 0
	stackTop     = stackBottom + abi.StackSize
	// startFuel pays for the start function, which runs when the module is instantiated.
	startFuel = 1 << 20
)

// replaceImports turns Emscripten's imports into functions of the module, which leaves it
// no clock, no environment and no way to more memory: only the one call to the host.
func (m *module) replaceImports() {
	bodies := map[int]code{
		importEnvironSizes: code{}.constant(1), // an error, so the environment stays empty
		importResizeHeap:   code{}.constant(1).set(globalOutOfMemory).op(wasmcode.Unreachable),
		importDateNow:      code{wasmcode.F64Const}.op(make([]byte, 8)...),
		importCallFunction: code{}.charge(hostCallFuel).call(hostFunction).constant(0),
		importFreeHostRef:  {},
	}
	for index := hostFunction + 1; index < firstDefined; index++ {
		body, replaced := bodies[index]
		if !replaced {
			body = code{wasmcode.Unreachable}
		}
		m.functions[index].declared, m.functions[index].body = code{0}, body.op(wasmcode.End)
	}
	const isFunction, isMemory, hasMaximum = 0, 2, 1
	m.sections[sectionImport] = code{2}.
		name(abi.HostModule).name(abi.HostCall).op(isFunction).number(m.addSignature(0, 0)).
		name(abi.MemoryModule).name(abi.HostMemory).op(isMemory, hasMaximum).number(abi.MemoryPages).number(abi.MemoryPages)
}

// shrinkStack gives most of the stack's 5 MB to the heap, by moving where sbrk starts.
func (m *module) shrinkStack() {
	address := func(n uint32) []byte { return binary.LittleEndian.AppendUint32(nil, n)[:3] }
	m.each(sectionData, func(r *wasmcode.Reader) {
		r.Byte()
		start := r.Instruction().Operand
		r.Instruction()
		data := r.Sized()
		if at := heapEndField - start; at >= 0 && at < len(data) && bytes.HasPrefix(data[at:], address(stockHeap)) {
			copy(data[at:], address(stackTop))
		}
	})
}

// addControls declares the globals, and exports the functions that package abi describes.
func (m *module) addControls() {
	const mutable = 1
	section := code{globals}
	for _, value := range [globals]int{globalStack: stackTop, globalFuel: startFuel, globalDepth: depthLimit} {
		section = section.op(wasmcode.TypeI32, mutable).constant(value).op(wasmcode.End)
	}
	m.sections[sectionGlobal] = section

	call := m.exports[slices.IndexFunc(m.exports, func(e export) bool { return e.name == "QTS_Call" })].function
	refuel := m.addExport(abi.Refuel, 1, 0, code{}.
		local(0).set(globalFuel).constant(depthLimit).set(globalDepth).constant(0).set(globalOutOfMemory))
	m.addExport(abi.Run, 5, 1, code{}.local(0).call(refuel).
		local(1).local(2).local(2).local(3).local(4).call(call).op(wasmcode.Drop).get(globalFuel))
	m.addExport(abi.Unwind, 0, 0, code{}.constant(stackTop).set(globalStack))
	m.addExport(abi.Cause, 0, 1, code{}.
		below(globalFuel, 0).constant(abi.OutOfFuel).op(wasmcode.I32Mul).
		get(globalOutOfMemory).constant(abi.OutOfMemory).op(wasmcode.I32Mul, wasmcode.I32Or).
		tooDeep().constant(abi.OutOfDepth).op(wasmcode.I32Mul, wasmcode.I32Or))
	m.addExport(abi.Fuel, 0, 1, code{}.get(globalFuel))
	m.addExport(abi.HeapEnd, 0, 1, code{}.constant(heapEndField).op(wasmcode.I32Load, 2, 0))
}

func (m *module) addExport(name string, params, results int, body code) int {
	index := len(m.functions)
	m.functions = append(m.functions, function{
		signature: m.addSignature(params, results), declared: code{0}, body: body.op(wasmcode.End),
	})
	m.exports = append(m.exports, export{name, index})
	return index
}

// addSignature adds a signature made of i32 alone.
func (m *module) addSignature(params, results int) int {
	i32s := func(n int) []byte { return bytes.Repeat([]byte{wasmcode.TypeI32}, n) }
	m.signatures = append(m.signatures, signature{i32s(params), i32s(results)})
	return len(m.signatures) - 1
}
