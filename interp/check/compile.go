package check

import (
	"strconv"
	"strings"

	"github.com/hexarena/hexarena/interp/syntax"
)

type checker struct {
	*syntax.Report
	*Program
	builtins Builtins
}

// Compile parses a program and gives all its errors, in order of position. It can run when there are none.
func Compile(source string, builtins Builtins) (*syntax.File, []syntax.Diagnostic) {
	c := compile(source, builtins)
	return c.File, c.Sorted()
}

// Bot gives the errors of a program that is to play a game or, when it has none, its warnings.
func Bot(source string, builtins Builtins) []syntax.Diagnostic {
	c := compile(source, builtins)
	if len(c.Sorted()) == 0 {
		c.warnOfEnding()
		c.warnOfUnread()
		c.warnOfSharedCounters()
		c.warnOfLostCharacters()
	}
	return c.Sorted()
}

func compile(source string, builtins Builtins) *checker {
	file, errors := syntax.Parse(source)
	c := &checker{syntax.NewReport(source, errors...), Resolve(file), builtins}
	for _, scope := range c.Scopes {
		if scope.Function != nil {
			c.definition(scope)
		}
		syntax.Walk(scope.Body, func(s syntax.Stmt) { c.statement(scope, s) })
	}
	return c
}

func (c *checker) fail(at syntax.Span, message string) { c.Add(syntax.Error, at, message, nil) }

func (c *checker) definition(scope *Scope) {
	f := scope.Function
	if first := c.Functions[f.Name.Text]; first != nil && first != scope {
		c.fail(f.Name.Span, "There is already a function "+syntax.Code(f.Name.Text)+", on line "+strconv.Itoa(first.Function.Line)+".")
	}
	for _, param := range f.Params {
		if scope.Find(param.Text).Name != param && !f.Incomplete {
			c.fail(param.Span, "This function already has a parameter "+syntax.Code(param.Text)+".")
		}
	}
	if len(scope.Variables) > syntax.MaxVariables {
		c.fail(scope.Variables[syntax.MaxVariables].Span, "A function can have 4,096 variables at most, its parameters included. Keep some in an array.")
	}
}

func (c *checker) statement(scope *Scope, s syntax.Stmt) {
	syntax.Reads(s, func(name syntax.Name) {
		if c.Owner(scope, name.Text) == nil {
			c.unknownVariable(scope, name)
		}
	})
	switch s := s.(type) {
	case *syntax.Call:
		c.call(s)
	case *syntax.Return:
		c.limit(s.Values, "results")
	}
}

func (c *checker) limit(values []syntax.Operand, noun string) bool {
	if len(values) > syntax.MaxValues {
		c.fail(values[syntax.MaxValues].Span, "A call can have 250 "+noun+" at most. Pass an array instead.")
	}
	return len(values) <= syntax.MaxValues
}

func (c *checker) call(call *syntax.Call) {
	if !c.limit(call.Targets, "results") || !c.limit(call.Args, "arguments") {
		return
	}
	var signature *Signature
	if own := c.Functions[call.Name.Text]; own != nil {
		if f := own.Function; !f.Incomplete && len(call.Args) != len(f.Params) {
			c.wrongArguments(call, own.Signature())
		}
	} else if signature = c.builtins.Signature(call.Name.Text); signature != nil {
		c.builtinCall(call, signature)
	} else {
		c.unknownFunction(call.Name)
		return
	}
	for _, arg := range call.Args {
		if arg.Kind == syntax.Text && (signature == nil || !signature.Variadic) {
			c.fail(arg.Span, syntax.TextRule)
		}
	}
}

func (c *checker) builtinCall(call *syntax.Call, signature *Signature) {
	most := len(signature.Params)
	if n := len(call.Args); !signature.Variadic && (n > most || n < most-signature.Optional) {
		c.wrongArguments(call, signature)
	}
	if results := len(signature.Results); len(call.Targets) > results {
		c.fail(call.Targets[results].Span, syntax.Code(call.Name.Text)+" returns "+syntax.Count(results, "value")+
			", but this call assigns "+strconv.Itoa(len(call.Targets))+": "+syntax.Code(signature.Usage())+".")
	}
}

func (c *checker) wrongArguments(call *syntax.Call, signature *Signature) {
	wanted := syntax.Count(len(signature.Params), "argument")
	if signature.Optional > 0 {
		wanted = strconv.Itoa(len(signature.Params)-signature.Optional) + " to " + wanted
	}
	usage := ""
	if c.WantsAdvice() {
		usage = ": " + syntax.Code(signature.Usage())
	}
	c.fail(call.Name.Span, syntax.Code(call.Name.Text)+" takes "+wanted+", but this call has "+strconv.Itoa(len(call.Args))+usage+".")
}

// warnOfLostCharacters finds what a browser made of the comments and texts of a file in another encoding.
func (c *checker) warnOfLostCharacters() {
	const lost = "\ufffd"
	source := c.File.Source
	if first := strings.Index(source, lost); first >= 0 {
		all := syntax.Between(first, strings.LastIndex(source, lost)+len(lost))
		fix := c.Replace("Put `?` for each lost character", all, strings.ReplaceAll(source[all.Start:all.End], lost, "?"))
		c.Add(syntax.Warning, syntax.Between(first, first+len(lost)),
			"A character was lost here, because the file was not saved as UTF-8. Type it again, or save the file as UTF-8 and open it again.", fix)
	}
}
