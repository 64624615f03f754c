package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"github.com/hexarena/hexarena/build/quickjs"
	"github.com/hexarena/hexarena/build/shrink"
)

const (
	output = "dist/worker"
	config = "wasm/worker/wrangler.json"
)

// run runs a program and gives what it printed. Its errors go straight to the terminal.
func run(env []string, program string, args ...string) ([]byte, error) {
	command := exec.Command(program, args...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w\n%s", program, args[0], err, out)
	}
	return out, nil
}

func compile() error {
	// The linker's own output stays, so that it can skip the work next time.
	const linked = "dist/linked/worker.wasm"
	if _, err := run([]string{"GOOS=js", "GOARCH=wasm"}, "go", "build", "-trimpath", "-ldflags=-s -w", "-o", linked, "./wasm/worker"); err != nil {
		return err
	}
	wasm, err := os.ReadFile(linked)
	if err != nil {
		return err
	}
	if wasm, err = shrink.Module(wasm, shrink.KeepTraces); err != nil {
		return err
	}
	return errors.Join(os.MkdirAll(output, 0o755), os.WriteFile(output+"/worker.wasm", wasm, 0o644))
}

func build() error {
	robots, err := quickjs.Build(".")
	if err != nil {
		return err
	}
	if err := compile(); err != nil {
		return err
	}
	goroot, err := run(nil, "go", "env", "GOROOT")
	if err != nil {
		return err
	}
	bundle := esbuild.Build(esbuild.BuildOptions{
		EntryPoints: []string{"wasm/worker/host/index.ts"},
		Outfile:     output + "/index.js",
		Alias:       map[string]string{"hexarena:go-support": filepath.Join(strings.TrimSpace(string(goroot)), "lib/wasm/wasm_exec.js")},
		External:    []string{"*.wasm"},
		Format:      esbuild.FormatESModule,
		Bundle:      true, Write: true, LogLevel: esbuild.LogLevelWarning,
	})
	if len(bundle.Errors) > 0 {
		return errors.New("the Worker's entry point does not bundle")
	}
	return os.WriteFile(output+"/robots.wasm", robots, 0o644)
}
