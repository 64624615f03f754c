package interp

import (
	"runtime"
	"slices"
)

// Repack moves a large program's tables out of the ground that its syntax tree stood on, to the start of Go's heap.
// That leaves the free memory in one piece, for a host that cannot afford more. No VM may be running the program.
func (p *Program) Repack() {
	runtime.GC()
	code := p.code
	p.fused, code.Instrs, code.Origins = slices.Clone(p.fused), slices.Clone(code.Instrs), slices.Clone(code.Origins)
	code.Sites, code.Lists, code.Constants = slices.Clone(code.Sites), slices.Clone(code.Lists), slices.Clone(code.Constants)
	runtime.GC()
}
