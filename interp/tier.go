package interp

type tier struct{}

func (vm *VM) sprint(slack int) bool { return vm.interpret(vm.program.fused, slack) }
