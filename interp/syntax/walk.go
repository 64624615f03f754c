package syntax

// Walk visits every statement of a body in source order, each block before what it holds.
func Walk(body []Stmt, visit func(Stmt)) {
	for _, s := range body {
		visit(s)
		Bodies(s, func(inner []Stmt) { Walk(inner, visit) })
	}
}

// Bodies visits the bodies that a statement holds directly.
func Bodies(s Stmt, visit func([]Stmt)) {
	switch s := s.(type) {
	case *If:
		for i := range s.Branches {
			visit(s.Branches[i].Body)
		}
		visit(s.Else)
	case *While:
		visit(s.Body)
	case *For:
		visit(s.Body)
	}
}

// Assigned visits each place where a body assigns a variable, in source order.
func Assigned(body []Stmt, visit func(Name)) {
	Walk(body, func(s Stmt) { Writes(s, visit) })
}

// Writes visits the variables that a statement itself assigns. Storing an element assigns none.
func Writes(s Stmt, visit func(Name)) {
	if loop, ok := s.(*For); ok {
		visit(loop.Variable)
	}
	targets(s, func(target *Operand) {
		if target.Kind == Variable {
			visit(target.Name)
		}
	})
}

// Reads visits the variables that a statement itself reads, the arrays that it stores into included.
func Reads(s Stmt, visit func(Name)) {
	Operands(s, func(o *Operand, isTarget bool) {
		if o.Kind == Element || o.Kind == Variable && !isTarget {
			visit(o.Name)
		}
		if o.Kind == Element && o.Index.Kind == Variable {
			visit(o.Index.Name)
		}
	})
}

func targets(s Stmt, visit func(*Operand)) {
	switch s := s.(type) {
	case *Assign:
		visit(&s.Target)
	case *MakeArray:
		visit(&s.Target)
	case *Call:
		for i := range s.Targets {
			visit(&s.Targets[i])
		}
	}
}

// Operands visits each operand that is written in a statement itself, or in the conditions of an if.
func Operands(s Stmt, visit func(o *Operand, isTarget bool)) {
	list := func(operands []Operand) {
		for i := range operands {
			visit(&operands[i], false)
		}
	}
	expression := func(e *Expr) {
		visit(&e.Left, false)
		if e.Op.Binary() {
			visit(e.Right, false)
		}
	}
	if assign, ok := s.(*Assign); !ok || !assign.Compound {
		targets(s, func(target *Operand) { visit(target, true) })
	}
	switch s := s.(type) {
	case *Assign:
		expression(&s.Value)
	case *MakeArray:
		list(s.Elements)
	case *Call:
		list(s.Args)
	case *If:
		for i := range s.Branches {
			expression(&s.Branches[i].Condition)
		}
	case *While:
		expression(&s.Condition)
	case *For:
		visit(&s.First, false)
		visit(&s.Last, false)
	case *Return:
		list(s.Values)
	}
}
