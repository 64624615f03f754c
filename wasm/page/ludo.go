//go:build js && wasm

package main

import (
	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/ludo/robot"
)

func ludoOps() operations {
	return operations{
		"ludoBoard": func(decoder) (any, error) { return robot.EmptyBoard(), nil },
		"ludoReplay": func(decode decoder) (any, error) {
			var request struct {
				Record engine.Record `json:"record"`
			}
			if err := decode(&request); err != nil {
				return nil, err
			}
			return robot.Replay(&request.Record)
		},
	}
}
