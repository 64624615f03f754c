package robot

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/interp/syntax"
)

const oneFunction = "a robot is one function, such as function(possible_moves, rules) { return 0; }: " +
	"put its helpers and variables inside it"

// lookalikes are what word processors make of the characters that JavaScript needs.
var lookalikes = []struct{ wrong, name, right string }{
	{"“”„", "a curly quote", `"`},
	{"‘’", "a curly quote", "'"},
	{"—", "a long dash", "--"},
	{"–−", "a dash", "-"},
	{"…", "an ellipsis", "..."},
}

// checkText refuses what need not be compiled to be found wrong.
func checkText(source string) error {
	if len(source) > MaxSource {
		return problem(source[:0], 0, 0, fmt.Sprintf("the robot has %d bytes, but the limit is %d", len(source), MaxSource))
	}
	// UTF-16 is full of NULs, and a browser has turned its byte-order mark into U+FFFD.
	if !utf8.ValidString(source) || strings.ContainsRune(source, 0) {
		at := strings.IndexFunc(source, func(r rune) bool { return r == utf8.RuneError || r == 0 })
		return problem(source, at, at, "the file is not UTF-8; save it again with that encoding")
	}
	start := skip(source, 0, "")
	switch {
	case start == len(source):
		return problem(source, 0, 0, "the file holds no code; "+oneFunction)
	case strings.HasPrefix(source[start:], "```"):
		return fenceProblem(source, start)
	}
	return nil
}

func fenceProblem(source string, start int) error {
	opening, _, _ := strings.Cut(source[start:], "\n")
	end := min(start+len(opening)+1, len(source))
	edits := []syntax.Edit{{Range: span(source, start, end)}}
	if closing := strings.LastIndex(source, "```"); closing >= end {
		edits = append(edits, syntax.Edit{Range: span(source, closing, closing+len("```"))})
	}
	err := problem(source, start, start+len("```"), "``` is a Markdown fence, not part of the robot")
	err.Diagnostics[0].Fix = &syntax.Fix{Title: "Remove the fence", Edits: edits}
	return err
}

// syntaxProblem explains what compiling threw. The code begins at start.
func syntaxProblem(source string, start int, c *cell) error {
	places := c.places()
	message, isSyntax := strings.CutPrefix(c.message.line(), "SyntaxError: ")
	if !isSyntax || len(places) == 0 {
		return problem(source, start, start, fmt.Sprintf("%s; %s", message, oneFunction))
	}
	at := offset(source, places[0])
	if err := lookalikeProblem(source, at); err != nil {
		return err
	}
	switch {
	case at == start, strings.HasPrefix(message, "function name expected"):
		message = oneFunction
	case skip(source, at, "") == len(source):
		message = "the file ends too soon: a closing bracket, quote or */ is missing"
	}
	return problem(source, at, at, message)
}

// lookalikeProblem explains a lookalike at an offset. Quotes come in pairs, so the fix mends the rest of the line.
func lookalikeProblem(source string, at int) error {
	found, size := utf8.DecodeRuneInString(source[at:])
	for _, alike := range lookalikes {
		if !strings.ContainsRune(alike.wrong, found) {
			continue
		}
		rest, _, _ := strings.Cut(source[at:], "\n")
		edit := syntax.Edit{Range: span(source, at, at+len(rest)), Text: rest}
		for _, wrong := range alike.wrong {
			edit.Text = strings.ReplaceAll(edit.Text, string(wrong), alike.right)
		}
		err := problem(source, at, at+size, fmt.Sprintf("%c is %s from a word processor; JavaScript needs %s", found, alike.name, alike.right))
		err.Diagnostics[0].Fix = &syntax.Fix{Title: "Replace with " + alike.right, Edits: []syntax.Edit{edit}}
		return err
	}
	return nil
}

// offset finds a place of QuickJS's, whose columns count code points from 1, in the source.
func offset(source string, p place) int {
	if p.Line == 1 {
		p.column -= len(expression)
	}
	line, column := 1, 1
	for at, r := range source {
		if line == p.Line && (column >= p.column || r == '\n') {
			return at
		}
		if column++; r == '\n' {
			line, column = line+1, 1
		}
	}
	return len(source)
}

// problem marks the bytes from one offset to another or, when they are equal, the word that starts there.
func problem(source string, from, to int, message string) *engine.CompileError {
	if from == to {
		_, size := utf8.DecodeRuneInString(source[from:])
		word := len(source[from:]) - len(strings.TrimLeftFunc(source[from:], unicode.IsLetter))
		to += max(size, word)
	}
	return &engine.CompileError{Diagnostics: []syntax.Diagnostic{
		{Range: span(source, from, to), Severity: syntax.Error, Message: message},
	}}
}

func span(source string, from, to int) (r syntax.Range) {
	r.Line, r.Column, r.From = position(source[:from])
	r.EndLine, r.EndColumn, r.To = position(source[:to])
	return r
}

// position says where a text ends.
func position(text string) (line, column, units int) {
	line, column = 1, 1
	for _, r := range text {
		units += utf16.RuneLen(r)
		if column++; r == '\n' {
			line, column = line+1, 1
		}
	}
	if line == 1 && strings.HasPrefix(text, "\ufeff") {
		column-- // a byte-order mark takes no column
	}
	return line, column, units
}
