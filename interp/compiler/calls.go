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
	builtin := c.builtin(stmt.Name.Text)
	site := bc.Site{Builtin: uint16(builtin.Index), Args: uint8(len(args)), List: int32(len(c.code.Lists))}
	var targets []bc.Reg
	site.Deferred = slices.ContainsFunc(stmt.Targets, func(target syntax.Operand) bool {
		reg, direct := c.direct(&target)
		targets = append(targets, reg)
		return !direct
	})
	if site.Deferred {
		targets = nil
	}
	site.Targets = uint8(len(targets))
	c.code.Lists = append(append(c.code.Lists, args...), targets...)
	instr := bc.Instr{Op: bc.Builtin, A: result(0), D: int32(len(c.code.Sites))}
	// Fill pays at once, which is too soon if a store can still fail.
	fast := builtin.FastPath != 0 && (builtin.FastPath != bc.Fill || !site.Deferred)
	if fast {
		var operands []bc.Reg
		for i := range len(builtin.Defaults) - len(args) {
			operands = append(operands, c.constant(builtin.Defaults[i]))
		}
		operands = append(operands, args...)
		instr.Op, instr.B, instr.C = builtin.FastPath, operands[0], operands[len(operands)-1]
		if len(targets) > 0 {
			instr.A = targets[0]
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
