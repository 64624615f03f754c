// Package shrink makes a WASM module from Go's linker smaller to download. It changes no instruction.
//
// Even with -s -w, two fifths of such a download is data. Half of that is the tables behind stack traces,
// and the headers of the fifty thousand segments that the linker cuts the data into, to leave out its zeros.
package shrink

import (
	"bytes"
	"encoding/binary"
	"errors"
	"go/version"
	"runtime"
)

const (
	dataSection = 11
	opI32Const  = 0x41
	opEnd       = 0x0b

	// A shorter run of zeros compresses to less than the header that would skip it.
	longGap = 256
)

// Module takes what this program's own toolchain has linked for js/wasm, so it trusts its input.
func Module(wasm []byte) ([]byte, error) {
	const preamble = 8
	r := reader{wasm[preamble:]}
	for len(r.rest) > 0 {
		before := wasm[:len(wasm)-len(r.rest)]
		id := r.take(1)[0]
		section := r.take(r.number())
		if id != dataSection {
			continue
		}
		image := readData(section)
		// The tables are the runtime's own affair. Under another release the module is larger, but still right.
		if version.Lang(runtime.Version()) == tablesRelease {
			if err := dropTraceTables(image); err != nil {
				return nil, err
			}
		}
		data := writeData(image)
		return bytes.Join([][]byte{before, appendNumber([]byte{id}, len(data)), data, r.rest}, nil), nil
	}
	return nil, errors.New("the module has no data section")
}

// readData lays the segments out as they will be in memory.
func readData(section []byte) []byte {
	r := reader{section}
	var image []byte
	for range r.number() {
		r.take(2) // memory 0, i32.const
		address := r.number()
		r.take(1) // end
		segment := r.take(r.number())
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
		segments = appendAddress(append(segments, 0, opI32Const), len(image)-len(rest))
		segments = append(appendNumber(append(segments, opEnd), len(segment)), segment...)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(appendNumber(nil, count), segments...)
}

type reader struct{ rest []byte }

func (r *reader) take(n int) []byte {
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

// number reads a LEB128 that is not negative.
func (r *reader) number() int {
	value, size := binary.Uvarint(r.rest)
	r.take(size)
	return int(value)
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
