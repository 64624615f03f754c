package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"github.com/spf13/cobra"

	"github.com/hexarena/hexarena/interp/syntax"
)

func wantsJSON(cmd *cobra.Command) bool {
	on, _ := cmd.Flags().GetBool("json")
	return on
}

// writeJSON also escapes the characters that JSON allows but that could steer a terminal.
func writeJSON(cmd *cobra.Command, value any) error {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	for _, r := range text.String() {
		if r > '~' && steers(r) {
			fmt.Fprintf(out, `\u%04x`, r)
		} else {
			_, _ = out.WriteRune(r) // Flush reports a failure
		}
	}
	return out.Flush()
}

func steers(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }

// plain makes a user's text safe for a terminal. Each character that could steer the terminal becomes
// one visible character, so columns still line up. Tabs and line breaks stay.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return r
		case r < ' ':
			return '␀' + r
		case steers(r):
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
	return strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(source, "\uFEFF")), "\n")
}

const excerptWidth = 120

// writeExcerpt shows a line, or a window of a long one, with carets from a column on.
func writeExcerpt(w io.Writer, lines []string, line, column, width int) {
	if line < 1 || line > len(lines) {
		return
	}
	start := 0
	if column > excerptWidth {
		start = column - excerptWidth/2
	}
	var window []rune
	at := 0
	for _, r := range lines[line-1] {
		if at++; len(window) == excerptWidth {
			window = append(window, '…')
			break
		} else if at > start {
			window = append(window, r)
		}
	}
	before := min(column-1-start, len(window))
	indent := strings.Split(plain(string(window[:before])), "\t")
	for i, text := range indent {
		indent[i] = strings.Repeat(" ", uniseg.StringWidth(text))
	}
	marked := plain(string(window[before:min(before+max(0, width), len(window))]))
	carets := strings.Repeat("^", max(1, uniseg.StringWidth(strings.ReplaceAll(marked, "\t", " "))))
	fmt.Fprintf(w, "%5d | %s\n      | %s%s\n", line, plain(string(window)), strings.Join(indent, "\t"), carets)
}

// writeStatement shows a line with carets under all of it.
func writeStatement(w io.Writer, source string, line int) {
	if lines := sourceLines(source); line >= 1 && line <= len(lines) {
		code := strings.TrimLeft(lines[line-1], " \t")
		writeExcerpt(w, lines, line, len(lines[line-1])-len(code)+1, len([]rune(strings.TrimSpace(code))))
	}
}
