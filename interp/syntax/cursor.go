package syntax

import (
	"strconv"
	"strings"
)

// cursor reads the tokens of one statement at a time.
type cursor struct {
	*Report
	tokens           []Token
	first, at, limit int  // the statement is tokens[first:limit]
	failed           bool // the statement has an error past which it cannot be read
}

func newCursor(source string) cursor {
	report := NewReport(source)
	tokens := scan(report).tokens
	var open []int
	for i, token := range tokens {
		switch {
		case token.Kind.Opens():
			open = append(open, i)
		case token.Kind.Closes() && len(open) > 0:
			tokens[open[len(open)-1]].paired = true
			open = open[:len(open)-1]
		case token.Kind.Reserved():
			open = open[:0]
		}
	}
	return cursor{Report: report, tokens: tokens}
}

// nextLine moves to the next statement. A line break inside brackets does not end one,
// unless the bracket is never closed and a new statement seems to follow.
func (c *cursor) nextLine() bool {
	c.first, c.at, c.failed = c.limit, c.limit, false
	paired, unpaired := 0, false
	for ; c.limit < len(c.tokens); c.limit++ {
		token := c.tokens[c.limit]
		if c.limit > c.first && token.Line > c.tokens[c.limit-1].Line && paired == 0 && (!unpaired || c.startsStatement(c.limit)) {
			break
		}
		switch {
		case token.paired:
			paired++
		case token.Kind.Opens():
			unpaired = true
		case token.Kind.Closes() && paired > 0:
			paired--
		}
	}
	return c.first < c.limit
}

func (c *cursor) startsStatement(i int) bool {
	if c.tokens[i].Kind != Word {
		return c.tokens[i].Kind.Reserved()
	}
	if c.tokens[i-1].Kind.EndsOperand() || i+1 == len(c.tokens) {
		return true
	}
	next := c.tokens[i+1].Kind
	return next == Equals || next == OpEquals || next == OpenParen || next.Reserved()
}

func (c *cursor) ahead(n int) Token {
	if c.at+n >= c.limit || c.failed {
		last := c.tokens[c.limit-1]
		return Token{Line: last.Line, start: last.start, end: last.end}
	}
	return c.tokens[c.at+n]
}

func (c *cursor) peek() Token { return c.ahead(0) }

func (c *cursor) previous() Token { return c.tokens[c.at-1] }

func (c *cursor) take() Token {
	token := c.peek()
	if token.Kind != lineEnd {
		c.at++
	}
	return token
}

func (c *cursor) accept(kind Kind) bool {
	if c.peek().Kind != kind {
		return false
	}
	c.at++
	return true
}

func (c *cursor) text(token Token) string { return token.In(c.source) }

func (c *cursor) isWord(token Token, word string) bool {
	return token.Kind == Word && c.text(token) == word
}

func (c *cursor) name(token Token) Name { return Name{token.Span(), c.text(token)} }

func (c *cursor) place() Place {
	first := c.tokens[c.first]
	return Place{Span{first.start, c.tokens[c.limit-1].end}, int(first.Line)}
}

// mend reports an error that has one cure. Reading goes on as if it had been applied.
func (c *cursor) mend(at Span, message, title string, replaced Span, text string) {
	if !c.failed {
		c.Add(Error, at, message, c.Replace(title, replaced, text))
	}
}

func (c *cursor) respell(at Span, message, right string) {
	c.mend(at, message, "Change to "+Code(right), at, right)
}

// insert mends a statement by adding text after the last token read.
func (c *cursor) insert(at Span, message, text string) {
	end := c.previous().end
	c.mend(at, message, "Add "+Code(strings.TrimSpace(text)), Span{end, end}, text)
}

// fail reports the statement's last error.
func (c *cursor) fail(at Span, message string) {
	if !c.failed && c.peek().Kind != invalid {
		c.Add(Error, at, message, nil)
	}
	c.failed = true
}

func (c *cursor) expected(wanted string) {
	token := c.peek()
	if token.Kind == lineEnd {
		c.fail(token.Span(), "Expected "+wanted+" after "+Code(c.text(token))+", but the line ends.")
	} else {
		c.fail(token.Span(), "Expected "+wanted+", but found "+Code(c.text(token))+".")
	}
}

// close reads the partner of an opening bracket.
func (c *cursor) close(opener Token) {
	kind, mark := CloseParen, ")"
	if opener.Kind == OpenBracket {
		kind, mark = CloseBracket, "]"
	}
	switch token := c.peek(); {
	case c.accept(kind):
	case token.Kind == lineEnd || token.Kind == KeyThen || token.Kind == KeyDo:
		if token.Kind == lineEnd && c.limit < len(c.tokens) {
			token = c.tokens[c.limit]
		}
		c.insert(token.Span(), "The "+Code(c.text(opener))+" on line "+strconv.Itoa(int(opener.Line))+" is never closed: add "+Code(mark)+".", mark)
	case token.Kind.Closes():
		c.respell(c.take().Span(), Code(c.text(opener))+" is closed by "+Code(mark)+", not by "+Code(c.text(token))+".", mark)
	default:
		c.expected(Code(mark))
	}
}

// Indentation gives the blanks that start the line of a statement.
func Indentation(source string, statement int32) string {
	const deepest = 1000
	before := source[max(0, statement-deepest):statement]
	blanks := before[len(strings.TrimRightFunc(before, IsBlank)):]
	return strings.ReplaceAll(blanks, string(byteOrderMark), "")
}

// LineBreak gives the line break that a source uses, so that edits keep to it.
func LineBreak(source string) string {
	if at := strings.IndexAny(source[:min(len(source), 4096)], "\r\n"); at >= 0 && strings.HasPrefix(source[at:], "\r\n") {
		return "\r\n"
	}
	return "\n"
}

// IndentStep is one level of indentation in formatted code.
const IndentStep = "    "
