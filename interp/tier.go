package interp

import (
	"slices"

	bc "github.com/hexarena/hexarena/interp/bytecode"
)

// Translated is a program in a faster form, which hands whatever it cannot do back to the interpreter.
type Translated interface {
	// Entries lists the instructions at which Run can start.
	Entries() []int
	// Run goes on from an entry, and returns where it stopped.
	Run(memory, heap []int64, pc, slack int) (stop, left int)
}

// Tier is the second tier's settings. Only a host with one thread may set them, since the VMs of
// a program then share what they learn of it.
var Tier struct {
	// Translate is nil where code cannot be made at run time, and may give nil.
	Translate func(code *bc.Code) Translated
	// Always makes every program start translated and stay so, whether it pays or not.
	Always bool
}

// What the second tier costs, in statements that the interpreter could have run instead.
const (
	translationCost     = 400_000
	costPerInstruction  = 600
	entryCost           = 10
	entryPatience       = 2000 // an entry that has lost this much is closed
	statementsPerReopen = 50_000_000
)

// tier decides when and where a program leaves the interpreter.
type tier struct {
	earned     int // what the second tier might have saved so far
	tried      bool
	translated Translated
	gated      []bc.Instr // the fused code, with a Pause at each open entry
	credit     []int32    // by instruction
}

// sprint runs on at full speed, and reports whether the instruction at pc needs the VM.
func (vm *VM) sprint(slack int) bool {
	p := vm.program
	if Tier.Translate == nil {
		return vm.interpret(p.fused, slack)
	}
	t := &p.tier
	if !t.tried && (Tier.Always || t.earned > translationCost+costPerInstruction*len(p.fused)) {
		t.tried, t.translated = true, Tier.Translate(p.code)
		t.open(p)
	}
	if t.translated != nil && t.gated[vm.pc].Op == bc.Pause {
		vm.enter(t, slack)
		return false
	}
	instrs, start := p.fused, vm.tick
	if t.translated != nil {
		instrs = t.gated
	}
	stalled := vm.interpret(instrs, slack)
	saving := vm.tick - start
	if p.code.Instrs[vm.pc].Op == bc.Builtin {
		saving -= entryCost
	}
	t.earned += max(0, saving)
	if t.earned > statementsPerReopen {
		t.open(p) // a program's habits change
	}
	return stalled
}

func (t *tier) open(p *Program) {
	t.earned = 0
	if t.translated == nil {
		return
	}
	t.gated, t.credit = slices.Clone(p.fused), make([]int32, len(p.fused))
	for _, pc := range t.translated.Entries() {
		if p.code.Instrs[pc].Op < bc.Builtin {
			t.gated[pc].Op = bc.Pause
		}
	}
}

func (vm *VM) enter(t *tier, slack int) {
	from, start := vm.pc, vm.tick
	stop, left := t.translated.Run(vm.memory, vm.heap, from, slack)
	vm.pc = stop
	vm.account(from, slack-left)
	t.credit[from] = int32(min(int(t.credit[from])+vm.tick-start-entryCost, 100*entryPatience))
	if t.credit[from] < -entryPatience && !Tier.Always {
		t.gated[from].Op = vm.program.fused[from].Op
	}
	if stop == from && vm.tick == start {
		vm.stepInstruction()
	}
}
