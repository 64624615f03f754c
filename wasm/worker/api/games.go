package api

import (
	"encoding/json"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/wasm/worker/referee"
	"github.com/hexarena/hexarena/wasm/worker/store"
)

type result struct {
	numberID
	Game     string                        `json:"game"`
	Players  store.Nested[json.RawMessage] `json:"players"`
	Winner   *int                          `json:"winner"`
	Reason   string                        `json:"reason"`
	PlayedAt int64                         `json:"playedAt"`
}

const resultColumns = `r.id, r.game, r.winner, r.reason, r.played_at AS playedAt, (
	SELECT json_group_array(json_object('id', id, 'name', name, 'house', house, 'owner', owner)) FROM (
		SELECT ` + playerColumns + ` FROM json_each(r.seats) seat CROSS JOIN entries e ON e.id = seat.value ORDER BY seat.key)) AS players`

// getGame gives the public record, with the output and faults of the caller's own seats put back.
func getGame(c *call) (any, error) {
	var row *struct {
		result
		Tournament string
		Round      int64
		Record     store.Nested[*engine.Record]
	}
	var seats []struct {
		Seat int
		Mine store.Flag
	}
	var logs []struct {
		Log store.Nested[referee.SeatLog]
	}
	id := c.PathValue("id")
	err := c.db.Run(
		store.First(&row, "SELECT "+resultColumns+`, r.round, (SELECT tournament FROM rounds WHERE id = r.round) AS tournament,
			(SELECT record FROM replays WHERE result = r.id) AS record FROM results r WHERE r.id = ?`, id),
		store.All(&seats, `SELECT seat.key AS seat, e.owner = ?2 AS mine FROM results r, json_each(r.seats) seat
			CROSS JOIN entries e ON e.id = seat.value WHERE r.id = ?1 AND `+mayReadSource+" ORDER BY seat.key", id, c.user.ID),
		store.All(&logs, "SELECT log FROM seat_logs WHERE result = ? AND owner = ? ORDER BY seat", id, c.user.ID))
	if err != nil || row == nil {
		return nil, firstError(err, notFound("game"))
	}
	readable, played := []int{}, false
	for _, seat := range seats {
		readable, played = append(readable, seat.Seat), played || bool(seat.Mine)
	}
	if row.Tournament != "" {
		t, err := c.findTournament(row.Tournament, "")
		if err != nil {
			return nil, unfound(err, "game")
		}
		if !t.showsResults() && (!played || !t.isPractice(row.Round)) {
			return nil, notFound("game")
		}
	}
	record := row.Record.Value
	for _, seat := range logs {
		if record != nil {
			seat.Log.Value.Restore(record)
		}
	}
	return struct {
		result
		Tournament any            `json:"tournament"`
		Record     *engine.Record `json:"record"`
		Readable   []int          `json:"readable"`
	}{row.result, store.OrNull(row.Tournament), record, readable}, nil
}
