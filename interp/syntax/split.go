package syntax

import (
	"slices"
	"strconv"
	"strings"
)

// A namer knows what the names of a file stand for.
type namer struct {
	taken, globals, functions map[string]bool
	unused                    []string
	tried                     int
}

func newNamer(file *File, tokens []Token) *namer {
	n := &namer{taken: map[string]bool{}, globals: map[string]bool{}, functions: map[string]bool{}}
	for _, token := range tokens {
		if token.Kind == Word {
			n.taken[token.In(file.Source)] = true
		}
	}
	Assigned(file.Body, func(name Name) { n.globals[name.Text] = true })
	for _, f := range file.Functions {
		n.functions[f.Name.Text] = true
	}
	return n
}

// fresh gives the i-th name that the file does not use.
func (n *namer) fresh(i int) string {
	for len(n.unused) <= i {
		n.tried++
		if name := "t" + strconv.Itoa(n.tried); !n.taken[name] {
			n.unused = append(n.unused, name)
		}
	}
	return n.unused[i]
}

// A splitter turns a loose statement into single operations. They run from left to right,
// and `and` and `or` skip their right side as they do elsewhere.
type splitter struct {
	*cursor
	*namer
	lines       []string // to run before the statement
	indent      string
	temporaries int
}

func (s *splitter) emit(line string) { s.lines = append(s.lines, s.indent+line) }

func (s *splitter) store(value string) string {
	name := s.fresh(s.temporaries)
	s.temporaries++
	s.emit(name + " = " + value)
	return name
}

// statement gives the line that takes the statement's place.
func (s *splitter) statement(keyword string, loose looseStatement) string {
	values := loose.values
	switch keyword {
	case "if", "else if":
		return "if (" + s.condition(values[0]) + ") then"
	case "while":
		return "while (" + s.condition(values[0]) + ") do"
	case "for":
		bounds := s.operands(values)
		return "for (" + s.text(s.tokens[loose.targets[0].token]) + " = " + bounds[0] + " to " + bounds[1] + ") do"
	case "return":
		return "return " + strings.Join(s.operands(values), ", ")
	}
	targets := make([]string, len(loose.targets))
	for i, target := range loose.targets {
		targets[i] = s.operand(target)
	}
	switch {
	case len(targets) == 0:
		return s.value(values[0])
	case loose.compound != Plain && s.mayWrite(values[0]):
		old := s.store(targets[0])
		return targets[0] + " = " + old + " " + loose.compound.String() + " " + s.operand(values[0])
	case loose.compound > Divide:
		return targets[0] + " = " + targets[0] + " " + loose.compound.String() + " " + s.operand(values[0])
	case loose.compound != Plain:
		return targets[0] + " " + loose.compound.String() + "= " + s.operand(values[0])
	case len(values) == 1:
		return strings.Join(targets, ", ") + " = " + s.value(values[0])
	}
	held := make([]string, len(values))
	for i, value := range values {
		if held[i] = s.value(value); value.kind != numberNode {
			held[i] = s.store(held[i])
		}
	}
	last := len(targets) - 1
	for i, target := range targets[:last] {
		s.emit(target + " = " + held[i])
	}
	return targets[last] + " = " + held[last]
}

func (s *splitter) condition(n node) string {
	if n = ungrouped(n); n.kind == andNode || n.kind == orNode {
		return s.operand(n) + " == 1"
	}
	return s.expression(n)
}

func ungrouped(n node) node {
	for n.kind == groupNode {
		n = n.parts[0]
	}
	return n
}

// value gives what may stand to the right of `=`.
func (s *splitter) value(n node) string {
	switch n = ungrouped(n); n.kind {
	case callNode:
		return s.text(s.tokens[n.token]) + "(" + strings.Join(s.operands(n.parts), ", ") + ")"
	case arrayNode:
		return "[" + strings.Join(s.operands(n.parts), ", ") + "]"
	}
	return s.expression(n)
}

func (s *splitter) expression(n node) string {
	switch n = ungrouped(n); n.kind {
	case unaryNode:
		operand := s.operand(n.parts[0])
		if operand[0] == '-' {
			operand = " " + operand // Two hyphens would start a comment.
		}
		return n.op.String() + operand
	case binaryNode:
		return strings.Join(s.operands(n.parts), " "+n.op.String()+" ")
	}
	return s.operand(n)
}

func (s *splitter) operand(n node) string {
	switch n = ungrouped(n); n.kind {
	case numberNode, nameNode, textNode:
		return n.op.String() + s.text(s.tokens[n.token])
	case indexNode:
		parts := s.operands(n.parts)
		if !IsName(parts[0]) {
			parts[0] = s.store(parts[0])
		}
		if strings.HasSuffix(parts[1], "]") {
			parts[1] = s.store(parts[1])
		}
		return parts[0] + "[" + parts[1] + "]"
	case andNode, orNode:
		result, undecided := s.store(s.truth(n.parts[0])), " == 1"
		if n.kind == orNode {
			undecided = " == 0"
		}
		s.emit("if (" + result + undecided + ") then")
		outer := s.indent
		s.indent += IndentStep
		s.emit(result + " = " + s.truth(n.parts[1]))
		s.indent = outer
		s.emit("end if")
		return result
	}
	return s.store(s.value(n))
}

// truth gives an expression that is 1 or 0.
func (s *splitter) truth(n node) string {
	if n = ungrouped(n); n.kind == andNode || n.kind == orNode || n.op == Not || n.op.Compares() {
		return s.expression(n)
	}
	return s.operand(n) + " != 0"
}

// operands copies whatever a call further to the right could change before it is used.
func (s *splitter) operands(nodes []node) []string {
	texts := make([]string, len(nodes))
	for i, n := range nodes {
		texts[i] = s.operand(n)
		exposed := s.globals[texts[i]] || strings.HasSuffix(texts[i], "]")
		if exposed && slices.ContainsFunc(nodes[i+1:], s.mayWrite) {
			texts[i] = s.store(texts[i])
		}
	}
	return texts
}

func (s *splitter) mayWrite(n node) bool {
	if name := s.text(s.tokens[n.token]); n.kind == callNode && (s.functions[name] || name == "pop") {
		return true
	}
	return slices.ContainsFunc(n.parts, s.mayWrite)
}
