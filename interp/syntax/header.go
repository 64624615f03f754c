package syntax

// function = "function" NAME "(" [ NAME { "," NAME } ] ")" "do"
func (p *parser) function() {
	p.leaveBlocks()
	f := &Function{Place: p.place()}
	if token := p.peek(); token.Kind.Reserved() {
		p.fail(token.Span(), Code(p.text(token))+" is a reserved word, so it cannot name a function.")
	} else if p.accept(Word) {
		f.Name = p.name(token)
	} else {
		p.expected("the function's name")
	}
	for _, token := range p.tokens[p.at:p.limit] {
		if token.Kind.Closes() || token.Kind == KeyDo || token.Kind == KeyFunction {
			break
		} else if token.Kind == Word {
			f.Params = append(f.Params, p.name(token))
		}
	}
	p.parameters()
	f.Incomplete = p.failed
	p.opener("function", "do")
	p.file.Functions = append(p.file.Functions, f)
	p.open("function", &f.Body, &f.End, nil)
}

func (p *parser) parameters() {
	opener := p.peek()
	if !p.accept(OpenParen) {
		if opener.Kind == KeyDo {
			p.insert(opener.Span(), "A function's name is followed by its parameters in brackets, even when it has none.", "()")
		} else {
			p.expected("`(`")
		}
		return
	}
	for next := p.peek().Kind; !next.Closes() && next != KeyDo && next != lineEnd; next = p.peek().Kind {
		if !p.accept(Word) {
			p.expected("a parameter's name")
		}
		if !p.comma() {
			break
		}
	}
	p.close(opener)
}

// opener reads the `then` or `do` that ends a header.
func (p *parser) opener(keyword, wanted string) {
	token, rule := p.peek(), "The first line of this `"+keyword+"` ends with `"+wanted+"`"
	switch {
	case p.keyword(wanted):
	case token.Kind == lineEnd && !p.failed && p.limit < len(p.tokens) && p.text(p.tokens[p.limit]) == wanted:
		stray := p.tokens[p.limit].Span()
		p.mend(token.Span(), rule+": move it up from the next line.", "Move "+Code(wanted)+" up", Span{token.end, stray.End}, " "+wanted)
		p.limit++
		p.at++
	case token.Kind == lineEnd:
		p.insert(token.Span(), rule+".", " "+wanted)
	case token.Kind == KeyThen || token.Kind == KeyDo || token.Kind == colon || token.Kind == openBrace:
		p.mend(token.Span(), rule+", not "+Code(p.text(token))+".", "Change to "+Code(wanted), Span{p.previous().end, token.end}, " "+wanted)
		p.at++
	default:
		p.expected(Code(wanted))
	}
}

// condition reads `"(" expression ")" then-or-do`. It gives the rewrite that it needs, if any.
func (p *parser) condition(keyword, opener string) (Expr, *rewrite) {
	p.inCondition = true
	n := p.expression()
	p.inCondition = false
	bracketed := n.kind == groupNode
	if bracketed {
		n = n.parts[0]
	}
	var e Expr
	if !p.failed {
		e = p.expr(n, inCondition)
	}
	if !bracketed && !p.failed {
		if written := "(" + p.source[n.start:n.end] + ")"; p.offence.reason == "" {
			p.mend(n.span(), "A condition goes in brackets: "+Code(keyword+" "+written+" "+opener)+".", "Add brackets", n.span(), written)
		}
	}
	p.opener(keyword, opener)
	return e, p.queue(&rewrite{keyword: keyword, statement: looseStatement{values: []node{n}}})
}

func (p *parser) ifHeader() {
	condition, _ := p.condition("if", "then")
	s := &If{Place: p.placeSoFar(), Branches: []Branch{{Place: p.placeSoFar(), Condition: condition}}}
	p.append(s)
	p.open("if", &s.Branches[0].Body, &s.End, s)
}

func (p *parser) elseHeader(hasIf bool) {
	owner := p.ifToContinue()
	if hasIf || p.keyword("if") {
		condition, pending := p.condition("else if", "then")
		if owner != nil {
			s := owner.conditional
			s.Branches = append(s.Branches, Branch{Place: p.placeSoFar(), Condition: condition})
			owner.body, pending.end = &s.Branches[len(s.Branches)-1].Body, &s.End
		}
		return
	}
	if token := p.peek(); token.Kind == KeyThen || token.Kind == KeyDo || token.Kind == colon || token.Kind == openBrace {
		p.mend(token.Span(), "`else` stands alone on its line.", "Remove "+Code(p.text(token)), Span{p.previous().end, token.end}, "")
		p.at++
	} else if token.Kind == OpenParen {
		p.insert(token.Span(), "`else` takes no condition: write `else if`.", " if")
		p.failed = true
		return
	}
	if owner != nil {
		owner.body, owner.elseLine = &owner.conditional.Else, p.place().Line
	}
}

func (p *parser) whileHeader() {
	condition, pending := p.condition("while", "do")
	s := &While{Place: p.placeSoFar(), Condition: condition}
	pending.end = &s.End
	p.append(s)
	p.open("while", &s.Body, &s.End, nil)
}

// for = "for" "(" NAME "=" operand "to" operand ")" "do"
func (p *parser) forHeader() {
	const form = "A counting loop is written `for (i = 1 to 10) do`."
	s, opener := &For{}, p.peek()
	bracketed := p.accept(OpenParen)
	p.declaration()
	variable := node{kind: nameNode, token: int32(p.at)}
	if token := p.peek(); p.accept(Word) {
		s.Variable = p.name(token)
	}
	if s.Variable.Text == "" || !p.accept(Equals) {
		p.fail(p.peek().Span(), form)
	}
	first := p.expression()
	if token := p.peek(); token.Kind == Comma && p.ahead(1).Kind != lineEnd {
		p.mend(token.Span(), form, "Change to `to`", Span{first.end, p.ahead(1).start}, " to ")
		p.at++
	} else if !p.keyword("to") {
		p.fail(token.Span(), form)
	}
	last := p.expression()
	if token := p.peek(); token.Kind == Comma || p.isWord(token, "step") {
		p.fail(token.Span(), "A `for` always counts up by 1. For another step, use a `while`.")
	}
	if bracketed {
		p.close(opener)
	} else if !p.failed {
		inside := Span{opener.start, last.end}
		p.mend(inside, form, "Add brackets", inside, "("+p.source[inside.Start:inside.End]+")")
	}
	if !p.failed {
		s.First, s.Last = p.operand(first, inBound), p.operand(last, inBound)
	}
	p.opener("for", "do")
	s.Place = p.placeSoFar()
	p.queue(&rewrite{keyword: "for", statement: looseStatement{targets: []node{variable}, values: []node{first, last}}})
	p.append(s)
	p.open("for", &s.Body, &s.End, nil)
}
