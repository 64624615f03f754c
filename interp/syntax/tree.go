// Package syntax turns HexiScript text into a tree, and reports what is wrong with it.
package syntax

// MaxInt is the largest HexiScript integer; -MaxInt is the smallest.
const MaxInt = 1<<53 - 1

// Span is a range of the source, in bytes. A tree is mostly spans, and one of 1 MiB has to fit the Worker.
type Span struct{ Start, End int32 }

// Between makes a span.
func Between(start, end int) Span { return Span{int32(start), int32(end)} }

// Place locates a statement, or the header of a block.
type Place struct {
	Span
	Line int // the first line, from 1
}

// At returns the place itself, so that every statement which embeds one is a Stmt.
func (p Place) At() Place { return p }

// File is a whole program.
type File struct {
	Source    string
	Body      []Stmt // top-level code, without the definitions
	Functions []*Function
}

// Name is a name where it is written.
type Name struct {
	Span
	Text string
}

// Function is a definition. Its Place is the header.
type Function struct {
	Place
	Name   Name
	Params []Name
	Body   []Stmt
	End    Place
	// Incomplete says that the header has an error, so Params may be wrong.
	Incomplete bool
}

// OperandKind tells the forms of an operand apart.
type OperandKind uint8

// The forms of an operand. A target is a Variable or an Element.
const (
	Number   OperandKind = iota // Value, with its sign
	Variable                    // Name
	Element                     // Name[Index]
	Text                        // Name.Text, without the quotes
)

// Operand is the only thing that an operator, a call or a return can take.
type Operand struct {
	Span
	Kind  OperandKind
	Value int64
	Name  Name
	Index *Operand // a Number or a Variable
}

// Operator is what an expression does with its operands.
type Operator uint8

// Plain and the unary operators use Left alone.
const (
	Plain Operator = iota
	Negate
	Absolute
	Complement
	Not
	Add
	Subtract
	Multiply
	Divide
	Remainder
	And
	Or
	Xor
	Equal
	NotEqual
	Less
	LessEqual
	Greater
	GreaterEqual
)

var operatorText = [...]string{"", "-", "+", "~", "!", "+", "-", "*", "/", "%", "&", "|", "^", "==", "!=", "<", "<=", ">", ">="}

func (o Operator) String() string { return operatorText[o] }

// Binary reports whether the operator takes two operands.
func (o Operator) Binary() bool { return o >= Add }

// Compares reports whether the operator is a comparison.
func (o Operator) Compares() bool { return o >= Equal }

// Expr is one operation at most.
type Expr struct {
	Span
	Op    Operator
	Left  Operand
	Right *Operand // nil unless Op is binary
}

// Stmt is an *Assign, *MakeArray, *Call, *If, *While, *For or *Return.
type Stmt interface{ At() Place }

// Assign is `Target = Value`. `x += y` is held as `x = x + y`, with Compound set.
type Assign struct {
	Place
	Target   Operand
	Value    Expr
	Compound bool
}

// MakeArray is `Target = [Elements]`.
type MakeArray struct {
	Place
	Target   Operand
	Elements []Operand
}

// Call is `Targets = Name(Args)`.
type Call struct {
	Place
	Targets []Operand
	Name    Name
	Args    []Operand
}

// Branch is the `if` or one `else if` of an If. Its Place is the header.
type Branch struct {
	Place
	Condition Expr
	Body      []Stmt
}

// If holds its branches in order. Its Place is the first header.
type If struct {
	Place
	Branches []Branch
	Else     []Stmt
	End      Place
}

// While is a loop with a condition. Its Place is the header.
type While struct {
	Place
	Condition Expr
	Body      []Stmt
	End       Place
}

// For is a counting loop. Its Place is the header.
type For struct {
	Place
	Variable    Name
	First, Last Operand
	Body        []Stmt
	End         Place
}

// Return ends a call.
type Return struct {
	Place
	Values []Operand
}
