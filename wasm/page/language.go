//go:build js && wasm

package main

import (
	"github.com/hexarena/hexarena/engine/catalog"
	"github.com/hexarena/hexarena/engine/hexidor"
	"github.com/hexarena/hexarena/interp/assist"
	"github.com/hexarena/hexarena/interp/check"
	"github.com/hexarena/hexarena/interp/format"
	"github.com/hexarena/hexarena/interp/syntax"
)

type languageRequest struct {
	Source   string `json:"source"`
	Game     string `json:"game"`
	Portable bool   `json:"portable"`
	Offset   int    `json:"offset"`
	Name     string `json:"name"`
}

func (r languageRequest) cursor() *assist.Cursor {
	return assist.At(r.Source, r.Offset, hexidor.Library())
}

func languageOp(answer func(languageRequest) (any, error)) operation {
	return func(decode decoder) (any, error) {
		var request languageRequest
		if err := decode(&request); err != nil {
			return nil, err
		}
		return answer(request)
	}
}

func languageOps() operations {
	return operations{
		"check": languageOp(checkBot),
		"checkCondition": languageOp(func(r languageRequest) (any, error) {
			_, diagnostics := syntax.ParseExpr(r.Source)
			return diagnostics, nil
		}),
		"complete": languageOp(func(r languageRequest) (any, error) { return r.cursor().Complete(), nil }),
		"describe": languageOp(func(r languageRequest) (any, error) { return r.cursor().Describe(), nil }),
		"rename":   languageOp(func(r languageRequest) (any, error) { return r.cursor().Rename(r.Name) }),
		"format":   languageOp(func(r languageRequest) (any, error) { return format.Edits(r.Source) }),
	}
}

func checkBot(r languageRequest) (any, error) {
	game, err := catalog.Find(r.Game)
	if err != nil {
		return nil, err
	}
	result := check.Result{Diagnostics: game.Check(r.Source)}
	if r.Portable && game.Info().Language == "hexiscript" {
		result.Portability = check.Portable(r.Source, hexidor.Library())
	}
	return result, nil
}
