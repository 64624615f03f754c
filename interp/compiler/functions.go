package compiler

import (
	"slices"

	bc "github.com/hexarena/hexarena/interp/bytecode"
	"github.com/hexarena/hexarena/interp/syntax"
)

// function is what callers need to know of a definition before it is compiled.
type function struct {
	*syntax.Function
	index     int32
	frame     bc.Reg
	assigns   map[string]bool // its parameters too
	results   int             // the fewest that it can give
	callees   []*function
	callers   []*function
	component *function // shared by functions that can reach each other
	// The first and last top-level statements that can lead to a call of it.
	firstCall, lastCall moment
}

func (c *compiler) declare(file *syntax.File) []*function {
	functions := make([]*function, len(file.Functions))
	c.functions = make(map[string]*function, len(functions))
	for i, definition := range file.Functions {
		functions[i] = &function{Function: definition, index: int32(i + 1), firstCall: never}
		c.functions[definition.Name.Text] = functions[i]
	}
	for i, f := range functions {
		c.survey(f)
		syntax.Breathe(i)
	}
	findComponents(functions)
	return functions
}

func (c *compiler) survey(f *function) {
	f.assigns = map[string]bool{}
	for _, param := range f.Params {
		f.assigns[param.Text] = true
	}
	for _, name := range assignedNames(f.Body) {
		f.assigns[name] = true
	}
	if len(f.Body) > 0 {
		if last, ok := f.Body[len(f.Body)-1].(*syntax.Return); ok {
			f.results = len(last.Values)
		}
	}
	loops := 0
	syntax.Walk(f.Body, func(stmt syntax.Stmt) {
		switch stmt := stmt.(type) {
		case *syntax.For:
			loops++
		case *syntax.Return:
			f.results = min(f.results, len(stmt.Values))
		case *syntax.Call:
			if callee := c.functions[stmt.Name.Text]; callee != nil {
				f.callees = append(f.callees, callee)
				callee.callers = append(callee.callers, f)
			}
		}
	})
	f.frame = c.allocate(len(f.assigns) + loops + bc.SaveUnit/bc.WordSize)
	if len(f.assigns)*bc.MaxCalls > bc.MaxCallVariables {
		c.countsVariables = true
	}
}

// assignedNames lists the variables that a body assigns, in order of appearance.
func assignedNames(body []syntax.Stmt) (names []string) {
	seen := map[string]bool{}
	syntax.Assigned(body, func(name syntax.Name) {
		if !seen[name.Text] {
			seen[name.Text] = true
			names = append(names, name.Text)
		}
	})
	return names
}

// findComponents is Kosaraju's algorithm. It does not recurse, as a chain of calls can be
// deeper than a browser's stack.
func findComponents(functions []*function) {
	var finished, path []*function
	next := make([]int, len(functions)+1) // one more than the callees visited; 0 when not yet seen
	for _, root := range functions {
		if next[root.index] == 0 {
			next[root.index] = 1
			path = append(path, root)
		}
		for len(path) > 0 {
			f := path[len(path)-1]
			if next[f.index] > len(f.callees) {
				finished, path = append(finished, f), path[:len(path)-1]
				continue
			}
			callee := f.callees[next[f.index]-1]
			next[f.index]++
			if next[callee.index] == 0 {
				next[callee.index] = 1
				path = append(path, callee)
			}
		}
	}
	for _, root := range slices.Backward(finished) {
		if root.component == nil {
			root.component = root
			flood(root, func(f *function) []*function { return f.callers }, func(f *function) bool {
				fresh := f.component == nil
				if fresh {
					f.component = root
				}
				return fresh
			})
		}
	}
}

// spreadCallTimes hands each function's first and last call on to all that it can reach.
// In sorted order, each function changes once.
func spreadCallTimes(functions []*function) {
	callees := func(f *function) []*function { return f.callees }
	sorted := slices.Clone(functions)
	slices.SortFunc(sorted, func(a, b *function) int { return int(a.firstCall - b.firstCall) })
	for _, root := range sorted {
		flood(root, callees, func(f *function) bool {
			earlier := root.firstCall < f.firstCall
			f.firstCall = min(f.firstCall, root.firstCall)
			return earlier
		})
	}
	slices.SortFunc(sorted, func(a, b *function) int { return int(b.lastCall - a.lastCall) })
	for _, root := range sorted {
		flood(root, callees, func(f *function) bool {
			later := root.lastCall > f.lastCall
			f.lastCall = max(f.lastCall, root.lastCall)
			return later
		})
	}
}

// flood visits the neighbours of root, and goes on from each for which visit is true.
func flood(root *function, neighbours func(*function) []*function, visit func(*function) bool) {
	for pending := []*function{root}; len(pending) > 0; {
		f := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for _, neighbour := range neighbours(f) {
			if visit(neighbour) {
				pending = append(pending, neighbour)
			}
		}
	}
}
