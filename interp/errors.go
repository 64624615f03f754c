package interp

import (
	"errors"
	"fmt"

	bc "github.com/hexarena/hexarena/interp/bytecode"
	"github.com/hexarena/hexarena/interp/syntax"
)

// Error is a run-time error.
type Error struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
	Stack   []Call `json:"stack"` // innermost first
	cause   error
}

// Call is one level of a call stack. Top-level code has no function name.
type Call struct {
	Function string `json:"function"`
	Line     int    `json:"line"`
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// Unwrap returns the error that a built-in gave.
func (e *Error) Unwrap() error { return e.cause }

func (vm *VM) fail(cause error) {
	stack := vm.Stack()
	vm.status, vm.failure = Failed, &Error{Line: stack[0].Line, Message: cause.Error(), Stack: stack, cause: cause}
}

func outOfRange(format string, operands ...any) error {
	return fmt.Errorf("%s is out of range: numbers run from %d to %d", fmt.Sprintf(format, operands...), -bc.MaxInt, bc.MaxInt)
}

// explain says why an instruction cannot run.
func (vm *VM) explain(instr *bc.Instr) error {
	code := vm.program.code
	operator := code.Origins[vm.pc].Operator
	switch instr.Op {
	case bc.CheckSet:
		return fmt.Errorf("%s has not been assigned yet", vm.nameOf(instr.A))
	case bc.LoadEither:
		return fmt.Errorf("%s has not been assigned yet", vm.nameOf(instr.B))
	case bc.Get, bc.Set:
		return vm.explainElement(instr.B, instr.C)
	case bc.Call:
		return fmt.Errorf("more than %d calls are in progress; does the recursion ever stop?", bc.MaxCalls)
	case bc.Reserve:
		return fmt.Errorf("the calls in progress have more than %d variables", bc.MaxCallVariables)
	case bc.Need:
		return fmt.Errorf("`%s` gave %s, but this line takes %d",
			code.Functions[instr.C].Name, syntax.Count(int(*vm.reg(bc.ResultCount)), "result"), instr.B)
	}
	left, right := instr.B, instr.C
	if instr.Op.Jumps() {
		left, right = instr.A, instr.B
	} else if instr.Op == bc.Not || instr.Op == bc.Abs {
		right = left
	}
	for _, reg := range []bc.Reg{left, right} {
		if IsArray(*vm.reg(reg)) {
			return fmt.Errorf("%s, but %s", numberWanted(instr.Op, operator), vm.describe(reg))
		}
	}
	x, y := *vm.reg(left), *vm.reg(right)
	switch {
	case instr.Op == bc.Loop:
		return outOfRange("%d + 1", x)
	case operator == syntax.Complement:
		return outOfRange("~%d", y)
	case y == 0:
		return fmt.Errorf("%d %s 0 divides by zero", x, operator)
	}
	return outOfRange("%d %s %d", x, operator, y)
}

func numberWanted(op bc.Op, operator syntax.Operator) string {
	switch {
	case op == bc.JumpZero || op == bc.JumpNotZero:
		return "a condition needs a number"
	case operator == syntax.Plain:
		return "`for` counts with numbers"
	}
	return "`" + operator.String() + "` works on numbers"
}

func (vm *VM) explainElement(array, index bc.Reg) error {
	if !IsArray(*vm.reg(array)) {
		return errors.New("only an array has elements, but " + vm.describe(array))
	}
	if IsArray(*vm.reg(index)) {
		return errors.New("an index is a number, but " + vm.describe(index))
	}
	length := len(vm.Elements(*vm.reg(array)))
	if length == 0 {
		return fmt.Errorf("index %d is out of range: %s is empty", *vm.reg(index), vm.nameOf(array))
	}
	return fmt.Errorf("index %d is out of range: %s has %s, from 0 to %d",
		*vm.reg(index), vm.nameOf(array), syntax.Count(length, "element"), length-1)
}

// describe says what an operand of the current instruction is, such as "`n` is the number 3".
func (vm *VM) describe(reg bc.Reg) string {
	if value := *vm.reg(reg); !IsArray(value) {
		return fmt.Sprintf("%s is the number %d", vm.nameOf(reg), value)
	}
	return vm.nameOf(reg) + " is the array " + vm.Preview(*vm.reg(reg))
}

// nameOf says what the source calls an operand of the current instruction.
func (vm *VM) nameOf(reg bc.Reg) string {
	if text := vm.sourceOf(reg, vm.pc); text != "" {
		return syntax.Code(text)
	}
	return "the value given"
}

func (vm *VM) sourceOf(reg bc.Reg, pc int) string {
	code := vm.program.code
	for _, function := range []int{code.FunctionAt(pc), 0} {
		for _, v := range code.Functions[function].Variables {
			if v.Local == reg || v.Global == reg {
				return v.Name
			}
		}
	}
	// A temporary takes its name from what the statement loaded into it.
	for !code.Origins[pc].Starts {
		pc--
		switch instr := code.Instrs[pc]; {
		case instr.A != reg:
		case instr.Op == bc.Get:
			return fmt.Sprintf("%s[%d]", vm.sourceOf(instr.B, pc), *vm.reg(instr.C))
		case instr.Op == bc.LoadEither || instr.Op == bc.Move:
			return vm.sourceOf(instr.B, pc)
		}
	}
	return ""
}
