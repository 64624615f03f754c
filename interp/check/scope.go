package check

import (
	"strings"

	"github.com/hexarena/hexarena/interp/syntax"
)

// Program says what the names of a file stand for.
type Program struct {
	File      *syntax.File
	Top       *Scope
	Scopes    []*Scope          // Top, then each function's in source order
	Functions map[string]*Scope // the first definition of each name
}

// Scope is top-level code or one function.
type Scope struct {
	Function  *syntax.Function // nil at top level
	Body      []syntax.Stmt
	Variables []*Variable // the parameters, then the names that the body assigns
	byName    map[string]*Variable
	signature *Signature
}

// Variable is a name that a scope assigns, at the first place where it does.
type Variable struct {
	syntax.Name
	Parameter bool
}

// Resolve finds the variables and functions of a file, which may have errors.
func Resolve(file *syntax.File) *Program {
	p := &Program{File: file, Top: newScope(nil, file.Body), Functions: map[string]*Scope{}}
	p.Scopes = append(p.Scopes, p.Top)
	for i, f := range file.Functions {
		syntax.Breathe(i)
		scope := newScope(f, f.Body)
		p.Scopes = append(p.Scopes, scope)
		if f.Name.Text != "" && p.Functions[f.Name.Text] == nil {
			p.Functions[f.Name.Text] = scope
		}
	}
	return p
}

func newScope(f *syntax.Function, body []syntax.Stmt) *Scope {
	s := &Scope{Function: f, Body: body, byName: map[string]*Variable{}}
	add := func(name syntax.Name, parameter bool) {
		if name.Text != "" && s.byName[name.Text] == nil {
			variable := &Variable{name, parameter}
			s.byName[name.Text] = variable
			s.Variables = append(s.Variables, variable)
		}
	}
	if f != nil {
		for _, param := range f.Params {
			add(param, true)
		}
	}
	syntax.Assigned(body, func(name syntax.Name) { add(name, false) })
	return s
}

// Find gives the scope's own variable of a name, or nil.
func (s *Scope) Find(name string) *Variable { return s.byName[name] }

// Owner gives the scope whose variable a name can mean inside another, or nil.
// A name that top-level code assigns anywhere counts as global, unless it is a parameter.
func (p *Program) Owner(in *Scope, name string) *Scope {
	own := in.Find(name)
	switch {
	case own != nil && own.Parameter:
		return in
	case p.Top.Find(name) != nil:
		return p.Top
	case own != nil:
		return in
	}
	return nil
}

// Variable gives what a name means inside a scope, or nil.
func (p *Program) Variable(in *Scope, name string) *Variable {
	if owner := p.Owner(in, name); owner != nil {
		return owner.Find(name)
	}
	return nil
}

// Mentions visits each place where the scope names a variable, its parameters included.
func (s *Scope) Mentions(visit func(syntax.Name)) {
	if s.Function != nil {
		for _, param := range s.Function.Params {
			visit(param)
		}
	}
	syntax.Walk(s.Body, func(statement syntax.Stmt) {
		if assign, ok := statement.(*syntax.Assign); !ok || !assign.Compound {
			syntax.Writes(statement, visit)
		}
		syntax.Reads(statement, visit)
	})
}

// Calls visits each call in a body.
func Calls(body []syntax.Stmt, visit func(*syntax.Call)) {
	syntax.Walk(body, func(s syntax.Stmt) {
		if call, ok := s.(*syntax.Call); ok {
			visit(call)
		}
	})
}

// Signature describes the scope's function.
func (s *Scope) Signature() *Signature {
	if s.signature == nil {
		s.signature = &Signature{Name: s.Function.Name.Text}
		for _, param := range s.Function.Params {
			s.signature.Params = append(s.signature.Params, param.Text)
		}
	}
	return s.signature
}

// Usage writes a call with the names of its parameters and results.
func (s *Signature) Usage() string {
	params := strings.Join(s.Params, ", ")
	if s.Variadic {
		params = "…"
	}
	if len(s.Results) == 0 {
		return s.Name + "(" + params + ")"
	}
	return strings.Join(s.Results, ", ") + " = " + s.Name + "(" + params + ")"
}

// Ticks words the cost, such as "20 ticks".
func (s *Signature) Ticks() string {
	if s.Cost == "1" {
		return "1 tick"
	}
	return s.Cost + " ticks"
}
