package syntax

import (
	"slices"
)

// A node is an expression as other languages would read it. The parser reads that far more
// generous grammar first, so that it can show what HexiScript wants in its place.
type node struct {
	kind       nodeKind
	op         Operator
	token      int32 // the literal, name, operator or opening bracket
	start, end int32
	parts      []node
}

type nodeKind uint8

const (
	numberNode nodeKind = iota // op is Negate for a minus sign
	nameNode
	textNode
	indexNode // the array, then the index
	callNode
	arrayNode
	groupNode
	unaryNode
	binaryNode
	andNode
	orNode
)

func (n node) span() Span { return Span{n.start, n.end} }

// maxOperations bounds the depth of a node, and with it every recursion over one.
const maxOperations = 64

const (
	orLevel = iota + 1
	andLevel
	compareLevel
	bitOrLevel
	xorLevel
	bitAndLevel
	sumLevel
	productLevel
)

func (p *parser) finish(n node) node {
	p.nodes++
	Breathe(p.nodes)
	n.end = max(n.start, p.tokens[max(p.at-1, p.first)].end)
	return n
}

func (p *parser) expression() node { return p.binary(orLevel, 0) }

func (p *parser) binary(lowest, depth int) node {
	left := p.unary(depth)
	for {
		token := p.peek()
		kind, op, level := p.infix(token)
		if level < lowest {
			return left
		}
		if token.Kind == Equals {
			p.respell(token.Span(), "`=` assigns. To compare, write `==`.", "==")
		}
		joined := node{kind: kind, op: op, token: int32(p.at), start: left.start}
		p.at++
		depth++
		joined.parts = []node{left, p.binary(level+1, depth)}
		left = p.finish(joined)
	}
}

func (p *parser) infix(token Token) (nodeKind, Operator, int) {
	switch {
	case token.Kind == orOr || p.isWord(token, "or"):
		return orNode, Plain, orLevel
	case token.Kind == andAnd || p.isWord(token, "and"):
		return andNode, Plain, andLevel
	case token.Kind == Equals && p.inCondition:
		return binaryNode, Equal, compareLevel
	case token.Kind != Symbol || !token.Op.Binary():
		return 0, Plain, 0
	}
	level := compareLevel
	switch token.Op {
	case Or:
		level = bitOrLevel
	case Xor:
		level = xorLevel
	case And:
		level = bitAndLevel
	case Add, Subtract:
		level = sumLevel
	case Multiply, Divide, Remainder:
		level = productLevel
	}
	return binaryNode, token.Op, level
}

func (p *parser) unary(depth int) node {
	token, next := p.peek(), p.ahead(1)
	n := node{kind: unaryNode, op: token.Op, token: int32(p.at), start: token.start}
	p.limitDepth(depth)
	switch {
	case p.failed:
		return node{token: int32(p.first)}
	case p.isWord(token, "not") && (next.Kind == Integer || next.Kind == Word && !p.isWord(next, "to") || next.Kind == OpenParen && p.inCondition):
		p.respell(token.Span(), "There is no `not`: write `!`, as in `!done`.", "!")
		n.op = Not
	case token.Kind != Symbol:
		return p.indexed(depth)
	case token.Op == Subtract && next.Kind == Integer:
		p.at += 2
		return p.finish(node{kind: numberNode, op: Negate, token: int32(p.at - 1), start: token.start})
	case token.Op == Subtract:
		n.op = Negate
	case token.Op == Add:
		n.op = Absolute
	case token.Op.Binary():
		return p.indexed(depth)
	}
	p.at++
	n.parts = []node{p.unary(depth + 1)}
	return p.finish(n)
}

func (p *parser) limitDepth(depth int) {
	if depth > maxOperations {
		p.fail(p.peek().Span(), "An expression has two operands at most. Split this one into statements, such as `t = a + b`, then `x = t + c`.")
	}
}

func (p *parser) indexed(depth int) node {
	n := p.primary(depth)
	for p.peek().Kind == OpenBracket && n.kind != numberNode && n.kind != textNode {
		element := node{kind: indexNode, token: int32(p.at), start: n.start}
		opener := p.take()
		depth++
		element.parts = []node{n, p.binary(orLevel, depth)}
		p.close(opener)
		n = p.finish(element)
	}
	return n
}

func (p *parser) primary(depth int) node {
	token := p.peek()
	n := node{token: int32(p.at), start: token.start}
	switch {
	case p.accept(Integer):
		n.kind = numberNode
	case p.accept(Quoted):
		n.kind = textNode
	case p.accept(Word):
		n.kind = nameNode
		if p.peek().Kind == OpenParen {
			n.kind, n.parts = callNode, p.list(depth)
		}
	case token.Kind == OpenBracket:
		n.kind, n.parts = arrayNode, p.list(depth)
	case p.accept(OpenParen):
		n.kind, n.parts = groupNode, []node{p.binary(orLevel, depth+1)}
		p.close(token)
	case token.Kind == openBrace:
		p.fail(token.Span(), "An array is written in square brackets: `a = [1, 2, 3]`.")
	default:
		p.expected("a number or a name")
	}
	if p.failed {
		return node{token: int32(p.first)}
	}
	return p.finish(n)
}

// list reads expressions between brackets.
func (p *parser) list(depth int) (items []node) {
	opener := p.take()
	for !p.peek().Kind.Closes() && p.peek().Kind != lineEnd {
		if len(items) == longList {
			items = slices.Grow(items, p.itemsLeft()) // Once, where append would copy a long table many times.
		}
		items = append(items, p.binary(orLevel, depth+1))
		if !p.comma() {
			break
		}
	}
	p.close(opener)
	return items
}

const longList = 1024

// itemsLeft counts the items up to the end of the current list.
func (p *parser) itemsLeft() int {
	count, depth := 1, 0
	for _, token := range p.tokens[p.at:p.limit] {
		if token.Kind.Opens() {
			depth++
		} else if token.Kind == Comma && depth == 0 {
			count++
		} else if token.Kind.Closes() {
			if depth--; depth < 0 {
				break
			}
		}
	}
	return count
}

// comma reads what separates two items, and reports whether another follows.
func (p *parser) comma() bool {
	switch token := p.peek(); {
	case token.Kind == Word || token.Kind == Integer || token.Kind == Quoted:
		p.expected("`,` or a closing bracket")
		return false
	case !p.accept(Comma):
		return false
	case p.peek().Kind.Closes():
		p.mend(p.peek().Span(), "A list has no comma after its last item.", "Remove the comma", token.Span(), "")
		return false
	}
	return true
}
