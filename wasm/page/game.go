//go:build js && wasm

package main

import (
	"fmt"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/catalog"
	"github.com/hexarena/hexarena/engine/hexidor"
	"github.com/hexarena/hexarena/interp"
)

func gameOps() operations {
	return operations{
		"games": listGames, "house": listHouse, "run": runProgram, "play": playGame,
		"tier": setTier, "perft": perft, "hexidorReplay": hexidorReplay, "hexidorPosition": hexidorPosition,
	}
}

func listGames(decoder) (any, error) {
	var infos []engine.Info
	for _, game := range catalog.Games() {
		infos = append(infos, game.Info())
	}
	return infos, nil
}

func listHouse(decode decoder) (any, error) {
	var request struct {
		Game string `json:"game"`
	}
	if err := decode(&request); err != nil {
		return nil, err
	}
	game, err := catalog.Find(request.Game)
	if err != nil {
		return nil, err
	}
	return game.House(), nil
}

func runProgram(decode decoder) (any, error) {
	request := struct {
		Source string `json:"source"`
		Seed   uint64 `json:"seed"`
		Ticks  uint64 `json:"ticks"`
	}{Ticks: interp.DefaultTicks}
	if err := decode(&request); err != nil {
		return nil, err
	}
	program, diagnostics := interp.Compile(request.Source, interp.Core())
	if program == nil {
		return nil, &engine.CompileError{Diagnostics: diagnostics}
	}
	return program.Run(request.Seed, int(request.Ticks)), nil
}

func playGame(decode decoder) (any, error) {
	var request struct {
		Game    string         `json:"game"`
		Entries []engine.Entry `json:"entries"`
		engine.Setup
	}
	if err := decode(&request); err != nil {
		return nil, err
	}
	game, err := catalog.Find(request.Game)
	if err != nil {
		return nil, err
	}
	players := make([]engine.Player, len(request.Entries))
	for seat, entry := range request.Entries {
		if players[seat], err = game.Prepare(entry); err != nil {
			return nil, seatError{seat, err}
		}
	}
	table := game.NewTable()
	defer table.Close()
	return table.Play(players, request.Setup)
}

func perft(decode decoder) (any, error) {
	var request struct {
		Depth   uint8  `json:"depth"`
		Opening string `json:"opening"`
	}
	if err := decode(&request); err != nil {
		return nil, err
	}
	return hexidor.Count(request.Opening, int(request.Depth))
}

func hexidorReplay(decode decoder) (any, error) {
	var request struct {
		Record engine.Record `json:"record"`
	}
	if err := decode(&request); err != nil {
		return nil, fmt.Errorf("the record is damaged: %w", err)
	}
	return hexidor.ReplayOf(&request.Record)
}

func hexidorPosition(decode decoder) (any, error) {
	var request engine.Setup
	if err := decode(&request); err != nil {
		return nil, err
	}
	return hexidor.ChoicesAfter(request.Opening)
}
