package assist

import (
	"strconv"

	"github.com/hexarena/hexarena/interp/check"
	"github.com/hexarena/hexarena/interp/syntax"
)

// Description says what a name stands for. Its range is the name's own.
type Description struct {
	syntax.Range
	Title      string        `json:"title"`
	Doc        string        `json:"doc"`
	Cost       string        `json:"cost,omitempty"`
	Source     check.Source  `json:"source,omitempty"`
	Definition *syntax.Range `json:"definition,omitempty"`
}

const callCost = "1 tick, plus its statements"

// Describe explains the word at the cursor. It gives nil where there is none that it knows.
func (c *Cursor) Describe() *Description {
	i := c.word()
	if i < 0 {
		return nil
	}
	var d *Description
	switch name := c.text(c.tokens[i]); {
	case c.tokens[i].Kind.Reserved():
		if c.text(c.beside(i, -1)) != "end" {
			d = describeKeyword(name)
		}
	case c.namesFunction(i):
		d = c.describeFunction(name)
	case !c.beside(i, 1).Kind.Reserved():
		d = c.describeVariable(name)
	}
	if d != nil {
		d.Range = c.report.Range(c.tokens[i].Span())
	}
	return d
}

func describeKeyword(word string) *Description {
	switch word {
	case "if":
		return &Description{Title: "if (a < b) then", Doc: "Runs its body when the condition is not 0.", Cost: "1 tick a check"}
	case "while":
		return &Description{Title: "while (a < b) do", Doc: "Repeats its body as long as the condition is not 0.", Cost: "1 tick a check"}
	case "for":
		return &Description{Title: "for (i = first to last) do", Doc: "Counts up by 1, both bounds included.", Cost: "n + 1 ticks for n rounds", Source: check.Family}
	case "return":
		return &Description{Title: "return a, b", Doc: "Ends the call and gives its results.", Cost: "1 tick"}
	}
	return nil
}

func (c *Cursor) describeFunction(name string) *Description {
	if own := c.Functions[name]; own != nil {
		definition := c.report.Range(own.Function.Name.Span)
		return &Description{Title: own.Signature().Usage(), Doc: c.about(own.Function), Cost: callCost, Definition: &definition}
	}
	if builtin := c.builtins.Signature(name); builtin != nil {
		return &Description{Title: builtin.Usage(), Doc: builtin.Doc, Cost: builtin.Ticks(), Source: builtin.Source}
	}
	return nil
}

func (c *Cursor) describeVariable(name string) *Description {
	variable := c.Variable(c.scope, name)
	if variable == nil {
		return nil
	}
	definition := c.report.Range(variable.Span)
	doc := "A " + c.role(variable) + ", first assigned on line " + strconv.Itoa(definition.Line) + "."
	if variable.Parameter {
		doc = "A parameter of " + syntax.Code(c.scope.Function.Name.Text) + "."
	}
	return &Description{Title: name, Doc: doc, Definition: &definition}
}

func (c *Cursor) role(variable *check.Variable) string {
	switch {
	case variable.Parameter:
		return "parameter"
	case c.Top.Find(variable.Text) == variable:
		return "global"
	}
	return "local"
}
