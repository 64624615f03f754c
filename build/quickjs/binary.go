package quickjs

import (
	"encoding/binary"

	"github.com/hexarena/hexarena/build/wasmcode"
)

// code is WASM being written. Its methods append and chain.
type code []byte

func (c code) op(bytes ...byte) code   { return append(c, bytes...) }
func (c code) number(n int) code       { return binary.AppendUvarint(c, uint64(n)) }
func (c code) sized(bytes []byte) code { return c.number(len(bytes)).op(bytes...) }
func (c code) name(name string) code   { return c.sized([]byte(name)) }
func (c code) get(global int) code     { return c.op(wasmcode.GlobalGet).number(global) }
func (c code) set(global int) code     { return c.op(wasmcode.GlobalSet).number(global) }
func (c code) local(local int) code    { return c.op(wasmcode.LocalGet).number(local) }
func (c code) call(function int) code  { return c.op(wasmcode.Call).number(function) }

// constant writes i32.const for a number that is not negative.
func (c code) constant(n int) code {
	c = c.op(wasmcode.I32Const).number(n)
	if last := len(c) - 1; c[last]&0x40 != 0 { // it would read as a sign
		c[last] |= 0x80
		c = c.op(0)
	}
	return c
}

// below leaves 1 if a global is less than a limit, else 0.
func (c code) below(global, limit int) code { return c.get(global).constant(limit).op(wasmcode.I32LtS) }

// adjust adds an amount to a global, or subtracts it.
func (c code) adjust(global int, op byte, amount int) code {
	return c.get(global).constant(amount).op(op).set(global)
}

// trapIf traps, after running last, if the value on the stack is not 0.
func (c code) trapIf(last ...byte) code {
	return c.op(wasmcode.If, wasmcode.TypeNone).op(last...).op(wasmcode.Unreachable, wasmcode.End)
}
