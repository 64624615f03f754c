// Package shrink makes a WASM module from Go's linker smaller to download, and quicker to run.
//
// Even with -s -w, two fifths of such a download is data. Half of that is the tables behind stack traces,
// and the headers of the fifty thousand segments that the linker cuts the data into, to leave out its zeros.
package shrink

import (
	"bytes"
	"encoding/binary"
	"github.com/hexarena/hexarena/build/wasmcode"
	"go/version"
	"runtime"
)

const (
	codeSection = 10
	dataSection = 11

	// A shorter run of zeros compresses to less than the header that would skip it.
	longGap = 256
)

// Traces says whether a panic still names its functions and lines.
type Traces bool

// A server's log wants them; a page's download has no room.
const (
	KeepTraces Traces = true
	DropTraces Traces = false
)

// Module takes what this program's own toolchain has linked for js/wasm, so it trusts its input.
func Module(wasm []byte, traces Traces) ([]byte, error) {
	const preamble = 8
	// The tables and the layout of jumps are Go's own affair. Under another release the module is larger
	// and slower, but still right.
	known := version.Lang(runtime.Version()) == knownRelease
	out := bytes.Clone(wasm[:preamble])
	for r := (wasmcode.Reader{Rest: wasm[preamble:]}); len(r.Rest) > 0; {
		id, section := r.Byte(), r.Sized()
		if id == codeSection && known {
			section = directJumps(section)
		} else if id == dataSection {
			image := readData(section)
			if known && traces == DropTraces {
				if err := dropTraceTables(image); err != nil {
					return nil, err
				}
			}
			section = writeData(image)
		}
		out = append(appendNumber(append(out, id), len(section)), section...)
	}
	return out, nil
}

// readData lays the segments out as they will be in memory.
func readData(section []byte) []byte {
	r := wasmcode.Reader{Rest: section}
	var image []byte
	for range r.Number() {
		r.Take(2) // memory 0, i32.const
		address := r.Number()
		r.Take(1) // end
		segment := r.Take(r.Number())
		image = append(image, make([]byte, max(0, address+len(segment)-len(image)))...)
		copy(image[address:], segment)
	}
	return image
}

func writeData(image []byte) []byte {
	var segments []byte
	count := 0
	gap := make([]byte, longGap)
	for rest := bytes.TrimLeft(image, "\x00"); len(rest) > 0; count++ {
		segment, after, _ := bytes.Cut(rest, gap)
		segments = appendAddress(append(segments, 0, wasmcode.I32Const), len(image)-len(rest))
		segments = append(appendNumber(append(segments, wasmcode.End), len(segment)), segment...)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(appendNumber(nil, count), segments...)
}

func appendNumber(to []byte, n int) []byte { return binary.AppendUvarint(to, uint64(n)) }

// appendAddress writes a signed LEB128 at its full width, which leaves the sign clear.
func appendAddress(to []byte, address int) []byte {
	for range 4 {
		to = append(to, byte(address)|0x80)
		address >>= 7
	}
	return append(to, byte(address))
}
