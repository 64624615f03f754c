package shrink

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"slices"

	"github.com/hexarena/hexarena/build/wasmcode"
)

// knownRelease is the Go whose layout this file follows: pcHeader and moduledata in runtime/symtab.go,
// _func in runtime/runtime2.go, and the PCDATA and FUNCDATA numbers in internal/abi/symtab.go.
// jumps.go follows its cmd/internal/obj/wasm/wasmobj.go.
const knownRelease = "go1.26"

var headerStart = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// Fields, as offsets in bytes.
const (
	headerFunctionCount = 8
	headerNames         = 32
	headerUnits         = 40
	headerPCTables      = 56
	headerFunctions     = 64

	moduleFuncdata = 40 * 8

	functionName          = 4
	functionStackSizes    = 16
	functionFiles         = 20
	functionLines         = 24
	functionPCDataCount   = 28
	functionUnit          = 32
	functionStartLine     = 36
	functionID            = 40
	functionFuncdataCount = 43
	functionSize          = 44
)

const (
	pcdataUnsafePoint = 0 // for preemption by signal, which WASM lacks
	pcdataInlining    = 2
	pcdataLiveArgs    = 3

	funcdataInlining = 3
	funcdataArgs     = 5
	funcdataLiveArgs = 6

	noFuncdata = 1<<32 - 1
)

// The new table of names starts with these two.
const (
	standInNames     = "\x00?\x00runtime.?\x00"
	unnamed          = 1
	unnamedInRuntime = 3
)

type memory []byte

func (m memory) word(at int) int       { return int(binary.LittleEndian.Uint64(m[at:])) }
func (m memory) get(at int) int        { return int(binary.LittleEndian.Uint32(m[at:])) }
func (m memory) set(at int, value int) { binary.LittleEndian.PutUint32(m[at:], uint32(value)) }

// dropTraceTables erases what only a stack trace reads: names, files, lines, arguments and inlined calls.
// The engine is deterministic, so the command line gives the same panic with its whole trace.
// All that the collector, growing stacks, defer and recover read stays.
func dropTraceTables(m memory) error {
	header := bytes.Index(m, headerStart)
	if header < 0 {
		return errors.New("the runtime's tables are missing")
	}
	part := func(field int) int { return header + m.word(header+field) }
	pointers, _ := binary.Append(nil, binary.LittleEndian, []uint64{uint64(header), uint64(part(headerNames))})
	module := bytes.Index(m, pointers)
	if module < 0 {
		return errors.New("the runtime's module data is missing")
	}

	functions := part(headerFunctions)
	t := tables{
		memory:   m,
		oldNames: m[part(headerNames):part(headerUnits)],
		names:    []byte(standInNames),
		old:      m[part(headerPCTables):functions],
		kept:     []byte{0}, // offset 0 means no table
		moved:    map[int]int{0: 0},
		funcdata: map[int]bool{},
	}
	for index := range m.word(header + headerFunctionCount) {
		t.strip(functions + m.get(functions+8*index+4))
	}
	clear(m[part(headerNames):functions])
	copy(t.oldNames, t.names)
	copy(t.old, t.kept)

	funcdata := m[m.word(module+moduleFuncdata):]
	starts := slices.Sorted(maps.Keys(t.funcdata))
	for index, start := range starts[:len(starts)-1] {
		if !t.funcdata[start] {
			clear(funcdata[start:starts[index+1]])
		}
	}
	return nil
}

type tables struct {
	memory
	oldNames, names []byte       // each ended by a zero
	old, kept       []byte       // tables of values by program counter
	moved           map[int]int  // offsets in kept, by offset in old
	funcdata        map[int]bool // by offset, whether any function still needs it
}

func (t *tables) strip(function int) {
	// recover counts the frames that are not wrappers, so a wrapper must still know what is inlined in it.
	ordinary := t.memory[function+functionID] == 0

	t.rename(function+functionName, ordinary)
	t.keep(function + functionStackSizes)
	for _, field := range []int{functionFiles, functionLines, functionUnit, functionStartLine} {
		t.set(function+field, 0)
	}
	field := function + functionSize
	for kind := range t.get(function + functionPCDataCount) {
		if kind == pcdataUnsafePoint || kind == pcdataLiveArgs || kind == pcdataInlining && ordinary {
			t.set(field, 0)
		}
		t.keep(field)
		field += 4
	}
	for kind := range t.memory[function+functionFuncdataCount] {
		drop := kind == funcdataArgs || kind == funcdataLiveArgs || kind == funcdataInlining && ordinary
		if start := t.get(field); start != noFuncdata {
			t.funcdata[start] = t.funcdata[start] || !drop
		}
		if drop {
			t.set(field, noFuncdata)
		}
		field += 4
	}
}

// rename leaves what the runtime reads of a name: whether it is the runtime's own, and all of a wrapper's.
func (t *tables) rename(field int, ordinary bool) {
	name, _, _ := bytes.Cut(t.oldNames[t.get(field):], []byte{0})
	switch {
	case !ordinary:
		t.set(field, len(t.names))
		t.names = append(append(t.names, name...), 0)
	case bytes.HasPrefix(name, []byte("runtime.")):
		t.set(field, unnamedInRuntime)
	default:
		t.set(field, unnamed)
	}
}

// keep moves the table that a field names. It is pairs of varints, ended by a zero after the first pair.
func (t *tables) keep(field int) {
	start := t.get(field)
	if _, done := t.moved[start]; !done {
		r := wasmcode.Reader{Rest: t.old[start:]}
		for first := true; r.Number() != 0 || first; first = false {
			r.Number()
		}
		t.moved[start] = len(t.kept)
		t.kept = append(t.kept, t.old[start:len(t.old)-len(r.Rest)]...)
	}
	t.set(field, t.moved[start])
}
