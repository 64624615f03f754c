//go:build js && wasm

package main

func ludoOps() operations { return nil }
