package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/hexarena/hexarena/interp/syntax"
)

func wantsJSON(cmd *cobra.Command) bool {
	on, _ := cmd.Flags().GetBool("json")
	return on
}

func writeJSON(cmd *cobra.Command, value any) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// plain makes a user's text safe for a terminal. Each character that could steer the terminal becomes
// one visible character, so columns still line up. Tabs and line breaks stay.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return r
		case r < ' ':
			return '␀' + r
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// writeDiagnostics shows each diagnostic with its source line and a caret.
func writeDiagnostics(w io.Writer, name, source string, diagnostics []syntax.Diagnostic) {
	lines := sourceLines(source)
	for _, d := range diagnostics {
		fmt.Fprintf(w, "%s:%d:%d: %s: %s\n", plain(name), d.Line, d.Column, d.Severity, plain(d.Message))
		width := d.EndColumn - d.Column
		if d.EndLine > d.Line {
			width = excerptWidth
		}
		writeExcerpt(w, lines, d.Line, d.Column, width)
	}
}

func sourceLines(source string) []string {
	return strings.Split(strings.ReplaceAll(strings.TrimPrefix(source, "\uFEFF"), "\r\n", "\n"), "\n")
}

const excerptWidth = 120

// writeExcerpt shows a line, or a window of a long one, with carets from a column on.
func writeExcerpt(w io.Writer, lines []string, line, column, width int) {
	if line < 1 || line > len(lines) {
		return
	}
	skip := 0
	if column > excerptWidth {
		skip = column - excerptWidth/2
	}
	var text, marks strings.Builder
	at := 0
	for _, r := range lines[line-1] {
		if at++; at <= skip {
			continue
		} else if at > skip+excerptWidth {
			text.WriteRune('…')
			break
		}
		text.WriteRune(r)
		switch {
		case at < column && r == '\t':
			marks.WriteByte('\t')
		case at < column:
			marks.WriteByte(' ')
		case at < column+width-1 && at < len(lines[line-1]):
			marks.WriteByte('^')
		}
	}
	fmt.Fprintf(w, "%5d | %s\n      | %s^\n", line, plain(text.String()), marks.String())
}

// writeStatement shows a line with carets under all of it.
func writeStatement(w io.Writer, source string, line int) {
	if lines := sourceLines(source); line >= 1 && line <= len(lines) {
		code := strings.TrimLeft(lines[line-1], " \t")
		writeExcerpt(w, lines, line, len(lines[line-1])-len(code)+1, len([]rune(strings.TrimSpace(code))))
	}
}
