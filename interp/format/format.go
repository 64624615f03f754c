// Package format lays HexiScript out in one style. It changes only the space between tokens,
// so a program keeps its meaning and its comments.
package format

import (
	"errors"
	"fmt"
	"strings"

	"github.com/hexarena/hexarena/interp/syntax"
)

// SyntaxError refuses a program whose blocks cannot be trusted.
type SyntaxError struct{ Diagnostics []syntax.Diagnostic }

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("Mend the error on line %d before formatting.", e.Diagnostics[0].Line)
}

// ErrTooLarge refuses a program that indentation would push past the limit of a source.
var ErrTooLarge = errors.New("formatted, this program would be larger than the limit of 1 MiB")

// Source gives a program formatted, with LF line breaks and no byte-order mark.
func Source(source string) (string, error) {
	edits, err := Edits(source)
	return syntax.Apply(source, edits), err
}

// Edits gives the changes that format a program, so that an editor keeps its cursor and breakpoints.
func Edits(source string) ([]syntax.Edit, error) {
	if _, errs := syntax.Parse(source); len(errs) > 0 {
		return nil, &SyntaxError{errs}
	}
	f := formatter{Report: syntax.NewReport(source), source: source, size: len(source)}
	tokens, comments := syntax.Scan(source)
	for i := 0; i < len(tokens) || len(comments) > 0; {
		if len(comments) > 0 && (i == len(tokens) || comments[0].Start < tokens[i].Span().Start) {
			f.comment(comments[0])
			comments = comments[1:]
		} else {
			f.token(tokens[i:])
			i++
		}
		if int(f.done)+f.size-len(source) > syntax.MaxSource {
			return nil, ErrTooLarge
		}
	}
	if f.done == 0 {
		f.replace(syntax.Between(0, len(source)), "")
	} else {
		f.replace(syntax.Between(int(f.done), len(source)), "\n")
	}
	if f.size > syntax.MaxSource {
		return nil, ErrTooLarge
	}
	return f.edits, nil
}

type formatter struct {
	*syntax.Report
	source           string
	edits            []syntax.Edit
	done             int32 // the end of the last token or comment
	size             int   // of the source, with the edits so far
	blocks, brackets int
	afterOperand     bool
	tight            bool // the last token takes no space after it
}

func (f *formatter) replace(at syntax.Span, text string) {
	old := f.source[at.Start:at.End]
	if old == text {
		return
	}
	f.size += len(text) - len(old)
	for old != "" && text != "" && old[0] == text[0] {
		old, text = old[1:], text[1:]
		at.Start++
	}
	f.edits = append(f.edits, f.Edit(at, text))
}

func (f *formatter) lineBreaksBefore(offset int32) int {
	gap := f.source[f.done:offset]
	return strings.Count(gap, "\n") + strings.Count(gap, "\r") - strings.Count(gap, "\r\n")
}

// place sets the space before a piece: its indentation if it starts a line, and otherwise the given one.
func (f *formatter) place(piece syntax.Span, space string) {
	if breaks := f.lineBreaksBefore(piece.Start); f.done == 0 {
		space = ""
	} else if breaks > 0 {
		space = strings.Repeat("\n", min(breaks, 2)) + strings.Repeat(syntax.IndentStep, f.blocks+f.brackets)
	}
	f.replace(syntax.Span{Start: f.done, End: piece.Start}, space)
	f.done = piece.End
}

func (f *formatter) comment(at syntax.Span) {
	at.End = at.Start + int32(len(strings.TrimRightFunc(f.source[at.Start:at.End], syntax.IsBlank)))
	f.place(at, " ")
	if text := f.source[at.Start:at.End]; syntax.PlainSpaces(text) != text {
		f.replace(at, syntax.PlainSpaces(text))
	}
}

func (f *formatter) token(rest []syntax.Token) {
	token, text := rest[0], rest[0].In(f.source)
	starts := f.brackets == 0 && (f.done == 0 || f.lineBreaksBefore(token.Span().Start) > 0)
	if starts {
		f.afterOperand, f.tight = false, false
	}
	if token.Kind == syntax.KeyElse || starts && text == "end" && rest[1].Kind.Reserved() {
		f.blocks--
	}
	if token.Kind.Closes() {
		f.brackets--
	}
	space := " "
	hugs := token.Kind.Closes() || token.Kind == syntax.Comma || token.Kind.Opens() && f.afterOperand
	if twoHyphens := text == "-" && f.source[f.done-1] == '-'; hugs || f.tight && !twoHyphens {
		space = ""
	}
	f.place(token.Span(), space)
	if token.Kind == syntax.Quoted {
		f.replace(token.Span(), syntax.PlainSpaces(text))
	}

	if token.Kind.Opens() {
		f.brackets++
	}
	if token.Kind == syntax.KeyElse || starts && token.Kind.Reserved() && token.Kind != syntax.KeyReturn {
		f.blocks++
	}
	f.tight = token.Kind.Opens() || token.Kind == syntax.Symbol && !f.afterOperand
	// A word straight after an operand is the `to` of a for.
	f.afterOperand = token.Kind.EndsOperand() && (token.Kind != syntax.Word || !f.afterOperand)
}
