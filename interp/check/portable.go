package check

import (
	"slices"
	"sort"
	"strings"

	"github.com/hexarena/hexarena/interp/syntax"
)

// Result is a bot's check as the command line and the page give it.
type Result struct {
	Diagnostics []syntax.Diagnostic `json:"diagnostics"`
	Portability *Portability        `json:"portability,omitempty"`
}

// Portability lists what a bot uses that the official tutorial does not show.
type Portability struct {
	Uses    []*Use   `json:"uses"`
	Guesses []*Guess `json:"guesses"`
	Caveat  string   `json:"caveat"`
}

// Use is one rule or built-in, with the places that use it.
type Use struct {
	What   string         `json:"what"`
	Source Source         `json:"source"`
	Places []syntax.Range `json:"places"`
}

// Guess is a choice of ours that a bot leans on.
type Guess struct {
	What    string   `json:"what"`
	Through []string `json:"through"` // what the bot uses that brings it in
}

const caveat = "We know the official language only from its tutorial, so even an empty list is no promise: test your bot in the official editor."

type survey struct {
	*checker
	found   Portability
	uses    map[string]*Use
	guesses map[string]*Guess
}

// Portable surveys a bot. It gives nil for one that does not compile.
func Portable(source string, builtins Builtins) *Portability {
	c := compile(source, builtins)
	if len(c.Sorted()) > 0 {
		return nil
	}
	s := survey{c, Portability{Uses: []*Use{}, Caveat: caveat}, map[string]*Use{}, map[string]*Guess{}}
	s.guess("tick costs: an assignment, a check, a call and a `return` take 1 tick each", "every statement")
	s.spellings()
	for _, scope := range c.Scopes {
		s.names(scope)
		syntax.Walk(scope.Body, func(statement syntax.Stmt) { s.statement(scope, statement) })
	}
	for _, use := range s.found.Uses {
		sort.SliceStable(use.Places, func(a, b int) bool { return use.Places[a].From < use.Places[b].From })
	}
	uses := s.found.Uses
	sort.SliceStable(uses, func(a, b int) bool { return uses[a].Places[0].From < uses[b].Places[0].From })
	return &s.found
}

func (s *survey) use(source Source, what string, at syntax.Span) {
	if s.uses[what] == nil {
		s.uses[what] = &Use{What: what, Source: source}
		s.found.Uses = append(s.found.Uses, s.uses[what])
	}
	s.uses[what].Places = append(s.uses[what].Places, s.Range(at))
}

func (s *survey) guess(what, through string) {
	if s.guesses[what] == nil {
		s.guesses[what] = &Guess{What: what}
		s.found.Guesses = append(s.found.Guesses, s.guesses[what])
	}
	if guess := s.guesses[what]; !slices.Contains(guess.Through, through) {
		guess.Through = append(guess.Through, through)
	}
}

// spellings finds what the tree does not keep.
func (s *survey) spellings() {
	tokens, _ := syntax.Scan(s.File.Source)
	depth := 0
	for i, token := range tokens {
		if depth > 0 && token.Line > tokens[i-1].Line {
			s.use(Ours, "a line break inside brackets", tokens[i-1].Span())
		}
		switch text := token.In(s.File.Source); {
		case token.Kind.Opens():
			depth++
		case token.Kind.Closes():
			depth--
		case token.Kind == syntax.OpEquals:
			s.use(Family, syntax.Code(text), token.Span())
		case token.Kind == syntax.Quoted:
			s.use(Ours, "text in quotes", token.Span())
		case token.Kind != syntax.Integer:
		case strings.HasPrefix(text, "0x"), strings.HasPrefix(text, "0b"):
			s.use(Family, "hexadecimal and binary numbers", token.Span())
		case len(text) > 1 && text[0] == '0':
			s.use(Ours, "a number with leading zeros", token.Span())
		}
	}
}

func (s *survey) names(scope *Scope) {
	if f := scope.Function; f != nil && s.builtins.Signature(f.Name.Text) != nil {
		s.use(Ours, "a function that hides a built-in", f.Name.Span)
	}
	for _, v := range scope.Variables {
		if v.Text == "end" || v.Text == "to" {
			s.use(Family, "`end` or `to` as a name", v.Span)
		}
		if s.Functions[v.Text] != nil || s.builtins.Signature(v.Text) != nil {
			s.use(Ours, "a variable with a function's name", v.Span)
		}
	}
	scope.Mentions(func(name syntax.Name) {
		if scope != s.Top && s.Owner(scope, name.Text) == s.Top {
			s.use(Family, "a global inside a function", name.Span)
		}
	})
}

func (s *survey) statement(scope *Scope, statement syntax.Stmt) {
	syntax.Operands(statement, func(o *syntax.Operand, _ bool) {
		if o.Kind == syntax.Element {
			s.use(Ours, "indexing, as in `a[i]`", o.Span)
		}
	})
	switch statement := statement.(type) {
	case *syntax.Assign:
		s.expression(statement.Value)
	case *syntax.MakeArray:
		s.guess("tick costs: an array literal of `n` elements takes `1 + n/4`", "`[…]`")
	case *syntax.Call:
		s.call(scope, statement)
	case *syntax.If:
		for _, branch := range statement.Branches {
			s.condition(branch.Condition)
		}
	case *syntax.While:
		s.condition(statement.Condition)
	case *syntax.For:
		s.use(Family, "the form of a `for` loop", statement.Span)
		s.guess("a `for` reads its bounds once, and its body may change its variable", "`for`")
	case *syntax.Return:
		if len(statement.Values) != 1 {
			s.use(Family, "a `return` of no value or of several", statement.Span)
		}
	}
}

func (s *survey) condition(e syntax.Expr) {
	if !e.Op.Compares() {
		s.use(Family, "a condition that is not a comparison", e.Span)
	}
	s.expression(e)
}

func (s *survey) expression(e syntax.Expr) {
	switch e.Op {
	case syntax.Negate, syntax.Absolute, syntax.Complement, syntax.Not:
		s.use(Family, "unary "+syntax.Code(e.Op.String()), e.Span)
	case syntax.And, syntax.Or, syntax.Xor:
		s.use(Family, "the bit operator "+syntax.Code(e.Op.String()), e.Span)
		s.guess("numbers have 53 bits and a sign, in two's complement", syntax.Code(e.Op.String()))
	case syntax.Divide:
		s.guess("division truncates towards zero, as in the language family", "`/`")
	case syntax.Remainder:
		s.guess("a remainder takes the sign of its left operand", "`%`")
	}
}

func (s *survey) call(scope *Scope, call *syntax.Call) {
	if own := s.Functions[call.Name.Text]; own != nil {
		if own == scope {
			s.use(Family, "recursion", call.Name.Span)
		} else if own.Function.Start > call.Start {
			s.use(Family, "a call above the function's definition", call.Name.Span)
		}
		return
	}
	signature, name := s.builtins.Signature(call.Name.Text), syntax.Code(call.Name.Text)
	if signature.Source != Tutorial {
		s.use(signature.Source, name, call.Name.Span)
	}
	if n := len(call.Targets); n > 0 && n < len(signature.Results) {
		s.use(Ours, "taking only the first results of a call", call.Targets[n-1].Span)
	}
	for _, guess := range signature.Guesses {
		s.guess(guess, name)
	}
}
