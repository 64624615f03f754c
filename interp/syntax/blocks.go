package syntax

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// A block is a function, an if or a loop whose end has not been read yet.
type block struct {
	keyword     string
	header      Place
	indent      int
	body        *[]Stmt
	end         *Place
	conditional *If
	elseLine    int
	// dedent is the first statement that is indented as if the block had ended.
	dedent int32
	// robber is an inner block that took an `end` which was indented for this one.
	robber *block
}

func (p *parser) top() *block { return &p.blocks[len(p.blocks)-1] }

func (p *parser) indent() int {
	return utf8.RuneCountInString(Indentation(p.source, p.place().Start))
}

func (p *parser) append(s Stmt) {
	body := &p.file.Body
	if len(p.blocks) > 0 {
		body = p.top().body
	}
	*body = append(*body, s)
}

func (p *parser) open(keyword string, body *[]Stmt, end *Place, conditional *If) {
	if len(p.blocks) == MaxNesting {
		if p.tooDeep++; p.tooDeep == 1 {
			p.Add(Error, p.tokens[p.first].Span(), "Blocks can be nested 100 deep at most. Move some of this into a function.", nil)
		}
		return
	}
	p.blocks = append(p.blocks, block{keyword: keyword, header: p.placeSoFar(), indent: p.indent(), body: body, end: end, conditional: conditional})
}

func (p *parser) innermost(keyword string) int {
	i := len(p.blocks) - 1
	for i >= 0 && p.blocks[i].keyword != keyword {
		i--
	}
	return i
}

func (p *parser) inFunction() bool { return p.innermost("function") >= 0 }

func (p *parser) noteIndentation() {
	if len(p.blocks) == 0 {
		return
	}
	b, indent := p.top(), p.indent()
	flat := len(*b.body) == 0 || b.dedent < 0
	switch {
	case b.dedent != 0 || indent > b.indent || indent == b.indent && p.peek().Kind == KeyElse:
	case flat:
		b.dedent = -1 // The body is not indented, so indentation says nothing.
	default:
		b.dedent = p.place().Start
	}
}

func (b *block) String() string {
	return "`" + b.keyword + "` on line " + strconv.Itoa(b.header.Line)
}

// abandon reports that the innermost block has no end, and closes it before the offset.
func (p *parser) abandon(at Span, before int32) {
	b := p.top()
	p.blocks = p.blocks[:len(p.blocks)-1]
	for b.robber != nil {
		b = b.robber
	}
	if at == (Span{}) {
		at = b.header.Span
	}
	if b.dedent > 0 {
		before = b.dedent
	}
	end, lineBreak := "end "+b.keyword, LineBreak(p.source)
	text := Indentation(p.source, b.header.Start) + end
	gap := len(strings.TrimRightFunc(p.source[:before], func(c rune) bool { return IsBlank(c) || c == '\r' || c == '\n' }))
	p.Add(Error, at, "The "+b.String()+" is missing its "+Code(end)+".", p.Replace("Add "+Code(end), Between(gap, gap), lineBreak+text))
}

func (p *parser) abandonAbove(depth int) {
	for len(p.blocks) > depth {
		p.abandon(p.tokens[p.first].Span(), p.place().Start)
	}
}

func (p *parser) endOfFile() {
	lastError := 0
	for _, found := range p.found {
		lastError = max(lastError, found.Line)
	}
	for len(p.blocks) > 0 {
		at := Span{}
		// A broken line inside the block may have been its end. That line is the cause, so it must come first.
		if lastError > p.top().header.Line {
			at = p.tokens[len(p.tokens)-1].Span()
		}
		p.abandon(at, int32(len(p.source)))
	}
}

// leaveBlocks makes way for a definition, which belongs at top level.
func (p *parser) leaveBlocks() {
	switch {
	case len(p.blocks) == 0:
	case p.tooDeep == 0 && p.blocks[0].dedent >= 0 && len(*p.blocks[0].body) > 0 && p.indent() <= p.blocks[0].indent:
		p.abandonAbove(0)
	default:
		p.Add(Error, p.previous().Span(), "A function is defined at top level, not inside the "+p.top().String()+".", nil)
	}
}

// ifToContinue finds the block that an `else` belongs to.
func (p *parser) ifToContinue() *block {
	at, i := p.tokens[p.first].Span(), p.innermost("if")
	if p.tooDeep > 0 {
		return nil
	}
	if i < 0 {
		p.Add(Error, at, "This `else` has no open `if`. It goes before the `end if`, not after it.", nil)
		return nil
	}
	p.abandonAbove(i + 1)
	if line := p.top().elseLine; line > 0 {
		p.Add(Error, at, "The "+p.top().String()+" already has its `else`, on line "+strconv.Itoa(line)+", and that comes last.", nil)
	}
	return p.top()
}

// brace reads a `}` as the `end` or the `else` that it stands for.
func (p *parser) brace() string {
	token := p.take()
	if p.peek().Kind == KeyElse {
		p.mend(token.Span(), "Blocks have no braces: `else` stands alone.", "Remove `}`", Span{token.start, p.peek().start}, "")
		return p.text(p.take())
	}
	if len(p.blocks) == 0 {
		p.fail(token.Span(), "Blocks have no braces, and none is open here.")
		return ""
	}
	end := "end " + p.top().keyword
	p.respell(token.Span(), "Blocks have no braces: write "+Code(end)+".", end)
	return end
}

// end reads the rest of an `end` line. The keyword is given when it has been read already.
func (p *parser) end(keyword string) {
	for _, word := range [...]string{"if", "while", "for", "function"} {
		if keyword == "" && p.keyword(word) {
			keyword = word
		}
	}
	if keyword == "" && p.peek().Kind == Word {
		p.at++
	}
	place, i := p.placeSoFar(), p.innermost(keyword)
	written := Code(p.source[place.Start:place.End])
	switch {
	case p.tooDeep > 0:
		p.tooDeep--
		return
	case len(p.blocks) == 0, i < 0 && keyword != "" && p.indent() > p.top().indent:
		p.mend(place.Span, "This "+written+" has no open block to close.", "Remove it", place.Span, "")
		return
	case i < 0, i < len(p.blocks)-1 && p.indent() == p.top().indent && p.indent() > p.blocks[i].indent:
		right := "end " + p.top().keyword
		p.respell(place.Span, "The "+p.top().String()+" is closed by "+Code(right)+", not by "+written+".", right)
	default:
		p.abandonAbove(i + 1)
	}
	closed := *p.top()
	*closed.end = place
	p.blocks = p.blocks[:len(p.blocks)-1]
	if len(p.blocks) > 0 && p.indent() < closed.indent && p.top().robber == nil {
		robber := closed
		p.top().robber = &robber
	}
}
