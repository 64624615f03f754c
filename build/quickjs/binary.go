package quickjs

import "encoding/binary"

// The opcodes and type codes that metering reads or writes.
const (
	opUnreachable  = 0x00
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opLocalGet     = 0x20
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opI32Load      = 0x28
	opI32Store     = 0x36
	opI64Store32   = 0x3e
	opMemorySize   = 0x3f
	opMemoryGrow   = 0x40
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI32LtS       = 0x48
	opI32Add       = 0x6a
	opI32Sub       = 0x6b
	opI32Mul       = 0x6c
	opI32Or        = 0x72
	opI32ShrU      = 0x76
	opPrefix       = 0xfc
	opMemoryCopy   = opPrefix<<8 | 10
	opMemoryFill   = opPrefix<<8 | 11

	typeNone     = 0x40
	typeFunction = 0x60
	typeI32      = 0x7f
)

// reader trusts its input, whose hash Meter has checked.
type reader struct{ rest []byte }

func (r *reader) take(n int) []byte {
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte { return r.take(1)[0] }

// number reads an unsigned LEB128, or skips a signed one.
func (r *reader) number() int {
	value := 0
	for shift := 0; ; shift += 7 {
		b := r.byte()
		value |= int(b&0x7f) << shift
		if b < 0x80 {
			return value
		}
	}
}

func (r *reader) sized() []byte { return r.take(r.number()) }

// instruction keeps its bytes, and the first operand of those that name a function or a type.
type instruction struct {
	op, operand int
	bytes       code
}

func (r *reader) instruction() instruction {
	from := r.rest
	in := instruction{op: int(r.byte())}
	switch op := in.op; {
	case op == opBrTable:
		for range r.number() + 1 {
			r.number()
		}
	case op == opCallIndirect, op >= opI32Load && op <= opI64Store32:
		in.operand = r.number()
		r.number()
	case op >= opBlock && op <= opIf, op == opBr, op == opBrIf, op == opCall,
		op >= opLocalGet && op <= opGlobalSet, op >= opMemorySize && op <= opI64Const:
		in.operand = r.number()
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opPrefix:
		switch in.op = opPrefix<<8 | r.number(); in.op {
		case opMemoryCopy:
			r.take(2)
		case opMemoryFill:
			r.take(1)
		}
	}
	in.bytes = from[:len(from)-len(r.rest)]
	return in
}

// code is WASM being written. Its methods append and chain.
type code []byte

func (c code) op(bytes ...byte) code   { return append(c, bytes...) }
func (c code) number(n int) code       { return binary.AppendUvarint(c, uint64(n)) }
func (c code) sized(bytes []byte) code { return c.number(len(bytes)).op(bytes...) }
func (c code) name(name string) code   { return c.sized([]byte(name)) }
func (c code) get(global int) code     { return c.op(opGlobalGet).number(global) }
func (c code) set(global int) code     { return c.op(opGlobalSet).number(global) }
func (c code) local(local int) code    { return c.op(opLocalGet).number(local) }
func (c code) call(function int) code  { return c.op(opCall).number(function) }

// constant writes i32.const for a number that is not negative.
func (c code) constant(n int) code {
	c = c.op(opI32Const).number(n)
	if last := len(c) - 1; c[last]&0x40 != 0 { // it would read as a sign
		c[last] |= 0x80
		c = c.op(0)
	}
	return c
}

// below leaves 1 if a global is less than a limit, else 0.
func (c code) below(global, limit int) code { return c.get(global).constant(limit).op(opI32LtS) }

// adjust adds an amount to a global, or subtracts it.
func (c code) adjust(global int, op byte, amount int) code {
	return c.get(global).constant(amount).op(op).set(global)
}

// trapIf traps, after running last, if the value on the stack is not 0.
func (c code) trapIf(last ...byte) code {
	return c.op(opIf, typeNone).op(last...).op(opUnreachable, opEnd)
}
