package jit

import "encoding/binary"

// The WASM instructions in use. Those without a prefix work on i64.
const (
	opBlock, opLoop, opIf, opEnd           = 0x02, 0x03, 0x04, 0x0B
	opBr, opBrIf, opBrTable                = 0x0C, 0x0D, 0x0E
	opReturn, opCall, opDrop, opSelect     = 0x0F, 0x10, 0x1A, 0x1B
	opGet, opSet, opTee                    = 0x20, 0x21, 0x22
	i32Load, opLoad, opLoad32              = 0x28, 0x29, 0x35
	i32Store, opStore, opStore32           = 0x36, 0x37, 0x3E
	i32Const, opConst                      = 0x41, 0x42
	i32Eqz, i32Eq, i32Ne                   = 0x45, 0x46, 0x47
	opEqz, opEq, opNe, opLt, opGt, opAbove = 0x50, 0x51, 0x52, 0x53, 0x55, 0x56
	opLe, opGe, opAboveOrEq, f64Gt         = 0x57, 0x59, 0x5A, 0x64
	i32Add, i32Sub, i32Shl                 = 0x6A, 0x6B, 0x74
	opAdd, opSub, opMul, opDiv, opRem      = 0x7C, 0x7D, 0x7E, 0x7F, 0x81
	opAnd, opOr, opXor, opShl, opShr       = 0x83, 0x84, 0x85, 0x86, 0x87
	f64Abs, f64Mul                         = 0x99, 0xA2
	i32Wrap, opExtend, f64Convert          = 0xA7, 0xAD, 0xB9

	opRemUnsigned, opShrUnsigned = 0x82, 0x88
	f64Sqrt, opTruncate          = 0x9F, 0xB0

	typeI32, typeI64, typeNone = 0x7F, 0x7E, 0x40
)

// assembler writes WASM's binary format. Its methods chain, in the order of the stack machine.
type assembler struct {
	bytes []byte
	open  []label // the blocks that a branch can name, outermost first
}

// label names a block or loop.
type label int

const unnamed label = -1

func (a *assembler) op(bytes ...byte) *assembler {
	a.bytes = append(a.bytes, bytes...)
	return a
}

func (a *assembler) unsigned(n int) *assembler {
	a.bytes = binary.AppendUvarint(a.bytes, uint64(n))
	return a
}

func (a *assembler) signed(n int64) *assembler {
	for ; n < -64 || n > 63; n >>= 7 {
		a.op(byte(n) | 0x80)
	}
	return a.op(byte(n) & 0x7F)
}

func (a *assembler) sized(bytes []byte) *assembler { return a.unsigned(len(bytes)).op(bytes...) }

func (a *assembler) i32(n int32) *assembler   { return a.op(i32Const).signed(int64(n)) }
func (a *assembler) i64(n int64) *assembler   { return a.op(opConst).signed(n) }
func (a *assembler) get(local int) *assembler { return a.op(opGet).unsigned(local) }
func (a *assembler) set(local int) *assembler { return a.op(opSet).unsigned(local) }
func (a *assembler) tee(local int) *assembler { return a.op(opTee).unsigned(local) }

// access writes a load or a store, with an offset from the address on the stack.
func (a *assembler) access(op byte, offset int32) *assembler {
	const fourByteAligned = 2
	return a.op(op, fourByteAligned).unsigned(int(offset))
}

// copyMemory takes a destination, a source and a size.
func (a *assembler) copyMemory() *assembler { return a.op(0xFC, 0x0A, 0, 0) }

// begin opens a block, a loop or an if.
func (a *assembler) begin(op, result byte, name label) *assembler {
	a.open = append(a.open, name)
	return a.op(op, result)
}

func (a *assembler) end() *assembler {
	a.open = a.open[:len(a.open)-1]
	return a.op(opEnd)
}

// to writes the operand of a branch.
func (a *assembler) to(name label) *assembler {
	depth := 0
	for a.open[len(a.open)-1-depth] != name {
		depth++
	}
	return a.unsigned(depth)
}

// table branches to the target that the i32 on the stack picks, or else to the last.
func (a *assembler) table(targets []label) *assembler {
	a.op(opBrTable).unsigned(len(targets) - 1)
	for _, target := range targets {
		a.to(target)
	}
	return a
}
