package syntax

import (
	"slices"
	"strings"
)

// A rewrite is a statement that other languages would accept, waiting for its HexiScript form.
// That is worked out after the whole file is read, since it needs unused names and a block's end.
type rewrite struct {
	offence
	place     Place
	keyword   string // "" for an assignment or a call
	statement looseStatement
	end       *Place // of the while or the if
}

// queue keeps the rewrite if its statement has an offence.
func (p *parser) queue(r *rewrite) *rewrite {
	if p.offence.reason != "" && !p.failed && len(p.rewrites) <= MaxDiagnostics {
		r.offence, r.place = p.offence, p.placeSoFar()
		p.rewrites = append(p.rewrites, r)
	}
	return r
}

// longestRewrite, in bytes, keeps a fix to what a person would want to read.
const longestRewrite = 4096

func (p *parser) reportRewrites() {
	if len(p.rewrites) == 0 {
		return
	}
	names := newNamer(p.file, p.tokens)
	for i, r := range p.rewrites {
		if r.final || i >= adviceLimit || r.place.End-r.place.Start > longestRewrite {
			p.Add(Error, r.at, r.reason, nil)
			continue
		}
		s := splitter{cursor: &p.cursor, namer: names}
		last := s.statement(r.keyword, r.statement)
		p.Add(Error, r.at, r.reason+advice(r.keyword, s.lines, last), p.rewriteFix(r, s.lines, last))
	}
}

func advice(keyword string, before []string, last string) string {
	const longest = 5
	lines := append(slices.Clone(before), last)
	if slices.Contains(lines, "end if") {
		return "" // Blocks do not read well in a sentence, and the reason has an example.
	}
	if len(lines) > longest {
		return " Work it out step by step, starting with " + Code(lines[0]) + "."
	}
	for i, line := range lines {
		lines[i] = Code(strings.TrimSpace(line))
	}
	text := " Write " + strings.Join(lines, ", then ")
	switch {
	case len(before) == 0:
	case keyword == "while":
		text += ", and work the condition out again before `end while`"
	case keyword == "else if":
		text += ", all inside an `else`"
	}
	return text + "."
}

func (p *parser) rewriteFix(r *rewrite, before []string, last string) *Fix {
	if strings.Contains(p.source[r.place.Start:r.place.End], "--") && p.Range(r.place.Span).EndLine > r.place.Line {
		return nil // It would lose a comment.
	}
	newLine := LineBreak(p.source) + Indentation(p.source, r.place.Start)
	deeper := newLine + IndentStep
	if len(before) == 0 {
		if r.keyword == "else if" {
			last = "else " + last
		}
		return p.Replace("Change to "+Code(last), r.place.Span, last)
	}
	fix := p.Replace("Split into statements", r.place.Span, strings.Join(before, newLine)+newLine+last)
	if r.keyword != "while" && r.keyword != "else if" {
		return fix
	}
	if r.end == nil || r.end.Line == 0 {
		return nil
	}
	end := Span{r.end.Start, r.end.Start}
	if r.keyword == "while" {
		fix.Title = "Work the condition out before the loop and at its end"
		fix.Edits = append(fix.Edits, p.Edit(end, IndentStep+strings.Join(before, deeper)+newLine))
		return fix
	}
	fix.Edits[0].Text = "else" + deeper + strings.Join(before, deeper) + deeper + last
	if rest := p.source[r.place.End:end.Start]; len(rest) <= longestRewrite {
		lastBreak := strings.LastIndexByte(rest, '\n')
		for i := range max(lastBreak, 0) {
			if at := r.place.End + int32(i) + 1; rest[i] == '\n' && rest[i+1] != '\n' && rest[i+1] != '\r' {
				fix.Edits = append(fix.Edits, p.Edit(Span{at, at}, IndentStep))
			}
		}
	}
	fix.Edits = append(fix.Edits, p.Edit(end, IndentStep+"end if"+newLine))
	return fix
}
