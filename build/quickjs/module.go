package quickjs

import "bytes"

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
	for r := (reader{wasm[len(header):]}); len(r.rest) > 0; {
		id := r.byte()
		m.order = append(m.order, id)
		m.sections[id] = bytes.Clone(r.sized())
	}
	m.each(sectionType, func(r *reader) {
		r.byte()
		m.signatures = append(m.signatures, signature{r.sized(), r.sized()})
	})
	m.each(sectionImport, func(r *reader) {
		r.sized()
		r.sized()
		if r.byte() == 0 { // else the memory, which comes last
			m.functions = append(m.functions, function{signature: r.number()})
		}
	})
	bodies := reader{m.sections[sectionCode]}
	bodies.number()
	m.each(sectionFunction, func(r *reader) {
		m.functions = append(m.functions, decodeFunction(r.number(), bodies.sized()))
	})
	m.each(sectionExport, func(r *reader) {
		name, kept := keptExports[string(r.sized())]
		r.byte()
		if index := r.number(); kept {
			m.exports = append(m.exports, export{name, index})
		}
	})
	m.each(sectionElement, func(r *reader) {
		r.byte()
		r.instruction() // the offset
		r.instruction()
		for range r.number() {
			m.table = append(m.table, r.number())
		}
	})
	return m
}

func (m *module) each(section byte, read func(*reader)) {
	r := reader{m.sections[section]}
	for range r.number() {
		read(&r)
	}
}

func decodeFunction(signature int, entry []byte) function {
	f, r := function{signature: signature}, reader{entry}
	for range r.number() {
		f.locals += r.number()
		r.byte()
	}
	f.declared, f.body = entry[:len(entry)-len(r.rest)], r.rest
	return f
}

func (f function) instructions() []instruction {
	var all []instruction
	for r := (reader{f.body}); len(r.rest) > 0; {
		all = append(all, r.instruction())
	}
	return all
}

// encode leaves function 0 imported and defines all the others.
func (m *module) encode() []byte {
	types := code{}.number(len(m.signatures))
	for _, s := range m.signatures {
		types = types.op(typeFunction).sized(s.params).sized(s.results)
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
