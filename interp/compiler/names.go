package compiler

import (
	"math"
	"sort"

	bc "github.com/hexarena/hexarena/interp/bytecode"
)

// In a function, a name means the global if top-level code has assigned it by the time of the call.
// Nearly always that is the same for every call, and this file proves it. Then the name costs
// nothing to use; otherwise it goes through LoadEither and StoreEither.

// moment counts top-level statements in source order.
type moment int32

const never moment = math.MaxInt32

// period is the moments after from, up to and including to.
type period struct{ from, to moment }

type global struct {
	reg           bc.Reg
	firstAssigned moment // or the start of the outermost loop around that statement
	surelySet     []period
}

func (g *global) setThroughout(first, last moment) bool {
	i := sort.Search(len(g.surelySet), func(i int) bool { return g.surelySet[i].to >= first })
	return i < len(g.surelySet) && g.surelySet[i].from < first && last <= g.surelySet[i].to
}

// variable is a name as the current function sees it.
type variable struct {
	reg    bc.Reg
	either bc.Reg  // a global that hides reg whenever it is set
	local  bool    // reg is in the function's frame
	global *global // in top-level code
	known  bool    // it is surely set here
	since  moment
}

type scope struct {
	function  *function // nil in top-level code
	variables map[string]*variable
	listed    []bc.Variable
	learnt    []*variable // those that are known, oldest first
	used      int32       // bytes of the frame
	limits    []bc.Reg    // the bound of a `for`, by depth
	forDepth  int
	// The locals from uncertain to uncertainEnd may be read while unset, so each call clears them.
	uncertain, uncertainEnd bc.Reg
	now, loopStart          moment
}

func newScope(f *function) *scope {
	return &scope{function: f, variables: map[string]*variable{}, uncertain: math.MaxInt32, loopStart: never}
}

func (s *scope) allocate() bc.Reg {
	s.used += bc.WordSize
	return s.function.frame + s.used - bc.WordSize
}

func (s *scope) declare(name string, local, either bc.Reg) *variable {
	s.variables[name] = &variable{reg: local, either: either, local: true}
	s.listed = append(s.listed, bc.Variable{Name: name, Local: local, Global: either})
	return s.variables[name]
}

func (s *scope) mustClear(v *variable) {
	if v.local {
		s.uncertain, s.uncertainEnd = min(s.uncertain, v.reg), max(s.uncertainEnd, v.reg+bc.WordSize)
	}
}

func (c *compiler) resolve(name string) *variable {
	s := c.scope
	if v := s.variables[name]; v != nil {
		return v
	}
	f, g := s.function, c.globals[name]
	switch {
	case f == nil:
		s.variables[name] = &variable{reg: g.reg, global: g}
	case g != nil && g.setThroughout(f.firstCall, f.lastCall):
		s.variables[name] = &variable{reg: g.reg, known: true}
	case !f.assigns[name]:
		s.variables[name] = &variable{reg: g.reg}
	case g == nil || g.firstAssigned >= f.lastCall:
		s.declare(name, s.allocate(), 0)
	default:
		s.mustClear(s.declare(name, s.allocate(), g.reg))
	}
	return s.variables[name]
}

// load returns a register that holds a variable's value.
func (c *compiler) load(name string) bc.Reg {
	v := c.resolve(name)
	if v.either != 0 {
		temp := c.temp()
		c.emit(bc.Instr{Op: bc.LoadEither, A: temp, B: v.either, C: v.reg})
		return temp
	}
	if !v.known {
		c.emit(bc.Instr{Op: bc.CheckSet, A: v.reg})
		c.scope.mustClear(v)
		c.learn(v)
	}
	return v.reg
}

// assigned notes that the current statement sets a variable.
func (c *compiler) assigned(v *variable) {
	if v.global != nil {
		v.global.firstAssigned = min(v.global.firstAssigned, c.scope.now, c.scope.loopStart)
	}
	c.learn(v)
}

func (c *compiler) learn(v *variable) {
	if !v.known {
		v.known, v.since = true, c.scope.now
		c.scope.learnt = append(c.scope.learnt, v)
	}
}

// forget drops what was learnt after the first `keep` variables, and returns it.
// The result is valid until something more is learnt.
func (c *compiler) forget(keep int) []*variable {
	dropped := c.scope.learnt[keep:]
	c.scope.learnt = c.scope.learnt[:keep]
	for _, v := range dropped {
		v.known = false
		if v.global != nil {
			v.global.surelySet = append(v.global.surelySet, period{v.since, c.scope.now})
		}
	}
	return dropped
}
