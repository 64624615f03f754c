//go:build js && wasm

package main

func gameOps() operations { return nil }
