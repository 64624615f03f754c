// Package interp runs HexiScript, counting ticks exactly. It knows no game.
package interp

import (
	"slices"

	bc "github.com/hexarena/hexarena/interp/bytecode"
	"github.com/hexarena/hexarena/interp/check"
	"github.com/hexarena/hexarena/interp/compiler"
	"github.com/hexarena/hexarena/interp/syntax"
)

// Program is compiled source. Any number of VMs may run it at once.
type Program struct {
	code     *bc.Code
	fused    []bc.Instr
	builtins []Builtin
	tier     tier
}

// Compile gives a program, or else the errors in its source.
func Compile(source string, library *Library) (*Program, []syntax.Diagnostic) {
	file, diagnostics := check.Compile(source, library)
	if len(diagnostics) > 0 {
		return nil, diagnostics
	}
	code := compiler.Compile(file, func(name string) compiler.Builtin {
		index := library.indexes[name]
		return compiler.Builtin{Index: index, FastPath: library.rows[index].fastPath, Defaults: library.rows[index].defaults}
	})
	return &Program{code: code, fused: fuse(code.Instrs), builtins: library.rows}, nil
}

// Code returns the program's bytecode, which callers must not change.
func (p *Program) Code() *bc.Code { return p.code }

// run is the instructions that one fused instruction does, padded with zeros.
type run [4]bc.Op

// fusedFrom lists the fused instructions by the first one that they do, shorter runs first.
var fusedFrom = func() (from [bc.OpCount][]bc.Op) {
	for i, run := range fusedRuns {
		from[run[0]] = append(from[run[0]], bc.OpCount+bc.Op(i))
	}
	return from
}()

// fuse gives each instruction the longest run that starts with it. The later ones stay in their
// places, so a jump may land on them, and a stall anywhere in a run points at the right one.
func fuse(plain []bc.Instr) []bc.Instr {
	// A second copy of a huge program would cost the Worker more memory than fusing is worth.
	if len(plain) > 100_000 {
		return plain
	}
	fused := slices.Clone(plain)
	for i := range plain {
		for _, op := range fusedFrom[plain[i].Op] {
			if fusedRuns[op-bc.OpCount].starts(plain[i:]) {
				fused[i].Op = op
			}
		}
	}
	return fused
}

func (r *run) starts(instrs []bc.Instr) bool {
	for i, op := range r {
		if op != 0 && (i == len(instrs) || instrs[i].Op != op) {
			return false
		}
	}
	return true
}
