package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/hexarena/hexarena/build/quickjs"
	"github.com/hexarena/hexarena/build/shrink"
	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/catalog"
)

var wasmTarget = []string{"GOOS=js", "GOARCH=wasm"}

// Inlining adds about 30 KB of download to these packages, and no game spends its time in them.
var notInlined = []string{"fmt", "os", "syscall", "time", "./interp/assist", "./interp/format", "./interp/jit"}

// goForEngine runs a go command on wasm/page, with the flags that all such commands must share to share their work.
func goForEngine(command string, args ...string) (string, error) {
	flags := []string{command, "-trimpath"}
	for _, name := range notInlined {
		flags = append(flags, "-gcflags="+name+"=-l")
	}
	return goTool(wasmTarget, slices.Concat(flags, args, []string{"./wasm/page"})...)
}

// compiledEngine is wasm/page, with what the JavaScript needs to run it.
type compiledEngine struct {
	id      string // linked into the WASM and bundled into the JS, so that each can refuse another build
	wasm    []byte
	support string // the path of the compiling toolchain's wasm_exec.js
}

var compileEngine = sync.OnceValues(func() (*compiledEngine, error) {
	id, err := engineID()
	if err != nil {
		return nil, err
	}
	out := workPath("engine.wasm")
	if _, err := goForEngine("build", "-ldflags=-s -w -X main.build="+id, "-o", out); err != nil {
		return nil, err
	}
	root, err := goTool(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	linked, err := os.ReadFile(out)
	if err != nil {
		return nil, err
	}
	wasm, err := shrink.Module(linked, shrink.DropTraces)
	return &compiledEngine{id, wasm, filepath.Join(root, "lib", "wasm", "wasm_exec.js")}, err
})

// engineID changes with any package that the engine links, and with the toolchain.
func engineID() (string, error) {
	ids, err := goForEngine("list", "-deps", "-export", "-f", "{{.BuildID}}")
	return digest([]byte(ids)), err
}

// meterQuickJS also leaves the module where the command line embeds it.
var meterQuickJS = sync.OnceValues(func() ([]byte, error) { return quickjs.Build(".") })

// checkHouseBots fails the build on a bad profile, which would otherwise wait for someone to pick that bot.
func checkHouseBots() error {
	for _, game := range catalog.Games() {
		if err := engine.CheckHouse(game.House()); err != nil {
			return fmt.Errorf("the house bots of %s: %w", game.Info().Name, err)
		}
	}
	return nil
}

func buildCommandLine() error {
	if _, err := meterQuickJS(); err != nil {
		return err
	}
	_, err := goTool(nil, "build", "-trimpath", "-o", *dist+"/", "./engine/cmd/hexarena")
	return err
}

func goTool(env []string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), env...)
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
