package syntax

import "strings"

type parser struct {
	cursor
	file        *File
	blocks      []block // those that are open, outermost first
	tooDeep     int     // the open blocks past MaxNesting, which stay out of the tree
	inCondition bool
	offence     offence
	rewrites    []*rewrite
	nodes       int
}

// Parse reads a program and gives its syntax errors in order of position. Where there are
// errors, the tree is good for finding names but not for running.
func Parse(source string) (*File, []Diagnostic) {
	p := &parser{cursor: newCursor(source), file: &File{Source: source}}
	for p.nextLine() {
		for p.first < p.limit {
			p.offence = offence{}
			p.line()
			p.endOfLine()
		}
	}
	p.endOfFile()
	p.reportRewrites()
	return p.file, p.Sorted()
}

// ParseExpr reads one expression, such as a breakpoint's condition.
func ParseExpr(source string) (Expr, []Diagnostic) {
	p := &parser{cursor: newCursor(source), inCondition: true}
	if p.limit = len(p.tokens); p.limit == 0 {
		p.Add(Error, Span{}, "Expected an expression, such as `x > 3`.", nil)
		return Expr{}, p.Sorted()
	}
	n := p.expression()
	if p.peek().Kind != lineEnd {
		p.expected("the end of the expression")
	}
	if n.kind == groupNode {
		n = n.parts[0]
	}
	e := p.expr(n, inCondition)
	if p.offence.reason != "" {
		p.fail(p.offence.at, p.offence.reason)
	}
	return e, p.Sorted()
}

func (p *parser) line() {
	p.noteIndentation()
	switch word := p.leadingWord(); word {
	case "function":
		p.function()
	case "if":
		p.ifHeader()
	case "else", "else if":
		p.elseHeader(word == "else if")
	case "while":
		p.whileHeader()
	case "for":
		p.forHeader()
	case "return":
		p.returnStatement()
	case "end", "end if", "end while", "end for", "end function":
		p.end(strings.TrimSpace(word[len("end"):]))
	case "then", "do":
		p.fail(p.previous().Span(), Code(word)+" belongs at the end of the line that opens its block.")
	default:
		p.statement()
	}
}

// leadingWord reads the keyword that starts a line, also in the spelling of another language.
// It gives "" for an assignment or a call.
func (p *parser) leadingWord() string {
	token, next := p.peek(), p.ahead(1).Kind
	if token.Kind.Reserved() && next != Equals && next != OpEquals {
		return p.text(p.take())
	}
	if token.Kind == closeBrace {
		return p.brace()
	}
	if token.Kind != Word || next == Equals || next == OpEquals || next == Comma || next == OpenBracket {
		return ""
	}
	written := p.text(token)
	meant := keywordFor(strings.ToLower(written))
	if last := p.tokens[p.limit-1].Kind; meant == "" || next == OpenParen && last == CloseParen {
		return ""
	}
	p.at++
	if strings.EqualFold(written, meant) && written != meant {
		p.respell(token.Span(), "HexiScript is case sensitive: write "+Code(meant)+".", meant)
	} else if written != meant {
		p.respell(token.Span(), "There is no "+Code(written)+": write "+Code(meant)+".", meant)
	}
	return meant
}

func keywordFor(word string) string {
	switch word {
	case "function", "if", "else", "while", "for", "return", "end":
		return word
	case "def", "func", "fn", "fun":
		return "function"
	case "elseif", "elif", "elsif":
		return "else if"
	case "endif", "endwhile", "endfor", "endfunction":
		return "end " + word[len("end"):]
	}
	return ""
}

// keyword reads a reserved word in any case.
func (p *parser) keyword(word string) bool {
	token := p.peek()
	if token.Kind == lineEnd || !strings.EqualFold(p.text(token), word) {
		return false
	}
	if p.at++; p.text(token) != word {
		p.respell(token.Span(), "HexiScript is case sensitive: write "+Code(word)+".", word)
	}
	return true
}

// endOfLine reports what is left of a line. Where that is a statement, it is read next.
func (p *parser) endOfLine() {
	token, rest := p.peek(), p.limit
	switch {
	case token.Kind == lineEnd:
	case token.Kind == semicolon && p.at+1 == p.limit:
		p.mend(token.Span(), "A statement ends with its line, without `;`.", "Remove `;`", token.Span(), "")
	case token.Kind == semicolon:
		p.splitLine(token, p.at+1)
		rest = p.at + 1
	case token.Kind.Reserved() && token.Kind != KeyThen && token.Kind != KeyDo,
		token.Kind == Word && (p.ahead(1).Kind >= Equals || !p.previous().Kind.EndsOperand()):
		p.splitLine(token, p.at)
		rest = p.at
	default:
		p.expected("the end of the line")
	}
	p.first, p.at, p.failed = rest, rest, false
}

func (p *parser) splitLine(at Token, next int) {
	message := "Each statement takes a line of its own."
	if last := p.previous(); last.Kind.Reserved() {
		message = Code(p.text(last)) + " ends its line: start a new one after it."
	}
	gap := Span{p.previous().end, p.tokens[next].start}
	p.mend(at.Span(), message, "Start a new line", gap, LineBreak(p.source)+strings.Repeat(IndentStep, len(p.blocks)))
}
