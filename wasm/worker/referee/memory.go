package referee

import (
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/interp"
)

// A game shares 128 MB with the requests around it, and WASM memory never shrinks.
const (
	// gameGC is how far the heap may grow, in per cent, before Go collects it.
	gameGC      = 25
	largeSource = 128 << 10
	// largeGame is the Go heap that the dearest HexiScript game needs.
	largeGame = 66 << 20
	// maxCodeLines is more than 1 MiB holds of `x = 1`, and refuses only what is packed tighter still.
	maxCodeLines = 180_000
)

// compiledInGo says whether a game's bots live in Go's heap. Robots have memories of their own.
func compiledInGo(info engine.Info) bool { return info.Language == "hexiscript" }

func fitsMemory(info engine.Info, source string) bool {
	lines := 0
	for line := range strings.FieldsFuncSeq(source, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "--") {
			lines++
		}
	}
	return lines <= maxCodeLines || !compiledInGo(info)
}

var reserved []byte

// makeRoom prepares for a game between large bots, which needs nearly the whole isolate.
func (r *Referee) makeRoom(info engine.Info, seats []contender) error {
	if !compiledInGo(info) || !slices.ContainsFunc(seats, func(c contender) bool { return len(c.entry().Source) > largeSource }) {
		return nil
	}
	if err := r.ClearIsolate(); err != nil {
		return err
	}
	// A heap that grows in steps has Go's own records between them, and then no gap fits a bot's arrays.
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	reserved = make([]byte, max(0, largeGame-int(memory.HeapSys)))
	runtime.KeepAlive(reserved)
	reserved = nil
	runtime.GC()
	debug.SetGCPercent(10)
	return nil
}

// tidy frees a large bot's syntax tree before the next bot's is built.
func tidy(entry engine.Entry, player engine.Player) {
	if len(entry.Source) <= largeSource {
		return
	}
	if program, ok := player.(*interp.Program); ok {
		program.Repack()
	} else {
		runtime.GC()
	}
}
