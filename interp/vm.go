package interp

import (
	"fmt"
	"math"
	"slices"
	"unsafe"

	bc "github.com/hexarena/hexarena/interp/bytecode"
)

//go:generate sh -c "go run ./loopgen > loop.go"

// Status is what a VM is doing.
type Status uint8

// A VM is Running until its program has Ended or Failed.
const (
	Running Status = iota
	Ended
	Failed
)

// VM is one run of a program. It is plain data: it uses no goroutine and no Go stack between calls.
type VM struct {
	Host   any // whatever the library's built-ins work on
	Output Output

	program     *Program
	memory      []int64
	heap, spare []int64
	survivors   int64      // heap words that the last collection kept
	stepping    []bc.Instr // the program with a Pause in place of every instruction

	pc        int
	tick      int
	tickLimit int
	owed      int // by a built-in whose results are still being stored
	freeCalls int
	lastLine  int
	yielded   bool
	status    Status
	failure   *Error
}

// Start readies the VM for a program's first statement. It reuses the memory of earlier runs.
func (vm *VM) Start(program *Program, rand Rand, host any) {
	if vm.program != program {
		vm.stepping = nil
	}
	code := program.code
	*vm = VM{
		Host: host, Output: Output{text: vm.Output.text[:0], stamps: vm.Output.stamps[:0]},
		program: program, heap: vm.heap, spare: vm.spare, stepping: vm.stepping, tickLimit: math.MaxInt,
		memory: slices.Grow(vm.memory[:0], int(code.StackEnd/bc.WordSize))[:code.StackEnd/bc.WordSize],
	}
	clear(vm.words(0, bc.FirstFree))
	fill(vm.words(bc.FirstFree, code.StackBase), bc.Unset)
	for _, constant := range code.Constants {
		*vm.reg(constant.Reg) = constant.Value
	}
	*vm.reg(bc.StackTop) = int64(code.StackBase)
	*vm.reg(bc.HeapEnd) = int64(len(vm.heap))
	*vm.reg(bc.ElementsLeft) = maxElements
	*vm.reg(bc.RandomState) = int64(rand)
}

// Tick returns the tick at which the next statement starts, or at which the program ended or failed.
func (vm *VM) Tick() int { return vm.tick }

// Status says whether the program can go on.
func (vm *VM) Status() Status { return vm.status }

// Failure returns the error of a program that has Failed.
func (vm *VM) Failure() *Error { return vm.failure }

// LastLine returns the line of the statement that ran into the deadline of Run, or of the last one before the end.
func (vm *VM) LastLine() int { return vm.lastLine }

// Yield is for a built-in: it makes Run return after the current statement.
func (vm *VM) Yield() { vm.yielded = true }

// Run runs the statements that start before the tick `until`. It may go on to later ones whose effects nobody
// outside can see, which spares it from counting tick by tick, but it starts none at or after the deadline.
func (vm *VM) Run(until, deadline int) {
	code := vm.program.code
	limit := min(until+code.Margin, deadline-1)
	for vm.yielded = false; vm.tick < until && vm.status == Running && !vm.yielded; {
		slack := limit - vm.tick - int(code.Origins[vm.pc].Ahead)
		switch instr := &code.Instrs[vm.pc]; {
		case instr.Op == bc.Builtin:
			vm.callBuiltin(instr)
		case slack < 0:
			vm.stepInstruction()
		case vm.sprint(slack) && vm.tick < until && code.Instrs[vm.pc].Op != bc.Builtin:
			vm.takeOver()
		}
	}
}

// interpret runs the loop and keeps the tick. It reports whether the instruction at pc stalled.
func (vm *VM) interpret(instrs []bc.Instr, slack int) bool {
	from := vm.pc
	left, stalled := vm.loop(instrs, int64(slack))
	vm.account(from, slack-int(left))
	return stalled
}

// account moves the tick on, after a run from an instruction to pc that used up some slack.
func (vm *VM) account(from, used int) {
	origins := vm.program.code.Origins
	vm.tick += used + int(origins[from].Ahead-origins[vm.pc].Ahead)
}

// stepInstruction runs one instruction: the only one in a copy of the program that is not a Pause.
func (vm *VM) stepInstruction() {
	code := vm.program.code
	if vm.stepping == nil {
		vm.stepping = slices.Clone(code.Instrs)
		for i := range vm.stepping {
			vm.stepping[i].Op = bc.Pause
		}
	}
	pc := vm.pc
	if !vm.affords(code.Cost(pc)) {
		return
	}
	vm.lastLine = int(code.Origins[pc].Line)
	vm.stepping[pc].Op = code.Instrs[pc].Op
	stalled := vm.interpret(vm.stepping, math.MinInt32)
	vm.stepping[pc].Op = bc.Pause
	if stalled {
		vm.takeOver()
	}
}

func (vm *VM) affords(cost int) bool {
	if cost > vm.tickLimit-vm.tick {
		vm.fail(fmt.Errorf("the program has not ended after its limit of %d ticks", vm.tickLimit))
	}
	return vm.status == Running
}

func (vm *VM) reg(reg bc.Reg) *int64 { return &vm.memory[uint32(reg)/bc.WordSize] }

func (vm *VM) words(from, to bc.Reg) []int64 { return vm.memory[from/bc.WordSize : to/bc.WordSize] }

func fill(words []int64, value int64) {
	for i := range words {
		words[i] = value
	}
}

// The loop reads and writes through these, unchecked: the compiler makes every register's
// offset, and the loop checks every heap index.

func at(regs unsafe.Pointer, reg int64) *int64 { return (*int64)(unsafe.Add(regs, reg)) }

func word(heap unsafe.Pointer, index int64) *int64 {
	return (*int64)(unsafe.Add(heap, index*bc.WordSize))
}

func skip(ip *bc.Instr, bytes int32) *bc.Instr {
	return (*bc.Instr)(unsafe.Add(unsafe.Pointer(ip), bytes))
}

func truth(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}
