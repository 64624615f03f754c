//go:build js && wasm

package main

import (
	"errors"
	"runtime"
	"slices"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/catalog"
	"github.com/hexarena/hexarena/engine/series"
)

type seriesRequest struct {
	Game    string         `json:"game"`
	Entries []engine.Entry `json:"entries"`
	series.Plan
	// From and Count pick the rounds of a batch.
	From  int `json:"from"`
	Count int `json:"count"`
}

// seriesTable keeps the bots of the latest series compiled, and its table warm, from batch to batch.
type seriesTable struct {
	game    engine.Game
	entries []engine.Entry
	bots    []engine.Player
	table   engine.Table
}

func seriesOps() operations {
	t := &seriesTable{}
	return operations{"seriesStart": t.start, "seriesPlay": t.play, "seriesFold": foldSeries, "seriesGame": seriesGame}
}

func (t *seriesTable) open(decode decoder) (request seriesRequest, err error) {
	if err := decode(&request); err != nil {
		return request, err
	}
	game, err := catalog.Find(request.Game)
	if err != nil {
		return request, err
	}
	if err := request.Check(game.Info(), len(request.Entries)); err != nil {
		return request, err
	}
	same := func(a, b engine.Entry) bool {
		return a.Source == b.Source && a.House == b.House && a.Person == b.Person
	}
	if t.game != nil && t.game.Info().ID == game.Info().ID && slices.EqualFunc(t.entries, request.Entries, same) {
		return request, nil
	}
	bots := make([]engine.Player, len(request.Entries))
	for i, entry := range request.Entries {
		if entry.Person {
			return request, seatError{i, errors.New("a series is for bots, not people")}
		}
		if bots[i], err = game.Prepare(entry); err != nil {
			return request, seatError{i, err}
		}
	}
	if t.table != nil {
		t.table.Close()
	}
	*t = seriesTable{game, request.Entries, bots, game.NewTable()}
	return request, nil
}

func (t *seriesTable) start(decode decoder) (any, error) {
	request, err := t.open(decode)
	if err != nil {
		return nil, err
	}
	return series.NewReport(t.game.Info().ID, len(t.bots), request.Plan), nil
}

func (t *seriesTable) play(decode decoder) (any, error) {
	request, err := t.open(decode)
	if err != nil {
		return nil, err
	}
	var outcomes []series.Outcome
	for round := max(0, request.From); round < min(request.From+request.Count, request.Rounds(len(t.bots))); round++ {
		played, err := request.Play(t.game, t.table, t.bots, round)
		if err != nil {
			return nil, err
		}
		outcomes = append(outcomes, played...)
		// In WASM the garbage collector finishes a cycle only when this goroutine yields.
		runtime.Gosched()
	}
	return outcomes, nil
}

func foldSeries(decode decoder) (any, error) {
	var request struct {
		Report   series.Report    `json:"report"`
		Outcomes []series.Outcome `json:"outcomes"`
	}
	if err := decode(&request); err != nil {
		return nil, err
	}
	err := request.Report.Fold(request.Outcomes)
	return request.Report, err
}

func seriesGame(decode decoder) (any, error) {
	var request struct {
		Game  string `json:"game"`
		Seed  uint64 `json:"seed"`
		Index int    `json:"index"`
	}
	if err := decode(&request); err != nil {
		return nil, err
	}
	game, err := catalog.Find(request.Game)
	if err != nil {
		return nil, err
	}
	return series.Plan{Seed: request.Seed}.Locate(game, request.Index)
}
