package compiler

import (
	bc "github.com/hexarena/hexarena/interp/bytecode"
	"github.com/hexarena/hexarena/interp/syntax"
)

// reserve makes room for about what a file needs. Growing into it would leave several times that in garbage.
func (c *compiler) reserve(top []syntax.Stmt, functions []*function) {
	instrs, sites := 8+2*len(functions), 0
	measure := func(in *function, body []syntax.Stmt) {
		syntax.Walk(body, func(stmt syntax.Stmt) {
			instrs++
			uses := 1
			switch stmt := stmt.(type) {
			case *syntax.Assign:
				if stmt.Compound {
					uses = 2
				}
			case *syntax.Call:
				if callee := c.functions[stmt.Name.Text]; callee != nil {
					instrs += c.aroundCall(stmt, in, callee)
				} else {
					sites++
				}
			case *syntax.If, *syntax.While, *syntax.For:
				instrs += 3
			}
			syntax.Operands(stmt, func(operand *syntax.Operand, _ bool) {
				if operand.Kind == syntax.Element {
					instrs += uses
				}
				if name := operand.Name.Text; in != nil && in.assigns[name] && c.globals[name] != nil {
					instrs += uses
				}
				uses = 1
			})
		})
	}
	measure(nil, top)
	for _, f := range functions {
		measure(f, f.Body)
	}
	c.code.Instrs, c.code.Origins, c.code.Sites = make([]bc.Instr, 0, instrs), make([]bc.Origin, 0, instrs), make([]bc.Site, 0, sites)
}

// aroundCall counts the instructions that callFunction puts before and after a call.
func (c *compiler) aroundCall(stmt *syntax.Call, caller, callee *function) int {
	instrs := len(stmt.Args) + len(stmt.Targets)
	if len(stmt.Targets) > callee.results {
		instrs++
	}
	if caller != nil && caller.component == callee.component {
		instrs += 2
	}
	if c.countsVariables {
		instrs += 2
	}
	return instrs
}
