package compiler

import (
	bc "github.com/hexarena/hexarena/interp/bytecode"
	"github.com/hexarena/hexarena/interp/syntax"
)

// block compiles statements, and reports whether they end in a return.
func (c *compiler) block(body []syntax.Stmt) (returns bool) {
	for _, stmt := range body {
		switch stmt := stmt.(type) {
		case *syntax.Assign:
			c.begin(stmt.Place)
			c.store(&stmt.Target, c.evaluate(&stmt.Value))
			c.charge(1)
		case *syntax.MakeArray:
			c.makeArray(stmt)
		case *syntax.Call:
			c.call(stmt)
		case *syntax.If:
			c.ifChain(stmt)
		case *syntax.While:
			c.whileLoop(stmt)
		case *syntax.For:
			c.forLoop(stmt)
		case *syntax.Return:
			c.returnValues(stmt)
			returns = true
		}
	}
	return returns
}

func (c *compiler) makeArray(stmt *syntax.MakeArray) {
	c.begin(stmt.Place)
	start := len(c.code.Lists)
	c.code.Lists = append(c.code.Lists, c.readAll(stmt.Elements)...)
	c.store(&stmt.Target, bc.Instr{Op: bc.Literal, B: int32(start), C: int32(len(stmt.Elements))})
	c.charge(1 + len(stmt.Elements)/4)
}

func (c *compiler) ifChain(stmt *syntax.If) {
	before := len(c.scope.learnt)
	var exits []int
	// A variable is set after the chain when every way that comes out of it sets it.
	ways, votes := 0, map[*variable]int{}
	var lastWay []*variable
	follow := func(body []syntax.Stmt) (returns bool) {
		start := len(c.scope.learnt)
		returns = c.block(body)
		set := c.forget(start)
		if !returns {
			ways++
			lastWay = append(lastWay[:0], set...)
			for _, v := range set {
				votes[v]++
			}
		}
		return returns
	}
	for i := range stmt.Branches {
		branch := &stmt.Branches[i]
		skip := c.test(branch.Place, &branch.Condition, false)
		if i == 0 {
			before = len(c.scope.learnt)
		}
		if returns := follow(branch.Body); !returns && (i+1 < len(stmt.Branches) || len(stmt.Else) > 0) {
			exits = append(exits, c.emit(bc.Instr{Op: bc.Jump}))
		}
		c.aimHere(skip)
	}
	follow(stmt.Else)
	for _, exit := range exits {
		c.aimHere(exit)
	}
	c.forget(before)
	for _, v := range lastWay {
		if votes[v] == ways {
			c.learn(v)
		}
	}
}

// loop compiles the body of a loop whose first check is `skip`, and then its later check.
// With a check at each end, a round takes one jump.
func (c *compiler) loop(skip int, body []syntax.Stmt, again func() (jump int)) {
	s := c.scope
	known, outerStart, top := len(s.learnt), s.loopStart, len(c.code.Instrs)
	s.loopStart = min(s.loopStart, s.now)
	c.block(body)
	c.aim(again(), top)
	c.aimHere(skip)
	c.forget(known)
	s.loopStart = outerStart
}

func (c *compiler) whileLoop(stmt *syntax.While) {
	c.loop(c.test(stmt.Place, &stmt.Condition, false), stmt.Body, func() int {
		return c.test(stmt.Place, &stmt.Condition, true)
	})
}

func (c *compiler) forLoop(stmt *syntax.For) {
	c.begin(stmt.Place)
	counter := &syntax.Operand{Kind: syntax.Variable, Name: stmt.Variable}
	limit := c.forLimit(&stmt.Last)
	c.store(counter, c.fetch(&stmt.First))
	skip := c.emit(bc.Instr{Op: bc.JumpLess, A: limit, B: c.read(counter)})
	c.charge(1)

	c.scope.forDepth++
	c.loop(skip, stmt.Body, func() int {
		c.begin(stmt.Place)
		defer c.charge(1)
		if reg, direct := c.direct(counter); direct {
			return c.emit(bc.Instr{Op: bc.Loop, A: reg, B: limit})
		}
		c.origin.Operator = syntax.Add
		c.store(counter, bc.Instr{Op: bc.Add, B: c.read(counter), C: c.constant(1)})
		return c.emit(bc.Instr{Op: bc.JumpLessEqual, A: c.read(counter), B: limit})
	})
	c.scope.forDepth--
}

// forLimit reads a loop's last bound into a register that the body cannot change.
func (c *compiler) forLimit(last *syntax.Operand) bc.Reg {
	if last.Kind == syntax.Number {
		return c.constant(last.Value)
	}
	s := c.scope
	for len(s.limits) <= s.forDepth {
		s.limits = append(s.limits, 0)
	}
	if s.limits[s.forDepth] == 0 && s.function == nil {
		s.limits[s.forDepth] = c.allocate(1)
	} else if s.limits[s.forDepth] == 0 {
		s.limits[s.forDepth] = s.allocate()
	}
	keep := c.fetch(last)
	keep.A = s.limits[s.forDepth]
	c.emit(keep)
	return keep.A
}
