package quickjs

import (
	"slices"

	"github.com/hexarena/hexarena/build/wasmcode"
)

// recursiveFunctions picks the functions that count call depth, so that every cycle of calls holds one.
// Short functions are the hottest, so they are spared unless they make a cycle among themselves.
func (m *module) recursiveFunctions() []bool {
	callees := m.callees()
	short := make([]bool, len(m.functions))
	for index, f := range m.functions {
		short[index] = len(f.instructions()) < shortestFunction
	}
	recursive := make([]bool, len(m.functions))
	for index := range m.functions {
		reached := make([]bool, len(m.functions))
		for queue := slices.Clone(callees[index]); len(queue) > 0 && !reached[index]; queue = queue[1:] {
			if next := queue[0]; !reached[next] && (short[next] || !short[index]) {
				reached[next] = true
				queue = append(queue, callees[next]...)
			}
		}
		recursive[index] = reached[index]
	}
	return recursive
}

// callees lists what each function may call. An indirect call may reach any function in the table with its signature.
func (m *module) callees() [][]int {
	callees := make([][]int, len(m.functions))
	for index, f := range m.functions {
		for _, in := range f.instructions() {
			switch in.Op {
			case wasmcode.Call:
				callees[index] = append(callees[index], in.Operand)
			case wasmcode.CallIndirect:
				for _, target := range m.table {
					if m.functions[target].signature == in.Operand {
						callees[index] = append(callees[index], target)
					}
				}
			}
		}
		slices.Sort(callees[index])
		callees[index] = slices.Compact(callees[index])
	}
	return callees
}
