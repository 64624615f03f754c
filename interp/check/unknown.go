package check

import (
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/hexarena/hexarena/interp/syntax"
)

// A speller finds the known name that a wrong one most likely stands for.
type speller struct {
	wrong, best string
	distance    int
	tried       int
}

func newSpeller(wrong string) *speller {
	return &speller{wrong: strings.ToLower(wrong), distance: min(len(wrong)*2/5, 3) + 1}
}

func (s *speller) consider(name string) {
	const longestName, mostTries = 40, 2000
	if s.tried++; s.tried > mostTries || len(name) > longestName || max(len(name)-len(s.wrong), len(s.wrong)-len(name)) >= s.distance {
		return
	}
	if distance := levenshtein.ComputeDistance(s.wrong, strings.ToLower(name)); distance < s.distance {
		s.best, s.distance = name, distance
	}
}

func (c *checker) suggest(name syntax.Name, problem, advice, right string) {
	c.Add(syntax.Error, name.Span, problem+" "+advice, c.Replace("Change to "+syntax.Code(right), name.Span, right))
}

func (c *checker) misspelt(name syntax.Name, problem string, s *speller) {
	switch {
	case s.best == "":
		c.fail(name.Span, problem)
	case s.distance == 0:
		c.suggest(name, problem, "Names are case sensitive: write "+syntax.Code(s.best)+".", s.best)
	default:
		c.suggest(name, problem, "Did you mean "+syntax.Code(s.best)+"?", s.best)
	}
}

func (c *checker) unknownFunction(name syntax.Name) {
	problem, s := "There is no function "+syntax.Code(name.Text)+".", newSpeller(name.Text)
	if right := builtinFor(name.Text); right != "" && c.builtins.Signature(right) != nil {
		c.suggest(name, problem, "Here it is called "+syntax.Code(right)+".", right)
		return
	}
	if c.WantsAdvice() {
		for _, signature := range c.builtins.Signatures() {
			s.consider(signature.Name)
		}
		for _, f := range c.File.Functions {
			s.consider(f.Name.Text)
		}
	}
	c.misspelt(name, problem, s)
}

// builtinFor knows what other languages call our built-ins.
func builtinFor(name string) string {
	switch name {
	case "len", "length", "size":
		return "arrayLen"
	case "append":
		return "push"
	case "sleep":
		return "wait"
	case "random", "randint":
		return "rand"
	case "log", "printf":
		return "println"
	}
	return ""
}

func (c *checker) unknownVariable(scope *Scope, name syntax.Name) {
	code := syntax.Code(name.Text)
	problem, s := "Nothing assigns "+code+", so it cannot be read.", newSpeller(name.Text)
	switch {
	case strings.EqualFold(name.Text, "true"):
		c.suggest(name, "There is no "+code+":", "write `1`.", "1")
		return
	case strings.EqualFold(name.Text, "false"):
		c.suggest(name, "There is no "+code+":", "write `0`.", "0")
		return
	case c.Functions[name.Text] != nil || c.builtins.Signature(name.Text) != nil:
		c.fail(name.Span, code+" is a function, not a variable. Call it on a line of its own, as in "+syntax.Code("x = "+name.Text+"(…)")+".")
		return
	case !c.WantsAdvice():
		c.fail(name.Span, problem)
		return
	}
	for _, reach := range []*Scope{scope, c.Top} {
		for _, variable := range reach.Variables {
			s.consider(variable.Text)
		}
	}
	for _, other := range c.Scopes[1:] {
		if other.Find(name.Text) != nil && s.distance > 0 {
			c.fail(name.Span, code+" is local to the function "+syntax.Code(other.Function.Name.Text)+
				". Pass it as an argument or a result, or assign it at top level first to make it global.")
			return
		}
	}
	c.misspelt(name, problem, s)
}
