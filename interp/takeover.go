package interp

import (
	"fmt"

	bc "github.com/hexarena/hexarena/interp/bytecode"
)

// takeOver deals with an instruction that the loop left undone.
func (vm *VM) takeOver() {
	code := vm.program.code
	switch instr := &code.Instrs[vm.pc]; {
	case instr.Op.HasSite() && instr.D >= 0:
		vm.callBuiltin(instr)
	case instr.Op == bc.Pay:
		vm.tick += vm.owed
		vm.pc++
	case instr.Op == bc.Halt:
		vm.lastLine = int(code.Origins[vm.pc].Line)
		vm.status = Ended
	case instr.Op == bc.Literal:
		if err := vm.allow(int64(instr.C)); err != nil {
			vm.fail(err)
		} else {
			vm.makeRoom(bc.HeaderWords + int64(instr.C)) // the loop will try again
		}
	default:
		vm.fail(vm.explain(instr))
	}
}

func (vm *VM) callBuiltin(instr *bc.Instr) {
	code := vm.program.code
	site := &code.Sites[instr.D]
	builtin, regs := &vm.program.builtins[site.Builtin], code.Lists[site.List:]
	// The arguments lie in memory, where the collector keeps them up to date.
	args, results := vm.memory[bc.Args/bc.WordSize:][:site.Args], vm.memory[bc.Results/bc.WordSize:]
	for i, reg := range regs[:site.Args] {
		args[i] = *vm.reg(reg)
		if !builtin.takes(i, args[i]) {
			vm.fail(fmt.Errorf("`%s` needs %s for `%s`, but %s", builtin.Name, builtin.wants(i), builtin.param(i, len(args)), vm.describe(reg)))
			return
		}
	}
	cost := builtin.Ticks
	if builtin.Price != nil {
		cost = builtin.Price(vm, args)
	}
	if cost > vm.tickLimit-vm.tick && !vm.affords(cost) {
		return
	}
	if err := builtin.Run(vm, args, results); err != nil {
		vm.fail(err)
		return
	}
	for i, target := range regs[site.Args:][:site.Targets] {
		*vm.reg(target) = results[i]
	}
	vm.lastLine = int(code.Origins[vm.pc].Line)
	vm.pc++
	if !site.Deferred {
		vm.tick += cost
	} else {
		vm.owed = cost
	}
}
