package quickjs

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tetratelabs/wazero"

	"github.com/hexarena/hexarena/build/wasmcode"
	"github.com/hexarena/hexarena/engine/ludo/wall/abi"
)

func stockModule(t *testing.T) []byte {
	stock, err := os.ReadFile(filepath.Join("../..", stockPath))
	if err != nil {
		t.Skip("run npm ci first")
	}
	return stock
}

func TestTheModuleReachesOnlyItsHostFunctionAndAFixedMemory(t *testing.T) {
	metered, err := Meter(stockModule(t))
	if err != nil {
		t.Fatal(err)
	}
	runtime := wazero.NewRuntimeWithConfig(t.Context(), wazero.NewRuntimeConfigInterpreter())
	defer runtime.Close(t.Context())
	compiled, err := runtime.CompileModule(t.Context(), metered)
	if err != nil {
		t.Fatal(err)
	}
	memory := compiled.ImportedMemories()[0]
	if most, _ := memory.Max(); len(compiled.ImportedFunctions()) != 1 || memory.Min() != most || most*abi.PageSize != 16<<20 {
		t.Errorf("%d imported functions, and %d to %d pages", len(compiled.ImportedFunctions()), memory.Min(), most)
	}
}

func TestEveryLoopAndBulkOperationPays(t *testing.T) {
	m := decode(stockModule(t))
	payment, found := code{}.get(globalFuel), 0
	for index := firstDefined; index < len(m.functions); index++ {
		m.meter(index, false)
		instructions := m.functions[index].instructions()
		for i, in := range instructions {
			bulk := in.Op == wasmcode.MemoryCopy || in.Op == wasmcode.MemoryFill
			if in.Op == wasmcode.Loop && !bytes.Equal(instructions[i+1].Bytes, payment) ||
				bulk && !bytes.Equal(instructions[i-1].Bytes, code{}.get(globalScratch)) {
				t.Fatalf("instruction %d of function %d is free", i, index)
			}
			if bulk || in.Op == wasmcode.Loop {
				found++
			}
		}
	}
	if want := 1079 + 60 + 38; found != want { // as wasm2wat counts them
		t.Errorf("decoded %d loops, copies and fills, want %d", found, want)
	}
}

func TestAnotherReleaseIsRefused(t *testing.T) {
	if _, err := Meter(append(stockModule(t), 0)); err == nil || !strings.Contains(err.Error(), "release.go") {
		t.Errorf("got %v", err)
	}
}
