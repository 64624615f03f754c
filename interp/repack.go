package interp

import (
	"runtime"
	"slices"

	bc "github.com/hexarena/hexarena/interp/bytecode"
)

// Repack moves a large program's tables out of the ground that its syntax tree stood on, to the start of Go's heap.
// That leaves the free memory in one piece, for a host that cannot afford more. No VM may be running the program.
func (p *Program) Repack() {
	runtime.GC()
	code := *p.code
	code.Instrs, code.Origins, code.Functions = slices.Clone(code.Instrs), slices.Clone(code.Origins), slices.Clone(code.Functions)
	code.Sites, code.Lists = slices.Clone(code.Sites), slices.Clone(code.Lists)
	code.Texts, code.Constants = slices.Clone(code.Texts), slices.Clone(code.Constants)
	count := 0
	for _, f := range code.Functions {
		count += len(f.Variables)
	}
	variables := make([]bc.Variable, 0, count)
	for i, f := range code.Functions {
		variables = append(variables, f.Variables...)
		code.Functions[i].Variables = variables[len(variables)-len(f.Variables):]
	}
	*p.code, p.fused = code, fuse(code.Instrs)
	runtime.GC()
}
