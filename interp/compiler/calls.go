package compiler

import (
	"slices"

	bc "github.com/hexarena/hexarena/interp/bytecode"
	"github.com/hexarena/hexarena/interp/syntax"
)

func result(i int) bc.Reg { return bc.Results + int32(i)*bc.WordSize }

func (c *compiler) call(stmt *syntax.Call) {
	c.begin(stmt.Place)
	args := c.readAll(stmt.Args)
	if callee := c.functions[stmt.Name.Text]; callee != nil {
		c.callFunction(stmt, callee, args)
	} else {
		c.callBuiltin(stmt, args)
	}
}

func (c *compiler) callFunction(stmt *syntax.Call, callee *function, args []bc.Reg) {
	caller := c.scope.function
	if caller == nil {
		callee.firstCall, callee.lastCall = min(callee.firstCall, c.scope.now), c.scope.now
	}
	variables := int32(len(callee.assigns))
	recursive := caller != nil && caller.component == callee.component
	if c.countsVariables {
		c.emit(bc.Instr{Op: bc.Reserve, B: variables})
	}
	if recursive {
		c.emit(bc.Instr{Op: bc.Save, A: caller.frame})
	}
	c.pass(args, callee.frame)
	c.emit(bc.Instr{Op: bc.Call, C: callee.index})
	c.charge(1)
	if recursive {
		c.emit(bc.Instr{Op: bc.Restore, A: caller.frame})
	}
	if c.countsVariables {
		c.emit(bc.Instr{Op: bc.Reserve, B: -variables})
	}
	if len(stmt.Targets) > callee.results {
		c.emit(bc.Instr{Op: bc.Need, B: int32(len(stmt.Targets)), C: callee.index})
	}
	c.storeResults(stmt.Targets)
}

// pass moves arguments into a frame. When a function calls itself, they may come from that frame.
func (c *compiler) pass(args []bc.Reg, frame bc.Reg) {
	param := func(i int) bc.Reg { return frame + int32(i)*bc.WordSize }
	for i, arg := range args {
		if overwritten := frame <= arg && arg < param(i) && args[(arg-frame)/bc.WordSize] != arg; overwritten {
			args[i] = c.temp()
			c.emit(bc.Instr{Op: bc.Move, A: args[i], B: arg})
		}
	}
	for i, arg := range args {
		if arg != param(i) {
			c.emit(bc.Instr{Op: bc.Move, A: param(i), B: arg})
		}
	}
}

func (c *compiler) storeResults(targets []syntax.Operand) {
	for i := range targets {
		c.store(&targets[i], bc.Instr{Op: bc.Move, B: result(i)})
	}
}

func (c *compiler) returnValues(stmt *syntax.Return) {
	c.begin(stmt.Place)
	values := c.readAll(stmt.Values)
	first := c.constant(0)
	for i, value := range values {
		if i == 0 {
			first = value
		} else {
			c.emit(bc.Instr{Op: bc.Move, A: result(i), B: value})
		}
	}
	c.emit(bc.Instr{Op: bc.Return, A: first, B: int32(len(values))})
	c.charge(1)
}

func (c *compiler) callBuiltin(stmt *syntax.Call, args []bc.Reg) {
	site := bc.Site{Name: stmt.Name.Text, Args: args}
	site.Deferred = slices.ContainsFunc(stmt.Targets, func(target syntax.Operand) bool {
		reg, direct := c.direct(&target)
		site.Targets = append(site.Targets, reg)
		return !direct
	})
	if site.Deferred {
		site.Targets = nil
	}
	instr, path := bc.Instr{Op: bc.Builtin, A: result(0), D: int32(len(c.code.Sites))}, c.fastPaths(site.Name)
	// Fill pays at once, which is too soon if a store can still fail.
	fast := path.Op != 0 && (path.Op != bc.Fill || !site.Deferred)
	if fast {
		var operands []bc.Reg
		for i := range len(path.Defaults) - len(args) {
			operands = append(operands, c.constant(path.Defaults[i]))
		}
		operands = append(operands, args...)
		instr.Op, instr.B, instr.C = path.Op, operands[0], operands[len(operands)-1]
		if len(site.Targets) > 0 {
			instr.A = site.Targets[0]
		}
	}
	c.code.Sites = append(c.code.Sites, site)
	c.emit(instr)

	if site.Deferred {
		c.storeResults(stmt.Targets)
	} else {
		for _, target := range stmt.Targets {
			c.assigned(c.resolve(target.Name.Text))
		}
	}
	if fast {
		c.charge(1)
	} else if site.Deferred {
		c.emit(bc.Instr{Op: bc.Pay})
	}
}
