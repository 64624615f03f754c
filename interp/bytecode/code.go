package bytecode

import (
	"sort"

	"github.com/hexarena/hexarena/interp/syntax"
)

// Code is a compiled program.
//
// Running straight on costs nothing to meter. The VM keeps a slack: the ticks that would be left if the
// current function ran to its last instruction without a jump. Only a jump, a call or a return changes
// it, by an amount that the compiler has worked out, and Origin.Ahead gives the exact tick anywhere.
type Code struct {
	Instrs    []Instr
	Origins   []Origin   // one for each instruction
	Functions []Function // in the order of their code; the first is top-level code
	Sites     []Site
	Lists     []Reg
	Texts     []string
	Constants []Constant
	StackBase Reg
	StackEnd  Reg
	// Margin is the most ticks that can pass between two looks at the slack.
	Margin int
}

// Origin ties an instruction to its source.
type Origin struct {
	Line int32
	// Ahead is the fixed cost of this instruction and those after it in its function.
	// A statement's cost lies on its last instruction, so a statement that fails has not been paid for.
	Ahead    int32
	Starts   bool // a statement starts here
	Operator syntax.Operator
}

// Function is a function's place in the code and in memory.
type Function struct {
	Name       string
	Line       int
	Entry, End int // instructions
	Frame      Reg // its parameters, then its other variables
	FrameSize  int32
	Params     int
	Variables  []Variable
}

// Variable says where a name lives. Where it has both registers, the global counts if it is set.
type Variable struct {
	Name          string
	Local, Global Reg // 0 for none
}

// Site is a call of a built-in.
type Site struct {
	Builtin uint16 // its place in the library
	// From List on, Lists holds its arguments, then the registers that its results go straight to.
	Args, Targets uint8
	List          int32
	// Deferred says that later instructions store the results, and then Pay.
	Deferred bool
}

// Constant is a register's value from the start.
type Constant struct {
	Reg   Reg
	Value int64
}

// FunctionAt returns the index of the function that an instruction belongs to.
func (c *Code) FunctionAt(index int) int {
	return sort.Search(len(c.Functions), func(i int) bool { return index < c.Functions[i].End })
}

// Cost returns the fixed cost of an instruction.
func (c *Code) Cost(index int) int {
	if op := c.Instrs[index].Op; op == Return {
		return int(c.Instrs[index].D + c.Origins[index].Ahead)
	} else if op == Halt {
		return 0
	}
	return int(c.Origins[index].Ahead - c.Origins[index+1].Ahead)
}
