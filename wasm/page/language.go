//go:build js && wasm

package main

func languageOps() operations { return nil }
