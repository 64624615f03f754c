//go:build js && wasm

package main

func ticTacToeOps() operations { return nil }
