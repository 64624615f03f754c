//go:build js && wasm

package main

func seriesOps() operations { return nil }
