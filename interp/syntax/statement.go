package syntax

import "strings"

// statement = targets "=" ( expression | array | call ) | target op"=" operand | call
func (p *parser) statement() {
	p.declaration()
	first := p.peek()
	switch {
	case first.Kind.Reserved():
		p.fail(first.Span(), Code(p.text(first))+" is a reserved word, so it cannot name a variable.")
	case first.Kind != Word:
		p.expected("a statement")
	}
	s := looseStatement{targets: []node{p.indexed(0)}}
	if s.targets[0].kind == callNode {
		s.values, s.targets = s.targets, nil
	} else {
		p.assignment(&s)
	}
	if !p.failed {
		narrowed := p.narrow(s)
		if p.offence.reason == "" {
			p.append(narrowed)
			return
		}
		p.queue(&rewrite{statement: s})
	}
	p.salvage()
}

// A looseStatement is an assignment, a call or a return whose parts are not yet narrowed.
type looseStatement struct {
	targets, values []node
	compound        Operator
}

func (p *parser) assignment(s *looseStatement) {
	for p.accept(Comma) {
		s.targets = append(s.targets, p.indexed(0))
	}
	for _, target := range s.targets {
		if target.kind != nameNode && target.kind != indexNode {
			p.fail(target.span(), "Only a variable or an array's element can be assigned.")
		}
	}
	switch token := p.peek(); {
	case token.Kind == OpEquals && len(s.targets) == 1:
		s.compound = p.take().Op
		s.values = []node{p.expression()}
	case p.accept(Equals):
		s.values = p.expressions()
	case token.Kind == Symbol && token.Op == Equal:
		p.respell(p.take().Span(), "`==` compares. To assign, write `=`.", "=")
		s.values = p.expressions()
	default:
		p.notAssignment(s.targets[0])
	}
}

func (p *parser) expressions() []node {
	values := []node{p.expression()}
	for p.accept(Comma) {
		values = append(values, p.expression())
	}
	return values
}

func (p *parser) narrow(s looseStatement) Stmt {
	place, value := p.placeSoFar(), s.values[0]
	targets := p.operands(s.targets, inExpression)
	switch {
	case s.compound != Plain:
		if s.compound > Divide {
			p.offence.at, p.offence.reason = p.tokens[p.firstOf(OpEquals)].Span(), "There is no "+Code(s.compound.String()+"=")+"."
		}
		return &Assign{place, targets[0], Expr{place.Span, s.compound, targets[0], new(p.operand(value, inCompound))}, true}
	case value.kind == callNode && len(s.values) == 1:
		return &Call{place, targets, p.name(p.tokens[value.token]), p.operands(value.parts, inArgument)}
	case len(targets) > 1 || len(s.values) > 1:
		at := value.span()
		if len(targets) == 1 {
			at = s.values[1].span()
		}
		p.offence = offence{at, "Only a call can assign several variables at once, and a statement has one value.", len(targets) != len(s.values)}
		return nil
	case value.kind == arrayNode:
		return &MakeArray{place, targets[0], p.operands(value.parts, inArray)}
	}
	return &Assign{place, targets[0], p.expr(value, inExpression), false}
}

// placeSoFar is the place of what has been read of the statement.
func (p *parser) placeSoFar() Place {
	place := p.place()
	place.End = p.tokens[max(p.first, p.at-1)].end
	return place
}

func (p *parser) firstOf(kind Kind) int {
	at := p.first
	for at < p.limit && p.tokens[at].Kind != kind {
		at++
	}
	return at
}

// salvage keeps the names that a broken statement assigns, so that reading them is no further error.
func (p *parser) salvage() {
	end := p.at
	if p.failed {
		end = p.limit
	}
	var names []Name
	for _, token := range p.tokens[p.first:end] {
		switch token.Kind {
		case Word:
			names = append(names, p.name(token))
		case Equals, OpEquals:
			for _, name := range names {
				p.append(&Assign{Place: p.place(), Target: Operand{Span: name.Span, Kind: Variable, Name: name}})
			}
			names = nil
		}
	}
}

// declaration skips the word that declares a variable in another language.
func (p *parser) declaration() {
	token, next := p.peek(), p.ahead(1)
	if token.Kind != Word || next.Kind != Word {
		return
	}
	switch word := p.text(token); word {
	case "local", "var", "let", "const", "int", "global":
		p.mend(token.Span(), "Variables are not declared: leave out "+Code(word)+", and assign the name.", "Remove "+Code(word), Span{token.start, next.start}, "")
		p.at++
	}
}

// notAssignment explains a line that starts like an assignment and is none.
func (p *parser) notAssignment(target node) {
	if p.failed {
		return
	}
	written, token := p.source[target.start:target.end], p.peek()
	after := Span{target.end, target.end + 2}
	switch rest := p.source[target.end:]; {
	case written == "break":
		p.fail(target.span(), "There is no `break`. Loop on a flag, as in `while (going == 1) do`, and set `going = 0` to stop; or move the loop into a function and `return`.")
	case written == "continue":
		p.fail(target.span(), "There is no `continue`. Put the rest of the loop's body inside `if (…) then` … `end if`.")
	case strings.HasPrefix(rest, "++"):
		p.mend(after, "There is no `++`: write "+Code(written+" += 1")+".", "Change to `+= 1`", after, " += 1")
	case strings.HasPrefix(rest, "--"):
		p.mend(after, "`--` starts a comment. To count down, write "+Code(written+" -= 1")+".", "Change to `-= 1`", after, " -= 1")
	case token.Kind == lineEnd && p.at == p.first+1:
		p.fail(target.span(), "A name alone does nothing. Call it, as in "+Code(written+"()")+", or assign it, as in "+Code(written+" = 1")+".")
	default:
		p.expected("`=` or `(`")
	}
	p.failed = true
}

// return = "return" [ operands ]
func (p *parser) returnStatement() {
	if !p.inFunction() {
		p.Add(Error, p.previous().Span(), "`return` can only be used inside a function.", nil)
	}
	var s looseStatement
	if next := p.peek(); next.Kind != lineEnd && next.Kind != semicolon {
		s.values = p.expressions()
	}
	if p.failed {
		return
	}
	p.append(&Return{p.placeSoFar(), p.operands(s.values, inReturn)})
	p.queue(&rewrite{statement: s, keyword: "return"})
}
