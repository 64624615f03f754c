package referee

import (
	"strings"
	"time"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/wasm/worker/store"
)

const (
	replayLife = 90 * 24 * time.Hour
	logLife    = 14 * 24 * time.Hour

	// A seat's log is cut to these, since a bot may print more than a row holds.
	maxOutput  = 8 << 10
	maxMessage = 500
	maxFaults  = 20
	maxStack   = 20

	// A game with a fault adds strikes and a clean game takes one away: five faults in a row bench an entry,
	// and so, in time, do faults in more than a third of its games.
	strikesPerFault = 2
	strikesToBench  = 10
)

// SeatLog is the part of a record that belongs to one seat's owner.
type SeatLog struct {
	Seat   int            `json:"seat"`
	Output string         `json:"output"`
	Cut    bool           `json:"cut"`
	Faults []engine.Fault `json:"faults"`
}

func logOf(record *engine.Record, seat int) SeatLog {
	log := SeatLog{Seat: seat, Output: clip(record.Outputs[seat], maxOutput)}
	log.Cut = len(log.Output) < len(record.Outputs[seat])
	for _, fault := range record.Faults {
		if fault.Seat == seat && len(log.Faults) < maxFaults {
			fault.Message, fault.Stack = clip(fault.Message, maxMessage), fault.Stack[:min(len(fault.Stack), maxStack)]
			log.Faults = append(log.Faults, fault)
		}
	}
	return log
}

// Restore puts the log back into the public record of its game.
func (l SeatLog) Restore(record *engine.Record) {
	record.Outputs[l.Seat] = l.Output
	if l.Cut {
		record.OutputCut = append(record.OutputCut, l.Seat)
	}
	for i, fault := range record.Faults {
		if fault.Seat == l.Seat && len(l.Faults) > 0 {
			record.Faults[i], l.Faults = l.Faults[0], l.Faults[1:]
		}
	}
}

func clip(text string, bytes int) string {
	return strings.ToValidUTF8(text[:min(len(text), bytes)], "")
}

// storeResult turns a job into its result in one batch, so that a game counts exactly once.
func (r *Referee) storeResult(j job, seats []contender, record *engine.Record) error {
	const result = "(SELECT max(id) FROM results)"
	onLadder, seating := j.Round == 0, store.JSON(j.Seats.Value)
	var replayExpiry any
	if onLadder {
		replayExpiry = now() + replayLife.Milliseconds()
	}
	batch := []store.Statement{
		j.stillOpen(), j.remove(),
		store.Exec("INSERT INTO results (game, round, seats, winner, reason, played_at) VALUES (?, ?, ?, ?, ?, ?)",
			j.Game, store.OrNull(j.Round), seating, record.Winner, record.Reason, now()),
		store.Exec("INSERT INTO replays VALUES ("+result+", ?, ?)", replayExpiry, store.JSON(record.Public())),
		store.Exec("INSERT OR IGNORE INTO appearances (entry, result) SELECT value, "+result+" FROM json_each(?)", seating),
	}
	if onLadder {
		batch = append(batch, store.Exec(`INSERT INTO meetings
			SELECT a.value, b.value, 1, a.key IS ?2, b.key IS ?2 FROM json_each(?1) a, json_each(?1) b WHERE a.key != b.key
			ON CONFLICT DO UPDATE SET games = games + 1, wins = wins + excluded.wins, losses = losses + excluded.losses`,
			seating, record.Winner))
	}
	for i, seat := range seats {
		if seat.Owner == "" {
			continue
		}
		if log := logOf(record, i); log.Output != "" || len(log.Faults) > 0 {
			batch = append(batch, store.Exec("INSERT INTO seat_logs SELECT "+result+", ?, id, ?, ? FROM users WHERE id = ?",
				i, now()+logLife.Milliseconds(), store.JSON(log), seat.Owner))
		}
		if fault := firstFault(record, i); onLadder && fault != nil {
			batch = append(batch, strike(seat.ID, "It kept making faults. The last: "+describe(fault))...)
		} else if onLadder {
			batch = append(batch, store.Exec("UPDATE entries SET strikes = strikes - 1 WHERE id = ? AND strikes > 0", seat.ID))
		}
	}
	return r.DB.RunUnlessOvertaken(batch...)
}

func strike(entry int64, notice string) []store.Statement {
	return []store.Statement{
		store.Exec("UPDATE entries SET strikes = strikes + ? WHERE id = ? AND owner IS NOT NULL", strikesPerFault, entry),
		store.Exec("UPDATE entries SET status = 'benched', notice = ? WHERE id = ? AND status = 'active' AND strikes >= ?",
			notice, entry, strikesToBench),
	}
}
