//go:build !js

package wall

import (
	"context"
	"embed"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"github.com/hexarena/hexarena/engine/ludo/wall/abi"
)

// ErrNoEngine is why a program that was built without QuickJS cannot run robots.
var ErrNoEngine = errors.New("this build has no JavaScript engine, which Ludo's robots need: " +
	"run `make cli` in a checkout of hexarena and use dist/hexarena, " +
	"or run `npm ci` and `go generate ./engine/ludo/wall` there before `go install`")

//go:embed all:module
var embedded embed.FS

// memoryOwner is a module that only exports a memory of abi.MemoryPages, since wazero's host modules cannot.
const memoryOwner = "\x00asm\x01\x00\x00\x00" +
	"\x05\x06\x01\x01\x80\x02\x80\x02" + // one memory, of 256 pages at least and at most
	"\x07\x0a\x01\x06" + abi.HostMemory + "\x02\x00"

type compiled struct {
	runtime              wazero.Runtime
	memoryOwner, quickJS wazero.CompiledModule
}

// answerKey finds, in a call's context, the function that answers the module's calls to the host.
type answerKey struct{}

var compile = sync.OnceValues(func() (*compiled, error) {
	wasm, err := embedded.ReadFile("module/quickjs.wasm")
	if err != nil {
		return nil, ErrNoEngine
	}
	if c, err := compileWith(cachingConfig(), wasm); err == nil {
		return c, nil
	}
	// A cache that is damaged, full or read-only only costs time.
	return compileWith(wazero.NewRuntimeConfig(), wasm)
})

// cachingConfig keeps the machine code between runs, since compiling takes seconds.
func cachingConfig() wazero.RuntimeConfig {
	config := wazero.NewRuntimeConfig()
	if home, err := os.UserCacheDir(); err == nil {
		if cache, err := wazero.NewCompilationCacheWithDir(filepath.Join(home, "hexarena")); err == nil {
			return config.WithCompilationCache(cache)
		}
	}
	return config
}

func compileWith(config wazero.RuntimeConfig, wasm []byte) (*compiled, error) {
	ctx := experimental.WithCompilationWorkers(context.Background(), runtime.GOMAXPROCS(0))
	c := &compiled{runtime: wazero.NewRuntimeWithConfig(ctx, config)}
	answer := api.GoFunc(func(ctx context.Context, _ []uint64) { ctx.Value(answerKey{}).(func())() })
	var errs [3]error
	_, errs[0] = c.runtime.NewHostModuleBuilder(abi.HostModule).
		NewFunctionBuilder().WithGoFunction(answer, nil, nil).Export(abi.HostCall).Instantiate(ctx)
	c.memoryOwner, errs[1] = c.runtime.CompileModule(ctx, []byte(memoryOwner))
	c.quickJS, errs[2] = c.runtime.CompileModule(ctx, wasm)
	return c, errors.Join(errs[:]...)
}

type wazeroMachine struct {
	ctx     context.Context
	module  api.Module
	memory  []byte
	exports map[string]api.Function
	stack   [8]uint64
}

func newMachine(answer func()) (machine, error) {
	c, err := compile()
	if err != nil {
		return nil, err
	}
	ctx := context.WithValue(context.Background(), answerKey{}, answer)
	anonymous := wazero.NewModuleConfig().WithName("")
	owner, err := c.runtime.InstantiateModule(ctx, c.memoryOwner, anonymous)
	if err != nil {
		return nil, err
	}
	module, err := c.runtime.InstantiateModule(experimental.WithImportResolver(ctx, func(name string) api.Module {
		if name == abi.MemoryModule {
			return owner
		}
		return nil
	}), c.quickJS, anonymous)
	if err != nil {
		return nil, err
	}
	// The memory never grows, so this view of it stays valid.
	memory, _ := owner.Memory().Read(0, abi.MemorySize)
	return &wazeroMachine{ctx: ctx, module: module, memory: memory, exports: map[string]api.Function{}}, nil
}

func (m *wazeroMachine) call(export string, args ...uint32) (uint32, error) {
	function, found := m.exports[export]
	if !found {
		function = m.module.ExportedFunction(export)
		m.exports[export] = function
	}
	for i, arg := range args {
		m.stack[i] = uint64(arg)
	}
	err := function.CallWithStack(m.ctx, m.stack[:])
	return uint32(m.stack[0]), err
}

func (m *wazeroMachine) read(address uint32, into []byte)  { copy(into, m.memory[address:]) }
func (m *wazeroMachine) write(address uint32, from []byte) { copy(m.memory[address:], from) }
func (m *wazeroMachine) wipe(end uint32)                   { clear(m.memory[:end]) }
