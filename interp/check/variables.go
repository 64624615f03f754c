package check

import (
	"strconv"
	"strings"

	"github.com/hexarena/hexarena/interp/syntax"
)

func (c *checker) warnOfUnread() {
	needed, taken := map[*Variable]bool{}, map[string]bool{}
	writes := map[*Variable][]syntax.Span{}
	for _, scope := range c.Scopes {
		syntax.Walk(scope.Body, func(s syntax.Stmt) {
			_, counts := s.(*syntax.For)
			syntax.Reads(s, func(name syntax.Name) { needed[c.Variable(scope, name.Text)] = true })
			syntax.Writes(s, func(name syntax.Name) {
				variable := c.Variable(scope, name.Text)
				needed[variable] = needed[variable] || counts
				writes[variable] = append(writes[variable], name.Span)
			})
		})
		for _, variable := range scope.Variables {
			taken[variable.Text] = true
		}
	}
	for _, scope := range c.Scopes {
		for _, v := range scope.Variables {
			if needed[v] || v.Parameter || strings.HasPrefix(v.Text, "_") || c.Owner(scope, v.Text) != scope {
				continue
			}
			var fix *syntax.Fix
			if spare := "_" + v.Text; !taken[spare] && c.WantsAdvice() {
				fix = &syntax.Fix{Title: "Rename to " + syntax.Code(spare), Edits: c.Edits(writes[v], spare)}
			}
			c.Add(syntax.Warning, v.Span, syntax.Code(v.Text)+" is assigned but never read. Check its spelling, or start its name with `_` if it is spare.", fix)
		}
	}
}

// A clash is a function's assignment to a global.
type clash struct {
	syntax.Name
	function *Scope
}

// counters looks for functions that change the global which a calling loop counts with.
type counters struct {
	*checker
	callees map[*Scope][]*Scope
	warned  map[clash]bool
	budget  int // steps left, so that a tangle of loops and calls cannot take long
}

func (c *checker) warnOfSharedCounters() {
	k := counters{c, map[*Scope][]*Scope{}, map[clash]bool{}, 1_000_000}
	for _, scope := range c.Scopes {
		k.callees[scope] = c.called(scope.Body)
	}
	for _, scope := range c.Scopes {
		syntax.Walk(scope.Body, func(s syntax.Stmt) {
			switch loop := s.(type) {
			case *syntax.For:
				k.follow(scope, loop.Variable.Text, loop.Line, loop.Body)
			case *syntax.While:
				// A loop that leaves its condition to a function means that function to end it.
				syntax.Reads(loop, func(tested syntax.Name) {
					stepped := false
					syntax.Assigned(loop.Body, func(name syntax.Name) { stepped = stepped || name.Text == tested.Text })
					if stepped {
						k.follow(scope, tested.Text, loop.Line, loop.Body)
					}
				})
			}
		})
	}
}

func (p *Program) called(body []syntax.Stmt) (functions []*Scope) {
	Calls(body, func(call *syntax.Call) {
		if function := p.Functions[call.Name.Text]; function != nil {
			functions = append(functions, function)
		}
	})
	return functions
}

func (k *counters) follow(scope *Scope, counter string, line int, body []syntax.Stmt) {
	if k.budget <= 0 || k.Owner(scope, counter) != k.Top {
		return
	}
	seen := map[*Scope]bool{}
	for queue := k.called(body); len(queue) > 0; queue = queue[1:] {
		function := queue[0]
		if k.budget--; seen[function] {
			continue
		}
		seen[function] = true
		queue = append(queue, k.callees[function]...)
		if own := function.Find(counter); own != nil && !own.Parameter && !k.warned[clash{own.Name, function}] {
			k.warned[clash{own.Name, function}] = true
			k.Add(syntax.Warning, own.Span, syntax.Code(counter)+" is a global, so this changes it for the loop on line "+strconv.Itoa(line)+
				", which calls "+syntax.Code(function.Function.Name.Text)+". Give one of the two another name.", nil)
		}
	}
}
