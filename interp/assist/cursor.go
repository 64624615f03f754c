// Package assist answers an editor's questions about a place in a program, which may have errors.
// Offsets are in UTF-16 code units.
package assist

import (
	"slices"
	"strings"

	"github.com/hexarena/hexarena/interp/check"
	"github.com/hexarena/hexarena/interp/syntax"
)

// Cursor is a place in a program.
type Cursor struct {
	*check.Program
	report   *syntax.Report
	builtins check.Builtins
	errors   []syntax.Diagnostic
	tokens   []syntax.Token
	comments []syntax.Span
	offset   int32 // in bytes
	scope    *check.Scope
}

// At reads a program and finds a place in it.
func At(source string, offset int, builtins check.Builtins) *Cursor {
	file, errors := syntax.Parse(source)
	c := &Cursor{Program: check.Resolve(file), report: syntax.NewReport(source), builtins: builtins, errors: errors}
	c.tokens, c.comments = syntax.Scan(source)
	c.offset, c.scope = int32(syntax.ByteOffset(source, offset)), c.Top
	for _, scope := range c.Scopes[1:] {
		if f := scope.Function; f.Start <= c.offset && (c.offset <= f.End.End || f.End.Line == 0) {
			c.scope = scope
		} else if f.Start <= c.offset {
			c.scope = c.Top
		}
	}
	return c
}

func (c *Cursor) text(token syntax.Token) string { return token.In(c.File.Source) }

// word gives the index of the name or keyword that the cursor touches, or -1.
func (c *Cursor) word() int {
	return slices.IndexFunc(c.tokens, func(token syntax.Token) bool {
		return (token.Kind == syntax.Word || token.Kind.Reserved()) && token.Span().Start <= c.offset && c.offset <= token.Span().End
	})
}

// beside gives the token some places from another on the same line, or the zero token.
func (c *Cursor) beside(i, places int) syntax.Token {
	if j := i + places; j >= 0 && j < len(c.tokens) && c.tokens[j].Line == c.tokens[i].Line {
		return c.tokens[j]
	}
	return syntax.Token{}
}

func (c *Cursor) namesFunction(i int) bool { return c.beside(i, 1).Kind == syntax.OpenParen }

// about gives the comment lines that stand directly above a definition.
func (c *Cursor) about(f *syntax.Function) string {
	source, next := c.File.Source, f.Start
	above, _ := slices.BinarySearchFunc(c.comments, next, func(comment syntax.Span, offset int32) int { return int(comment.Start - offset) })
	var lines []string
	for _, comment := range slices.Backward(c.comments[:above]) {
		gap := strings.TrimFunc(source[comment.End:next], syntax.IsBlank)
		before := strings.TrimRightFunc(source[:comment.Start], syntax.IsBlank)
		if gap != "\n" && gap != "\r\n" || before != "" && !strings.HasSuffix(before, "\n") {
			break
		}
		lines = append(lines, strings.TrimSpace(strings.Trim(source[comment.Start:comment.End], "-")))
		next = comment.Start
	}
	slices.Reverse(lines)
	return strings.Join(lines, " ")
}
