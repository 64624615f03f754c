package quickjs

import (
	"bytes"

	"github.com/hexarena/hexarena/build/wasmcode"
)

// Section ids.
const (
	sectionType     = 1
	sectionImport   = 2
	sectionFunction = 3
	sectionGlobal   = 6
	sectionExport   = 7
	sectionElement  = 9
	sectionCode     = 10
	sectionData     = 11
)

const header = "\x00asm\x01\x00\x00\x00"

type signature struct{ params, results []byte }

type function struct {
	signature int
	locals    int  // how many, beside the parameters
	declared  code // their declaration
	body      code // with its last end
}

type export struct {
	name     string
	function int
}

// module is decoded as far as metering needs. Imported functions come first in functions.
type module struct {
	order      []byte
	sections   map[byte]code
	signatures []signature
	functions  []function
	exports    []export
	table      []int
}

func decode(wasm []byte) *module {
	m := &module{sections: map[byte]code{}}
	for r := (wasmcode.Reader{Rest: wasm[len(header):]}); len(r.Rest) > 0; {
		id := r.Byte()
		m.order = append(m.order, id)
		m.sections[id] = bytes.Clone(r.Sized())
	}
	m.each(sectionType, func(r *wasmcode.Reader) {
		r.Byte()
		m.signatures = append(m.signatures, signature{r.Sized(), r.Sized()})
	})
	m.each(sectionImport, func(r *wasmcode.Reader) {
		r.Sized()
		r.Sized()
		if r.Byte() == 0 { // else the memory, which comes last
			m.functions = append(m.functions, function{signature: r.Number()})
		}
	})
	bodies := wasmcode.Reader{Rest: m.sections[sectionCode]}
	bodies.Number()
	m.each(sectionFunction, func(r *wasmcode.Reader) {
		m.functions = append(m.functions, decodeFunction(r.Number(), bodies.Sized()))
	})
	m.each(sectionExport, func(r *wasmcode.Reader) {
		name, kept := keptExports[string(r.Sized())]
		r.Byte()
		if index := r.Number(); kept {
			m.exports = append(m.exports, export{name, index})
		}
	})
	m.each(sectionElement, func(r *wasmcode.Reader) {
		r.Byte()
		r.Instruction() // the offset
		r.Instruction()
		for range r.Number() {
			m.table = append(m.table, r.Number())
		}
	})
	return m
}

func (m *module) each(section byte, read func(*wasmcode.Reader)) {
	r := wasmcode.Reader{Rest: m.sections[section]}
	for range r.Number() {
		read(&r)
	}
}

func decodeFunction(signature int, entry []byte) function {
	f, r := function{signature: signature}, wasmcode.Reader{Rest: entry}
	for range r.Number() {
		f.locals += r.Number()
		r.Byte()
	}
	f.declared, f.body = entry[:len(entry)-len(r.Rest)], r.Rest
	return f
}

func (f function) instructions() []wasmcode.Instruction {
	var all []wasmcode.Instruction
	for r := (wasmcode.Reader{Rest: f.body}); len(r.Rest) > 0; {
		all = append(all, r.Instruction())
	}
	return all
}

// encode leaves function 0 imported and defines all the others.
func (m *module) encode() []byte {
	types := code{}.number(len(m.signatures))
	for _, s := range m.signatures {
		types = types.op(wasmcode.TypeFunction).sized(s.params).sized(s.results)
	}
	defined := m.functions[1:]
	signatures, bodies := code{}.number(len(defined)), code{}.number(len(defined))
	for _, f := range defined {
		signatures = signatures.number(f.signature)
		bodies = bodies.sized(code{}.op(f.declared...).op(f.body...))
	}
	exports := code{}.number(len(m.exports))
	for _, e := range m.exports {
		exports = exports.name(e.name).op(0).number(e.function)
	}
	m.sections[sectionType], m.sections[sectionFunction] = types, signatures
	m.sections[sectionExport], m.sections[sectionCode] = exports, bodies

	wasm := code(header)
	for _, id := range m.order {
		wasm = wasm.op(id).sized(m.sections[id])
	}
	return wasm
}
