package syntax

import (
	"sort"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// Report collects the diagnostics of one source.
type Report struct {
	source string
	found  []Diagnostic
	marks  []position // one about every markStep bytes, so that a long line costs no more than a short one
}

const markStep = 64

// adviceLimit bounds the rewrites and spelling suggestions of a file, each of which may read all of it.
const adviceLimit = 100

type position struct{ offset, line, column, units int }

// NewReport starts a report with the diagnostics that are already known.
func NewReport(source string, known ...Diagnostic) *Report {
	return &Report{source: source, found: known}
}

// Add records a diagnostic. The fix may be nil.
func (r *Report) Add(severity Severity, at Span, message string, fix *Fix) {
	r.found = append(r.found, Diagnostic{r.Range(at), severity, message, fix})
	if len(r.found) > 2*MaxDiagnostics {
		r.Sorted()
	}
}

// WantsAdvice reports whether the report is short enough for costly advice to be worth its time.
func (r *Report) WantsAdvice() bool { return len(r.found) < adviceLimit }

// Sorted gives the diagnostics in order of position: the first MaxDiagnostics, then one that stands for the rest.
func (r *Report) Sorted() []Diagnostic {
	// Each use of a generic sort would add its own copy to the page's download.
	sort.SliceStable(r.found, func(a, b int) bool { return r.found[a].From < r.found[b].From })
	if len(r.found) > MaxDiagnostics {
		r.found = r.found[:MaxDiagnostics+1]
		rest := &r.found[MaxDiagnostics]
		rest.Message, rest.Fix = "The list stops at 1,000 problems, and there are more from here on.", nil
	}
	return r.found
}

// Edit replaces a span with text.
func (r *Report) Edit(at Span, text string) Edit { return Edit{r.Range(at), text} }

// Edits replaces each of some spans with the same text.
func (r *Report) Edits(spans []Span, text string) []Edit {
	edits := make([]Edit, len(spans))
	for i, at := range spans {
		edits[i] = r.Edit(at, text)
	}
	sort.SliceStable(edits, func(a, b int) bool { return edits[a].From < edits[b].From })
	return edits
}

// Replace makes a fix of one edit.
func (r *Report) Replace(title string, at Span, text string) *Fix {
	return &Fix{title, []Edit{r.Edit(at, text)}}
}

// Range converts a span.
func (r *Report) Range(at Span) Range {
	from, to := r.locate(int(at.Start)), r.locate(int(at.End))
	return Range{from.line, from.column, to.line, to.column, from.units, to.units}
}

func (r *Report) locate(offset int) position {
	if r.marks == nil {
		r.marks = []position{{line: 1, column: 1}}
	}
	for len(r.marks) <= offset/markStep {
		r.marks = append(r.marks, r.advance(r.marks[len(r.marks)-1], len(r.marks)*markStep))
	}
	return r.advance(r.marks[offset/markStep], offset)
}

func (r *Report) advance(p position, offset int) position {
	for p.offset < offset {
		c, size := utf8.DecodeRuneInString(r.source[p.offset:])
		p.offset += size
		p.units += utf16.RuneLen(c)
		if c == '\n' || c == '\r' && !strings.HasPrefix(r.source[p.offset:], "\n") {
			p.line, p.column = p.line+1, 1
		} else if c != byteOrderMark || p.offset > size {
			p.column++
		}
	}
	return p
}

// ByteOffset converts an editor's offset, in UTF-16 code units.
func ByteOffset(source string, units int) int {
	for offset, c := range source {
		if units <= 0 {
			return offset
		}
		units -= utf16.RuneLen(c)
	}
	return len(source)
}

// Apply makes edits that are in order and do not overlap.
func Apply(source string, edits []Edit) string {
	var out strings.Builder
	done := 0
	for _, edit := range edits {
		from := ByteOffset(source, edit.From-done)
		out.WriteString(source[:from])
		out.WriteString(edit.Text)
		source, done = source[ByteOffset(source, edit.To-done):], edit.To
	}
	out.WriteString(source)
	return out.String()
}

// Code quotes a piece of a program for a message: short, and safe to print in a terminal.
func Code(text string) string {
	const longest = 80
	out := []rune{'`'}
	for _, c := range text {
		if len(out) > longest {
			out = append(out, '…')
			break
		}
		if !unicode.IsPrint(c) {
			c = ' '
		}
		out = append(out, c)
	}
	return string(append(out, '`'))
}

// Count writes a number with its noun, such as "2 arguments".
func Count(n int, noun string) string {
	switch n {
	case 0:
		return "no " + noun + "s"
	case 1:
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}
