package check

import "github.com/hexarena/hexarena/interp/syntax"

// flow works out whether code can come to its end.
type flow struct {
	*Program
	constants map[*Variable]*syntax.Operand // nil for a variable that changes
	returns   map[*Scope]bool
	depth     int
}

// maxFlowDepth bounds the blocks and calls followed; beyond it, a function is taken to return.
const maxFlowDepth = 500

func (c *checker) warnOfEnding() {
	f := flow{Program: c.Program, constants: c.constants(), returns: map[*Scope]bool{}}
	if goesOn, _ := f.body(c.Top, c.Top.Body); !goesOn {
		return
	}
	const loss = "a bot with no statement left loses at once"
	called := false
	Calls(c.Top.Body, func(call *syntax.Call) { called = called || call.Name.Text == "main" })
	if main := c.Functions["main"]; main != nil && !called && len(main.Function.Params) == 0 {
		end, lineBreak := len(c.File.Source), syntax.LineBreak(c.File.Source)
		fix := c.Replace("Call `main()` at the end", syntax.Between(end, end), lineBreak+"main()"+lineBreak)
		c.Add(syntax.Warning, main.Function.Name.Span, "Top-level code never calls `main`, and "+loss+". Add `main()` as the last line.", fix)
		return
	}
	var last syntax.Span
	if n := len(c.Top.Body); n > 0 {
		last = c.Top.Body[n-1].At().Span
	}
	c.Add(syntax.Warning, last, "The program can end after this, and "+loss+". Keep it going in `while (1 == 1) do`.", nil)
}

// constants finds the variables that are assigned once, to a number.
func (p *Program) constants() map[*Variable]*syntax.Operand {
	constants := map[*Variable]*syntax.Operand{}
	for _, scope := range p.Scopes {
		syntax.Walk(scope.Body, func(s syntax.Stmt) {
			syntax.Writes(s, func(name syntax.Name) {
				variable := p.Variable(scope, name.Text)
				_, again := constants[variable]
				constants[variable] = nil
				if assign, ok := s.(*syntax.Assign); ok && !again && !variable.Parameter && assign.Value.Op == syntax.Plain {
					constants[variable] = &assign.Value.Left
				}
			})
		})
	}
	return constants
}

func (f *flow) value(scope *Scope, o *syntax.Operand) (value int64, known bool) {
	if o.Kind == syntax.Variable {
		o = f.constants[f.Variable(scope, o.Name.Text)]
	}
	if o == nil || o.Kind != syntax.Number {
		return 0, false
	}
	return o.Value, true
}

func (f *flow) alwaysHolds(scope *Scope, e *syntax.Expr) bool {
	a, leftKnown := f.value(scope, &e.Left)
	b, rightKnown := int64(0), true
	if e.Op.Binary() {
		b, rightKnown = f.value(scope, e.Right)
	}
	if !leftKnown || !rightKnown {
		return false
	}
	switch e.Op {
	case syntax.Plain, syntax.Negate, syntax.Absolute:
		return a != 0
	case syntax.Not:
		return a == 0
	case syntax.Equal:
		return a == b
	case syntax.NotEqual:
		return a != b
	case syntax.Less:
		return a < b
	case syntax.LessEqual:
		return a <= b
	case syntax.Greater:
		return a > b
	case syntax.GreaterEqual:
		return a >= b
	}
	return false
}

// body reports whether control can pass a body's last statement, and whether it can reach a return.
func (f *flow) body(scope *Scope, body []syntax.Stmt) (goesOn, returns bool) {
	f.depth++
	defer func() { f.depth-- }()
	inner := func(body []syntax.Stmt) bool {
		goesOn, innerReturns := f.body(scope, body)
		returns = returns || innerReturns
		return goesOn
	}
	for _, s := range body {
		goesOn = true
		switch s := s.(type) {
		case *syntax.Return:
			return false, true
		case *syntax.Call:
			goesOn = f.comesBack(f.Functions[s.Name.Text])
		case *syntax.For:
			inner(s.Body)
		case *syntax.While:
			inner(s.Body)
			goesOn = !f.alwaysHolds(scope, &s.Condition)
		case *syntax.If:
			goesOn = inner(s.Else)
			for i := range s.Branches {
				goesOn = inner(s.Branches[i].Body) || goesOn
			}
		}
		if !goesOn {
			return false, returns
		}
	}
	return true, returns
}

func (f *flow) comesBack(function *Scope) bool {
	if function == nil || f.depth > maxFlowDepth {
		return true
	}
	if _, known := f.returns[function]; !known {
		f.returns[function] = true // for a recursive call
		goesOn, returns := f.body(function, function.Body)
		f.returns[function] = goesOn || returns
	}
	return f.returns[function]
}
