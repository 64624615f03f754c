// Package bytecode is what the compiler writes, and what the VM and its WASM tier read:
// the instructions, and the layout of the memory that they work on.
package bytecode

// Op says what an instruction does.
type Op uint32

// A, B and C name registers, unless the line says otherwise.
const (
	Pause Op = iota // returns to the caller of the loop; single-stepping plants it
	Nop

	Move // A = B
	Add  // A = B + C, and so on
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
	Not // A = !B
	Get // A = B[C]
	Set // B[C] = A

	// Fast paths of built-ins. D is the Site that takes over when one cannot finish.
	Abs // A = abs(B)
	Min
	Max
	Square
	Sqrt
	Gcd
	Power  // A = pow(B, C), where B is 2
	Random // A = rand(B, C)
	Length // A = arrayLen(B)
	Push   // push(B, C)
	Pop    // A = pop(B)
	Fill   // A = newArray(B, C)

	Literal // A = the array of the C registers from Lists[B] on

	// A jump goes C bytes on from itself, and takes D from the slack.
	Jump
	JumpEqual // if A == B
	JumpNotEqual
	JumpLess
	JumpLessEqual
	JumpZero // if A == 0
	JumpNotZero
	Loop // A += 1, then jump if A <= B
	Call // comes back to byte A of the code, and takes B from the slack then

	Return  // gives B results, the first from A; takes D from the slack
	Need    // fails unless the last call gave B results
	Save    // pushes B bytes of registers, from A on
	Restore // pops them
	Clear   // unsets B bytes of registers, from A on
	Reserve // adds the number B to the variables of all calls in progress

	// For names whose state the compiler cannot know.
	CheckSet    // fails if A is unset
	LoadEither  // A = the global B if that is set, else the local C
	StoreEither // the global B if that is set, else the local C, = A

	// The loop leaves these to the VM.
	Builtin // runs Site D
	Pay     // pays for the last Builtin, now that its results are stored
	Halt

	OpCount
)

// Jumps reports whether the instruction has a target in its own function.
func (o Op) Jumps() bool { return Jump <= o && o <= Loop }

// HasSite reports whether the instruction calls a built-in.
func (o Op) HasSite() bool { return o == Builtin || Abs <= o && o <= Fill }

// Reg is a register's offset in memory, in bytes.
type Reg = int32

// Instr is one instruction.
type Instr struct {
	Op      Op
	A, B, C Reg
	D       int32
}

// InstrSize is the size of an Instr in bytes.
const InstrSize = 20

// Target returns the index that the jump or call at an index goes to.
func (i Instr) Target(index int) int { return index + int(i.C)/InstrSize }
