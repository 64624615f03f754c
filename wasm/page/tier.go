//go:build js && wasm

package main

import (
	"errors"
	"unsafe"

	"github.com/hack-pad/safejs"

	"github.com/hexarena/hexarena/interp"
	"github.com/hexarena/hexarena/interp/bytecode"
	"github.com/hexarena/hexarena/interp/jit"
)

//go:wasmimport hexarena enter
//go:noescape
func enter(slot int32, memory unsafe.Pointer)

// loaded holds the modules that the host has an instance of. The oldest gives way, so memory stays level.
var loaded struct {
	slots [32]*translated
	next  int
}

// translations counts the programs that have left the interpreter, so that a test can tell.
var translations int

type translated struct {
	module *jit.Module
	slot   int
}

func translate(code *bytecode.Code) interp.Translated {
	t := &translated{module: jit.Translate(code)}
	if t.load() != nil {
		return nil // the page may forbid new code; the interpreter gives the same results
	}
	translations++
	return t
}

func (t *translated) load() error {
	host := jsPath{value: safejs.Global()}
	bytes := host.get("Uint8Array").construct(len(t.module.Binary))
	if bytes.err == nil {
		_, bytes.err = safejs.CopyBytesToJS(bytes.value, t.module.Binary)
	}
	// The engine's own object holds its memory, and so serves as the module's `env`.
	engine, webAssembly := host.get("hexarenaEngine"), host.get("WebAssembly")
	module := webAssembly.get("Module").construct(bytes.value)
	entry := webAssembly.get("Instance").construct(module.value, map[string]any{"env": engine.value}).get("exports").get("enter")
	if err := errors.Join(bytes.err, module.err, entry.err); err != nil {
		return err
	}
	if err := engine.get("entries").value.SetIndex(loaded.next, entry.value); err != nil {
		return err
	}
	t.slot, loaded.slots[loaded.next] = loaded.next, t
	loaded.next = (loaded.next + 1) % len(loaded.slots)
	return nil
}

// jsPath follows JavaScript values, and keeps the first error on the way.
type jsPath struct {
	value safejs.Value
	err   error
}

func (p jsPath) get(name string) jsPath {
	if p.err == nil {
		p.value, p.err = p.value.Get(name)
	}
	return p
}

func (p jsPath) construct(args ...any) jsPath {
	if p.err == nil {
		p.value, p.err = p.value.New(args...)
	}
	return p
}

func (t *translated) Entries() []int { return t.module.Entries }

func (t *translated) Run(memory, heap []int64, pc, slack int) (stop, left int) {
	if loaded.slots[t.slot] != t && t.load() != nil {
		return pc, slack
	}
	t.module.Prepare(memory, uintptr(unsafe.Pointer(unsafe.SliceData(heap))), pc, slack)
	enter(int32(t.slot), unsafe.Pointer(unsafe.SliceData(memory)))
	return t.module.Stop(memory)
}

// setTier lets tests and benchmarks choose "interpreter" or "translated"; anything else is the default.
func setTier(decode decoder) (any, error) {
	var request struct {
		Tier string `json:"tier"`
	}
	err := decode(&request)
	interp.Tier.Translate, interp.Tier.Always = translate, request.Tier == "translated"
	if request.Tier == "interpreter" {
		interp.Tier.Translate = nil
	}
	return struct {
		Translations int `json:"translations"`
	}{translations}, err
}
