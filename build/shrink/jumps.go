package shrink

import (
	"slices"

	"github.com/hexarena/hexarena/build/wasmcode"
)

// Go lays a function out as a row of segments, with a table at the top that leads to any of them:
//
//	loop  block … block  (br_table on the local pcLocal)  end segment 0  end segment 1 …  end
//
// Each jump, even to the next line, sets that local and goes back through the table. But the block that ends
// before a later segment is still open, so a jump forwards can branch straight to it. Then the table has only
// loops and calls to serve, and an engine can keep values in registers from one segment to the next.

const pcLocal = 0

// directJumps rewrites every function of a code section.
func directJumps(section []byte) []byte {
	r := wasmcode.Reader{Rest: section}
	count := r.Number()
	out := appendNumber(nil, count)
	for range count {
		entry := directFunction(r.Sized())
		out = append(appendNumber(out, len(entry)), entry...)
	}
	return out
}

// directFunction leaves a function as it is unless it has just that layout.
func directFunction(entry []byte) []byte {
	r := wasmcode.Reader{Rest: entry}
	for range r.Number() {
		r.Number()
		r.Byte()
	}
	out := slices.Clone(entry[:len(entry)-len(r.Rest)])
	var body []wasmcode.Instruction
	for len(r.Rest) > 0 {
		body = append(body, r.Instruction())
	}
	table := slices.IndexFunc(body, func(in wasmcode.Instruction) bool { return in.Op == wasmcode.BrTable })
	if table < 3 || body[table-1].Op != wasmcode.LocalGet || body[table-1].Operand != pcLocal {
		return entry
	}
	blocks := 0
	for table-2-blocks > 0 && body[table-2-blocks].Op == wasmcode.Block {
		blocks++
	}
	if body[table-2-blocks].Op != wasmcode.Loop {
		return entry
	}
	segments := readTable(body[table])
	needed := straighten(body[table+1:], segments, blocks)
	body[table].Bytes = writeTable(segments, needed)
	for _, in := range body {
		out = append(out, in.Bytes...)
	}
	return out
}

// straighten rewrites the jumps forwards, and says which segments must still be in the table.
func straighten(body []wasmcode.Instruction, segments []int, blocks int) (needed []bool) {
	needed = make([]bool, blocks+1)
	needed[0] = true
	segment, nested := -1, 0
	for i, in := range body {
		switch in.Op {
		case wasmcode.Block, wasmcode.Loop, wasmcode.If:
			nested++
		case wasmcode.End:
			if nested > 0 {
				nested--
			} else if segment++; segment == blocks {
				return needed
			}
		case wasmcode.Call, wasmcode.CallIndirect:
			// A goroutine resumes after a call, and a recovered panic resumes just before one.
			needed[segment], needed[segment+1] = true, true
		case wasmcode.Br:
			toLoop := in.Operand == nested+blocks-1-segment
			if !toLoop {
				continue
			}
			if body[i-2].Op != wasmcode.I32Const || body[i-1].Op != wasmcode.LocalSet || body[i-1].Operand != pcLocal {
				panic("a jump that Go's linker is not known to write")
			}
			target := segments[body[i-2].Operand]
			if target <= segment {
				needed[target] = true
				continue
			}
			body[i-2].Bytes, body[i-1].Bytes = nil, nil
			body[i].Bytes = appendNumber([]byte{wasmcode.Br}, nested+target-segment-1)
		}
	}
	return needed
}

// readTable gives the segment for each value of pcLocal.
func readTable(table wasmcode.Instruction) []int {
	r := wasmcode.Reader{Rest: table.Bytes[1:]}
	segments := make([]int, r.Number()+1)
	for i := range segments {
		segments[i] = r.Number()
	}
	return segments
}

// writeTable repeats the entry before in place of one that is never taken, which compresses best.
func writeTable(segments []int, needed []bool) []byte {
	out, last := appendNumber([]byte{wasmcode.BrTable}, len(segments)-1), 0
	for _, segment := range segments {
		if needed[segment] {
			last = segment
		}
		out = appendNumber(out, last)
	}
	return out
}
