//go:build js && wasm

package main

import (
	"bytes"
	"encoding/json"
	"syscall/js"

	"github.com/syumai/workers/cloudflare"

	"github.com/hexarena/hexarena/wasm/worker/store"
)

// runOnD1 is a store.DB. It calls D1's batch itself, since the library's driver has no transactions.
func runOnD1(statements []store.Statement) ([][]json.RawMessage, error) {
	db, codec := cloudflare.GetBinding("DB"), js.Global().Get("JSON")
	prepared := make([]any, len(statements))
	for i, statement := range statements {
		var args bytes.Buffer
		encoder := json.NewEncoder(&args)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(statement.Args); err != nil {
			return nil, err
		}
		query := db.Call("prepare", statement.SQL)
		prepared[i] = query.Get("bind").Call("apply", query, codec.Call("parse", args.String()))
	}
	answers, err := await(db.Call("batch", prepared))
	if err != nil {
		return nil, err
	}
	results := make([][]json.RawMessage, len(statements))
	for i := range results {
		rows := answers.Index(i).Get("results")
		for row := range rows.Length() {
			results[i] = append(results[i], json.RawMessage(codec.Call("stringify", rows.Index(row)).String()))
		}
	}
	return results, nil
}

func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	fulfil := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer fulfil.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = js.Error{Value: args[0]}
		close(settled)
		return nil
	})
	defer reject.Release()
	promise.Call("then", fulfil, reject)
	<-settled
	return value, err
}
