package syntax

import "strings"

// An offence is the first place where a statement goes beyond HexiScript's grammar.
type offence struct {
	at     Span
	reason string
	final  bool // no rewrite has the statement's meaning
}

// Where an operand stands, for messages.
const (
	inExpression = "an expression"
	inCondition  = "a condition"
	inArgument   = "an argument"
	inReturn     = "a `return`"
	inArray      = "an array's element"
	inIndex      = "an index"
	inBound      = "a bound of a `for`"
	inCompound   = "the right side of `+=` and its like"
)

// TextRule is what a misplaced text is told.
const TextRule = "Text can only be an argument of the built-in `print` or `println`, as in `println(\"x is\", x)`."

func (p *parser) offend(n node, reason string) {
	at := Span{p.tokens[n.token].start, n.end}
	if p.offence.reason == "" || at.Start < p.offence.at.Start {
		p.offence.at, p.offence.reason = at, reason
	}
}

// expr narrows a node to `operand | unary operand | operand binary operand`.
func (p *parser) expr(n node, where string) Expr {
	e := Expr{Span: n.span()}
	switch n.kind {
	case unaryNode:
		e.Op, e.Left = n.op, p.operand(n.parts[0], where)
	case binaryNode:
		e.Op = n.op
		left := n.parts[0]
		if left.kind == binaryNode || left.kind == unaryNode {
			p.offend(n, reasonFor(left, where))
			p.offence.final = p.offence.final || n.op.Compares() && left.kind == binaryNode && left.op.Compares()
			p.expr(left, where)
		} else {
			e.Left = p.operand(left, where)
		}
		e.Right = new(p.operand(n.parts[1], where))
	default:
		e.Left = p.operand(n, where)
	}
	return e
}

// operand narrows a node to `[ "-" ] INTEGER | NAME | element`.
func (p *parser) operand(n node, where string) Operand {
	o, token := Operand{Span: n.span()}, p.tokens[n.token]
	switch n.kind {
	case numberNode:
		o.Value, _ = parseInteger(p.text(token)) // The lexer has reported a bad one.
		if n.op == Negate {
			o.Value = -o.Value
		}
	case nameNode:
		o.Kind, o.Name = Variable, p.name(token)
	case textNode:
		if where != inArgument {
			p.offence = offence{token.Span(), TextRule, true}
			break
		}
		o.Kind, o.Name = Text, Name{o.Span, PlainSpaces(strings.Trim(p.text(token), `"`))}
	case indexNode:
		array, index := n.parts[0], p.operand(n.parts[1], inIndex)
		if index.Kind == Element {
			p.offend(n.parts[1], "An index is a number or a variable, not another element.")
		}
		if array.kind != nameNode {
			p.offend(n, "Only a variable can be indexed, one index at a time.")
			p.operand(array, inExpression)
			break
		}
		o.Kind, o.Name, o.Index = Element, p.name(p.tokens[array.token]), &index
	default:
		p.offend(n, reasonFor(n, where))
		p.findText(n)
	}
	return o
}

// findText rules out a rewrite that would have to store a text.
func (p *parser) findText(n node) {
	for _, part := range n.parts {
		if part.kind == textNode {
			p.offence = offence{part.span(), TextRule, true}
		}
		p.findText(part)
	}
}

func reasonFor(n node, where string) string {
	switch {
	case n.kind == callNode && where == inArgument:
		return "A call cannot be inside another call."
	case n.kind == callNode:
		return "A call cannot be inside " + where + "."
	case n.kind == andNode:
		return "There is no `and` or `&&`. Put one `if` inside another: `if (a > 0) then`, and below it `if (b > 0) then`."
	case n.kind == orNode:
		return "There is no `or` or `||`. Test one side, and the other if that fails: `ok = a > 0`, and inside `if (ok == 0) then` write `ok = b > 0`."
	case n.kind == arrayNode:
		return "An array cannot be made inside " + where + "."
	case n.kind == groupNode:
		return "Brackets cannot group a computation."
	case where != inExpression && where != inCondition:
		return "Nothing can be computed inside " + where + "."
	case n.kind == unaryNode:
		return "An expression has one operator at most, and a sign before a name counts as one."
	}
	return "An expression has two operands at most."
}

func (p *parser) operands(nodes []node, where string) []Operand {
	operands := make([]Operand, len(nodes))
	for i, n := range nodes {
		operands[i] = p.operand(n, where)
	}
	return operands
}
