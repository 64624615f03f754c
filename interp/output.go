package interp

import (
	"strconv"
	"unicode/utf8"

	bc "github.com/hexarena/hexarena/interp/bytecode"
)

// The limits on printing.
const (
	MaxOutput       = 1 << 20
	maxFreeCalls    = 100_000
	printedElements = 64
	previewElements = 8
)

// Output is what a program has printed.
type Output struct {
	text   []byte
	cut    bool
	stamps []stamp
}

// stamp is the length of the text before the first print of a tick.
type stamp struct{ tick, length int }

// Bytes returns the text so far. It is valid until the VM starts again.
func (o *Output) Bytes() []byte { return o.text }

// Cut reports whether text past the limit was dropped.
func (o *Output) Cut() bool { return o.cut }

// KeepBefore takes back what was printed at or after a tick, and makes the rest final.
// It lets a bot run ahead of a game that may turn out to be over.
func (o *Output) KeepBefore(tick int) {
	for i := len(o.stamps) - 1; i >= 0 && o.stamps[i].tick >= tick; i-- {
		o.text, o.cut = o.text[:o.stamps[i].length], false
	}
	o.stamps = o.stamps[:0]
}

func (vm *VM) print(args []int64, ending string) {
	o := &vm.Output
	if o.cut {
		return
	}
	start := len(o.text)
	for i, arg := range args {
		if len(o.text) > MaxOutput {
			break
		}
		if i > 0 {
			o.text = append(o.text, ' ')
		}
		o.text = vm.appendValue(o.text, arg, printedElements)
	}
	o.text = append(o.text, ending...)
	if len(o.text) > start && (len(o.stamps) == 0 || o.stamps[len(o.stamps)-1].tick != vm.tick) {
		o.stamps = append(o.stamps, stamp{vm.tick, start})
	}
	if len(o.text) > MaxOutput {
		end := MaxOutput
		for !utf8.RuneStart(o.text[end]) {
			end--
		}
		o.text, o.cut = o.text[:end], true
	}
}

// Preview writes a value as print does, but with fewer elements.
func (vm *VM) Preview(value int64) string { return string(vm.appendValue(nil, value, previewElements)) }

func (vm *VM) appendValue(out []byte, value int64, most int) []byte {
	if value <= bc.MaxInt {
		return strconv.AppendInt(out, value, 10)
	}
	if !IsArray(value) {
		return append(out, vm.program.code.Texts[value-bc.TextTag]...)
	}
	out = append(out, '[')
	for i, element := range vm.Elements(value) {
		if i > 0 {
			out = append(out, ", "...)
		}
		if i == most {
			return append(out, "...]"...)
		}
		if IsArray(element) {
			out = append(out, "[...]"...)
		} else {
			out = strconv.AppendInt(out, element, 10)
		}
	}
	return append(out, ']')
}

// FreeCall is the Price of print and its like: nothing, until the free calls are used up.
func FreeCall(vm *VM, _ []int64) int {
	vm.freeCalls++
	return int(truth(vm.freeCalls > maxFreeCalls))
}
