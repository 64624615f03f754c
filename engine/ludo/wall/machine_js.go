//go:build js

package wall

import (
	"errors"
	"fmt"
	"syscall/js"

	"github.com/hexarena/hexarena/engine/ludo/wall/abi"
)

// ErrNoEngine is why robots cannot run until the host has set globalThis.hexarenaRobots = {module}.
var ErrNoEngine = errors.New("the JavaScript engine for Ludo's robots has not been loaded")

// machines counts those that this program has made.
var machines int

type jsMachine struct {
	instance, buffer js.Value
	// Each step into JavaScript is dear, so what is used in every turn is looked up once.
	exports map[string]js.Value
	view    js.Value
	viewAt  uint32
}

func newMachine(answer func()) (m machine, err error) {
	defer catch(&err)
	host := js.Global().Get("hexarenaRobots")
	if host.IsUndefined() {
		return nil, ErrNoEngine
	}
	memory := sharedMemory(host, machines)
	call := js.FuncOf(func(js.Value, []js.Value) any {
		answer()
		return js.Undefined()
	})
	instance := webAssembly("Instance").New(host.Get("module"), map[string]any{
		abi.HostModule:   map[string]any{abi.HostCall: call},
		abi.MemoryModule: map[string]any{abi.HostMemory: memory},
	})
	machines++
	return &jsMachine{instance: instance, buffer: memory.Get("buffer"), exports: map[string]js.Value{}}, nil
}

// sharedMemory keeps memories on the host's object. A Worker starts a Go program for each request, and
// all of them can use the same four, as a realm is released before its program lets another run.
func sharedMemory(host js.Value, index int) js.Value {
	if host.Get("memories").IsUndefined() {
		host.Set("memories", []any{})
	}
	memories := host.Get("memories")
	if index >= memories.Length() {
		size := map[string]any{"initial": abi.MemoryPages, "maximum": abi.MemoryPages}
		memories.SetIndex(index, webAssembly("Memory").New(size))
	}
	return memories.Index(index)
}

func webAssembly(class string) js.Value { return js.Global().Get("WebAssembly").Get(class) }

// catch turns a JavaScript exception, which is how a trap arrives, into an error.
func catch(err *error) {
	switch thrown := recover().(type) {
	case nil:
	case js.Error:
		*err = fmt.Errorf("QuickJS failed: %w", thrown)
	default:
		panic(thrown)
	}
}

func (m *jsMachine) call(export string, args ...uint32) (result uint32, err error) {
	defer catch(&err)
	function, found := m.exports[export]
	if !found {
		function = m.instance.Get("exports").Get(export)
		m.exports[export] = function
	}
	values := make([]any, len(args))
	for i, arg := range args {
		values[i] = arg
	}
	if value := function.Invoke(values...); !value.IsUndefined() {
		result = uint32(value.Int())
	}
	return result, nil
}

// from gives the bytes from an address to the end of the memory.
func (m *jsMachine) from(address uint32) js.Value {
	if m.view.IsUndefined() || m.viewAt != address {
		m.view, m.viewAt = js.Global().Get("Uint8Array").New(m.buffer, address), address
	}
	return m.view
}

func (m *jsMachine) read(address uint32, into []byte)  { js.CopyBytesToGo(into, m.from(address)) }
func (m *jsMachine) write(address uint32, from []byte) { js.CopyBytesToJS(m.from(address), from) }
func (m *jsMachine) wipe(end uint32)                   { m.from(0).Call("fill", 0, 0, end) }
