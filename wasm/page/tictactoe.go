//go:build js && wasm

package main

import "github.com/hexarena/hexarena/engine/tictactoe"

func ticTacToeOps() operations {
	return operations{"ticTacToePosition": func(decode decoder) (any, error) {
		var request struct {
			Actions []string `json:"actions"`
		}
		if err := decode(&request); err != nil {
			return nil, err
		}
		return tictactoe.Describe(request.Actions)
	}}
}
