package assist

import (
	"slices"
	"strings"

	"github.com/hexarena/hexarena/interp/check"
	"github.com/hexarena/hexarena/interp/syntax"
)

// Completion is something that may be written at the cursor.
type Completion struct {
	Label  string `json:"label"`
	Kind   string `json:"kind"` // "keyword", "function" or "variable"
	Detail string `json:"detail,omitempty"`
	Doc    string `json:"doc,omitempty"`
	// Template is inserted in place of the label. It marks each blank to fill with #{…}.
	Template string `json:"template,omitempty"`
}

// Complete lists what fits the cursor's place. The editor narrows it by what has been typed.
func (c *Cursor) Complete() []Completion {
	typed := c.word()
	before := c.lineBefore(typed)
	if c.inProse() || len(before) > 0 && (before[0].Kind == syntax.KeyFunction || before[len(before)-1].Kind.EndsOperand() && c.text(before[len(before)-1]) != "to") {
		return nil
	}
	var found []Completion
	if len(before) == 1 && before[0].Kind == syntax.KeyElse {
		return []Completion{{Label: "if", Kind: "keyword", Template: "if (#{condition}) then"}}
	}
	if len(before) == 0 {
		found = c.keywords()
	}
	if len(before) == 0 || before[len(before)-1].Kind == syntax.Equals && !before[0].Kind.Reserved() {
		found = append(found, c.functions(len(before) > 0, typed >= 0 && c.namesFunction(typed))...)
	}
	return append(found, c.variables(typed)...)
}

// lineBefore gives the tokens of the cursor's line that precede the word being typed.
func (c *Cursor) lineBefore(typed int) []syntax.Token {
	end := typed
	if end < 0 {
		end, _ = slices.BinarySearchFunc(c.tokens, c.offset, func(token syntax.Token, offset int32) int { return int(token.Span().Start - offset) })
	}
	line, start := c.report.Range(syntax.Span{Start: c.offset, End: c.offset}).Line, end
	for start > 0 && int(c.tokens[start-1].Line) == line {
		start--
	}
	return c.tokens[start:end]
}

func (c *Cursor) inProse() bool {
	inside := func(at syntax.Span) bool { return at.Start < c.offset && c.offset <= at.End }
	return slices.ContainsFunc(c.comments, inside) || slices.ContainsFunc(c.tokens, func(token syntax.Token) bool {
		return inside(token.Span()) && (token.Kind == syntax.Integer || strings.HasPrefix(c.text(token), `"`))
	})
}

func (c *Cursor) keywords() []Completion {
	block := func(keyword, header string) Completion {
		return Completion{Label: keyword, Kind: "keyword", Template: keyword + " " + header + "\n\t#{}\nend " + keyword}
	}
	last := Completion{Label: "return", Kind: "keyword"}
	if c.scope == c.Top {
		last = block("function", "#{name}(#{}) do")
	}
	return []Completion{
		block("if", "(#{condition}) then"), block("while", "(#{condition}) do"), block("for", "(#{i} = #{first} to #{last}) do"),
		{Label: "else", Kind: "keyword"}, {Label: "end", Kind: "keyword"}, last,
	}
}

func (c *Cursor) functions(needsResult, hasBrackets bool) (found []Completion) {
	add := func(signature *check.Signature, detail, doc string) {
		completion := Completion{Label: signature.Name, Kind: "function", Detail: detail, Doc: "`" + signature.Usage() + "` " + doc}
		if !hasBrackets {
			completion.Template = callTemplate(signature)
		}
		found = append(found, completion)
	}
	for _, scope := range c.Scopes[1:] {
		if c.Functions[scope.Function.Name.Text] == scope {
			add(scope.Signature(), "your function", c.about(scope.Function))
		}
	}
	for _, builtin := range c.builtins.Signatures() {
		if c.Functions[builtin.Name] == nil && (!needsResult || len(builtin.Results) > 0) {
			add(builtin, builtin.Ticks(), builtin.Doc)
		}
	}
	return found
}

func callTemplate(signature *check.Signature) string {
	switch {
	case signature.Variadic:
		return signature.Name + "(#{})"
	case len(signature.Params) == 0:
		return signature.Name + "()"
	}
	return signature.Name + "(#{" + strings.Join(signature.Params, "}, #{") + "})"
}

func (c *Cursor) variables(typed int) (found []Completion) {
	scopes := []*check.Scope{c.Top}
	if c.scope != c.Top {
		scopes = append(scopes, c.scope)
	}
	for _, scope := range scopes {
		for _, variable := range scope.Variables {
			beingTyped := typed >= 0 && variable.Span == c.tokens[typed].Span()
			if c.Variable(c.scope, variable.Text) == variable && !beingTyped {
				found = append(found, Completion{Label: variable.Text, Kind: "variable", Detail: c.role(variable)})
			}
		}
	}
	return found
}
