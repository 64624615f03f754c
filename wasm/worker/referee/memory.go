package referee

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/interp"
	"github.com/hexarena/hexarena/interp/syntax"
)

// A game shares 128 MB with the requests around it, and WASM memory never shrinks.
const (
	// gameGC is how far the heap may grow, in per cent, before Go collects it.
	gameGC      = 25
	largeSource = 128 << 10
	// largeGame is the Go heap for the dearest HexiScript game: room to compile in, and above it both bots' arrays.
	largeGame = 104 << 20
	// These bound a bot's tree and its code. 1 MiB of `x = 1`, `1, ` or `x = f(x)`, at three bytes a word, is within both.
	maxWords        = 350_000
	maxInstructions = 360_000
)

// compiledInGo says whether a game's bots live in Go's heap. Robots have memories of their own.
func compiledInGo(info engine.Info) bool { return info.Language == "hexiscript" }

// tooLarge says why two copies of a bot might not fit in memory, or gives "".
func tooLarge(game engine.Game, entry engine.Entry) string {
	if !compiledInGo(game.Info()) || len(entry.Source) <= largeSource {
		return ""
	}
	if words := countWords(entry.Source); words > maxWords {
		return fmt.Sprintf("It has %d names, numbers and strings; the arena's limit is %d.", words, maxWords)
	}
	defer runtime.GC()
	// The trial reports a bot that does not compile.
	player, _ := game.Prepare(entry)
	if program, ok := player.(*interp.Program); ok && len(program.Code().Instrs) > maxInstructions {
		return fmt.Sprintf("It compiles to %d instructions; the arena's limit is %d.", len(program.Code().Instrs), maxInstructions)
	}
	return ""
}

func countWords(source string) (words int) {
	tokens, _ := syntax.Scan(source)
	for _, token := range tokens {
		if token.Kind == syntax.Word || token.Kind == syntax.Integer || token.Kind == syntax.Quoted {
			words++
		}
	}
	return words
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
