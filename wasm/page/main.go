//go:build js && wasm

// Command page is the engine as browsers and Node load it. It serves the operations that
// site/runtime/protocol describes, through one function on globalThis.hexarenaEngine.
package main

import (
	"errors"
	"fmt"
	"maps"

	"github.com/hack-pad/safejs"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/interp"
	"github.com/hexarena/hexarena/interp/syntax"
	"github.com/hexarena/hexarena/wasm/page/codec"
)

// build is set by the linker, so that the JavaScript of another build can refuse this engine.
var build string

// An operation reads its request with decode, which fills a pointer by its json tags.
type (
	operation  func(decode decoder) (any, error)
	decoder    func(request any) error
	operations map[string]operation
)

// seatError says whose entry an error is about.
type seatError struct {
	seat int
	error
}

func (e seatError) Unwrap() error { return e.error }

type failure struct {
	Message     string              `json:"message"`
	Seat        *int                `json:"seat,omitempty"`
	Diagnostics []syntax.Diagnostic `json:"diagnostics,omitempty"`
}

func failureOf(err error) failure {
	f := failure{Message: err.Error()}
	if about, ok := errors.AsType[seatError](err); ok {
		f.Seat = &about.seat
	}
	if broken, ok := errors.AsType[*engine.CompileError](err); ok {
		f.Diagnostics = broken.Diagnostics
	}
	return f
}

func (ops operations) run(args []safejs.Value) (result any, err error) {
	defer func() {
		// A fault in one operation must not take the engine, and its open sessions, with it.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the engine failed: %v", cause)
		}
	}()
	name, err := args[0].String()
	if err != nil {
		return nil, err
	}
	op, ok := ops[name]
	if !ok {
		return nil, fmt.Errorf("the engine has no operation %.40q", name)
	}
	return op(func(request any) error { return codec.Decode(args[1], request) })
}

func (ops operations) call(_ safejs.Value, args []safejs.Value) any {
	result, err := ops.run(args)
	if err != nil {
		return string(append(codec.Append([]byte(`{"failure":`), failureOf(err)), '}'))
	}
	return string(append(codec.Append([]byte(`{"result":`), result), '}'))
}

func serve() error {
	interp.Tier.Translate = translate
	ops := operations{}
	for _, more := range []operations{gameOps(), debugOps(), languageOps(), seriesOps(), ticTacToeOps(), ludoOps()} {
		maps.Copy(ops, more)
	}
	host, err := safejs.Global().Get("hexarenaEngine")
	if err != nil {
		return err
	}
	call, err := safejs.FuncOf(ops.call)
	if err != nil {
		return err
	}
	return errors.Join(host.Set("build", build), host.Set("call", call))
}

func main() {
	if err := serve(); err != nil {
		panic(err)
	}
	select {}
}
