//go:build js && wasm

// Command empty is the least that syumai/workers can serve, as the yardstick for the arena's latency.
package main

import (
	"net/http"

	"github.com/syumai/workers"
)

func main() {
	workers.Serve(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("{}")) }))
}
