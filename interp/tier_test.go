package interp_test

import (
	"context"
	"testing"
	"unsafe"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"

	"github.com/hexarena/hexarena/interp"
	"github.com/hexarena/hexarena/interp/bytecode"
	"github.com/hexarena/hexarena/interp/jit"
)

// sandboxed runs a translated module in wazero, on a copy of the VM's memory.
type sandboxed struct {
	*jit.Module
	enter  api.Function
	memory api.Memory
	t      *testing.T
	stats  *tierStats
}

type tierStats struct{ translations, entries int }

func asBytes(words []int64) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(words))), 8*len(words))
}

func (s sandboxed) Entries() []int { return s.Module.Entries }

func (s sandboxed) Run(memory, heap []int64, pc, slack int) (stop, left int) {
	const base = 64
	s.Prepare(memory, uintptr(base+8*len(memory)), pc, slack)
	shared, ok := s.memory.Read(base, uint32(8*(len(memory)+len(heap))))
	if !ok {
		s.t.Fatal("the test's memory is too small")
	}
	copy(shared[copy(shared, asBytes(memory)):], asBytes(heap))
	if _, err := s.enter.Call(context.Background(), base); err != nil {
		s.t.Fatal(err)
	}
	copy(asBytes(heap), shared[copy(asBytes(memory), shared):])
	s.stats.entries++
	return s.Stop(memory)
}

func useTier(t *testing.T, always bool) *tierStats {
	const onlyMemory = "\x00asm\x01\x00\x00\x00" + "\x05\x04\x01\x00\x80\x04" + "\x07\x0a\x01\x06memory\x02\x00"
	ctx, stats := context.Background(), &tierStats{}
	runtime := wazero.NewRuntimeWithConfig(ctx, wazero.NewRuntimeConfigInterpreter())
	env, err := runtime.InstantiateWithConfig(ctx, []byte(onlyMemory), wazero.NewModuleConfig().WithName("env"))
	if err != nil {
		t.Fatal(err)
	}
	interp.Tier.Always = always
	interp.Tier.Translate = func(code *bytecode.Code) interp.Translated {
		module := jit.Translate(code)
		instance, err := runtime.Instantiate(ctx, module.Binary)
		if err != nil {
			t.Fatal(err)
		}
		stats.translations++
		return sandboxed{module, instance.ExportedFunction("enter"), env.Memory(), t, stats}
	}
	t.Cleanup(func() {
		interp.Tier.Translate, interp.Tier.Always = nil, false
		runtime.Close(ctx)
	})
	return stats
}

func TestTranslatedProgramsAgreeWithTheModel(t *testing.T) {
	const programs = 1500
	stats := useTier(t, true)
	for seed := range uint64(programs) {
		agreesWithModel(t, seed+1e6)
	}
	if stats.translations != programs || stats.entries < programs {
		t.Errorf("the second tier hardly ran: %+v", stats)
	}
}

func TestTranslatedScriptsGiveTheSameResults(t *testing.T) {
	useTier(t, true)
	TestScripts(t)
	TestLimitsOnCalls(t)
}

func TestTheTierStartsOnlyWhereItPays(t *testing.T) {
	stats := useTier(t, false)
	compile(t, "for (i = 1 to 100000) do\nx = i\nend for").Run(0, interp.DefaultTicks)
	compile(t, "for (i = 1 to 1000000) do\nx = reverse(i)\nend for").Run(0, interp.DefaultTicks)
	if stats.translations != 0 {
		t.Fatal("a short program, or one that is all built-ins, was translated")
	}
	compile(t, "for (i = 1 to 600000) do\nx = i\nend for\nfor (i = 1 to 100000) do\nx = reverse(i)\nend for").Run(0, interp.DefaultTicks)
	if stats.translations != 1 || stats.entries > 5000 {
		t.Fatalf("want one translation, which the second loop soon stops entering; got %+v", stats)
	}
}
