// Package wasmcode reads the binary format of WASM, for the build steps that rewrite modules.
package wasmcode

// The opcodes and type codes that the build reads or writes.
const (
	Unreachable  = 0x00
	Block        = 0x02
	Loop         = 0x03
	If           = 0x04
	End          = 0x0b
	Br           = 0x0c
	BrIf         = 0x0d
	BrTable      = 0x0e
	Return       = 0x0f
	Call         = 0x10
	CallIndirect = 0x11
	Drop         = 0x1a
	LocalSet     = 0x21
	LocalGet     = 0x20
	GlobalGet    = 0x23
	GlobalSet    = 0x24
	I32Load      = 0x28
	I32Store     = 0x36
	I64Store32   = 0x3e
	MemorySize   = 0x3f
	MemoryGrow   = 0x40
	I32Const     = 0x41
	I64Const     = 0x42
	F32Const     = 0x43
	F64Const     = 0x44
	I32LtS       = 0x48
	I32Add       = 0x6a
	I32Sub       = 0x6b
	I32Mul       = 0x6c
	I32Or        = 0x72
	I32ShrU      = 0x76
	Prefix       = 0xfc
	MemoryCopy   = Prefix<<8 | 10
	MemoryFill   = Prefix<<8 | 11

	TypeNone     = 0x40
	TypeFunction = 0x60
	TypeI32      = 0x7f
)

// Reader trusts its input: a module from Go's linker, or one whose hash has been checked.
type Reader struct{ Rest []byte }

func (r *Reader) Take(n int) []byte {
	taken := r.Rest[:n]
	r.Rest = r.Rest[n:]
	return taken
}

func (r *Reader) Byte() byte { return r.Take(1)[0] }

// Number reads an unsigned LEB128, or skips a signed one.
func (r *Reader) Number() int {
	value := 0
	for shift := 0; ; shift += 7 {
		b := r.Byte()
		value |= int(b&0x7f) << shift
		if b < 0x80 {
			return value
		}
	}
}

func (r *Reader) Sized() []byte { return r.Take(r.Number()) }

// Instruction keeps its bytes, and its first operand if that is a number which is not negative.
type Instruction struct {
	Op, Operand int
	Bytes       []byte
}

func (r *Reader) Instruction() Instruction {
	from := r.Rest
	in := Instruction{Op: int(r.Byte())}
	switch op := in.Op; {
	case op == BrTable:
		for range r.Number() + 1 {
			r.Number()
		}
	case op == CallIndirect, op >= I32Load && op <= I64Store32:
		in.Operand = r.Number()
		r.Number()
	case op >= Block && op <= If, op == Br, op == BrIf, op == Call,
		op >= LocalGet && op <= GlobalSet, op >= MemorySize && op <= I64Const:
		in.Operand = r.Number()
	case op == F32Const:
		r.Take(4)
	case op == F64Const:
		r.Take(8)
	case op == Prefix:
		switch in.Op = Prefix<<8 | r.Number(); in.Op {
		case MemoryCopy:
			r.Take(2)
		case MemoryFill:
			r.Take(1)
		}
	}
	in.Bytes = from[:len(from)-len(r.Rest)]
	return in
}
