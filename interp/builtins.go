package interp

import (
	"errors"
	"fmt"
	"sync"

	bc "github.com/hexarena/hexarena/interp/bytecode"
	"github.com/hexarena/hexarena/interp/check"
)

// Core is the library of a program that plays no game.
var Core = sync.OnceValue(func() *Library { return NewLibrary() })

// CostGuess marks a function of the tutorial whose cost the tutorial does not give.
const CostGuess = "tick costs that the tutorial does not give"

func generalBuiltins() []Builtin {
	return []Builtin{
		Builtin{
			Signature: Declare(check.Tutorial, "wait(n)", "Does nothing for n ticks. A negative n is an error."),
			Run: func(_ *VM, args, _ []int64) error {
				if args[0] < 0 {
					return fmt.Errorf("`wait` cannot wait for %d ticks", args[0])
				}
				return nil
			},
		}.Costing("max(1, n)", func(_ *VM, args []int64) int { return int(max(1, args[0])) }),
		Builtin{
			Signature: Declare(check.Family, "print(values...)", "Writes its arguments to the bot's output, joined by spaces."),
			Run:       func(vm *VM, args, _ []int64) error { vm.print(args, ""); return nil },
		}.Costing("0", FreeCall),
		Builtin{
			Signature: Declare(check.Family, "println(values...)", "Writes its arguments, joined by spaces, and a line break."),
			Run:       func(vm *VM, args, _ []int64) error { vm.print(args, "\n"); return nil },
		}.Costing("0", FreeCall),
		{
			Signature: Declare(check.Family, "rand(lo?, hi?) n",
				"A random number from lo to hi, both included. With one argument that is hi; the defaults are 0 and 65535."),
			Ticks: 1, fastPath: bc.Random, defaults: []int64{0, 65535},
			Run: func(_ *VM, args, _ []int64) error {
				args = append([]int64{0}, args...)
				return fmt.Errorf("`rand` has no numbers from %d to %d", args[len(args)-2], args[len(args)-1])
			},
		},
	}
}

func arrayBuiltins() []Builtin {
	return []Builtin{
		{
			Signature: Declare(check.Tutorial, "arrayLen(a) length", "How many elements the array has.", CostGuess),
			Ticks:     1, arrays: 1, fastPath: bc.Length,
		},
		{
			Signature: Declare(check.Tutorial, "pop(a) value", "Removes the last element and returns it. An empty array is an error.", CostGuess),
			Ticks:     1, arrays: 1, fastPath: bc.Pop,
			Run: func(*VM, []int64, []int64) error { return errors.New("`pop` was given an empty array") },
		},
		{
			Signature: Declare(check.Ours, "push(a, v)", "Appends v to the array."),
			Ticks:     1, arrays: 1, anything: 2, fastPath: bc.Push,
			Run: func(vm *VM, args, _ []int64) error { return vm.push(&args[0], &args[1]) },
		},
		Builtin{
			Signature: Declare(check.Ours, "newArray(n, v) array", "A new array of n copies of v. A negative n is an error."),
			anything:  2, fastPath: bc.Fill,
			Run: func(vm *VM, args, results []int64) error {
				if args[0] < 0 {
					return fmt.Errorf("`newArray` cannot make %d elements", args[0])
				}
				array, err := vm.newArray(args[0])
				if err == nil {
					results[0] = array
					fill(vm.Elements(array), args[1])
				}
				return err
			},
		}.Costing("1 + n/4", func(_ *VM, args []int64) int { return 1 + int(min(max(args[0], 0), bc.MaxArrayLength)/4) }),
		Builtin{
			Signature: Declare(check.Ours, "arrayCopy(a) array", "A new array with the same elements. Inner arrays are shared."),
			arrays:    1,
			Run: func(vm *VM, args, results []int64) error {
				array, err := vm.newArray(int64(len(vm.Elements(args[0]))))
				if err == nil {
					results[0] = array
					copy(vm.Elements(array), vm.Elements(args[0]))
				}
				return err
			},
		}.Costing("1 + length/4", func(vm *VM, args []int64) int { return 1 + len(vm.Elements(args[0]))/4 }),
	}
}
