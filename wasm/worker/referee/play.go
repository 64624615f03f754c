package referee

import (
	"errors"
	"fmt"
	"log"
	"runtime/debug"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/series"
	"github.com/hexarena/hexarena/wasm/worker/store"
)

// contender is an entry as a game needs it.
type contender struct {
	ID         int64   `json:"id"`
	Owner      string  `json:"owner"`
	House      string  `json:"house"`
	Tournament string  `json:"tournament"`
	Source     *string `json:"source"`
}

func (c contender) entry() engine.Entry {
	if c.House != "" {
		return engine.Entry{House: c.House}
	}
	return engine.Entry{Source: *c.Source}
}

// Handle does the job that a queue message names, and then whatever that makes possible.
func (r *Referee) Handle(id int64) error {
	if err := r.work(id); err != nil {
		return fmt.Errorf("job %d: %w", id, err)
	}
	return r.Advance()
}

// Advance rates new results, schedules what waited for them, and fills the queue.
func (r *Referee) Advance() error {
	_, err := r.rate()
	return errors.Join(err, r.schedulePlacements(), r.startFinals(), r.Dispatch())
}

func (r *Referee) work(id int64) error {
	var claimed *job
	var seats []contender
	// The attempt is counted before the game, since a game that kills its referee reports nothing.
	err := r.DB.Run(
		store.First(&claimed, `UPDATE jobs SET attempts = attempts + 1, state = 'sent', sent_at = ?
			WHERE id = ? AND state != 'failed' RETURNING *`, now(), id),
		store.All(&seats, `SELECT e.id, e.owner, e.house, e.tournament, s.source
			FROM jobs j, json_each(j.seats) seat JOIN entries e ON e.id = seat.value
			LEFT JOIN entry_sources s ON s.entry = e.id WHERE j.id = ? AND j.attempts <= ? ORDER BY seat.key`, id, maxAttempts))
	if err != nil || claimed == nil {
		return err
	}
	j := *claimed
	if j.Attempts > maxAttempts {
		return r.giveUp(j)
	}
	if !allPresent(j, seats) {
		return r.DB.Run(j.remove())
	}
	game := r.Game(j.Game)
	if game == nil {
		return fmt.Errorf("this build has no game %q", j.Game)
	}
	defer debug.SetGCPercent(debug.SetGCPercent(gameGC))
	if err := r.makeRoom(game.Info(), seats); err != nil {
		return err
	}
	if j.Kind == trialJob {
		return r.runTrial(j, game, seats[0])
	}
	entries := make([]engine.Entry, len(seats))
	for i, seat := range seats {
		entries[i] = seat.entry()
	}
	record, err := play(game, entries, j)
	if err != nil {
		return err
	}
	return r.storeResult(j, seats, record)
}

// allPresent is false once an entrant has deleted their account or the tournament is gone.
func allPresent(j job, seats []contender) bool {
	for _, seat := range seats {
		if seat.House == "" && seat.Source == nil {
			return false
		}
	}
	return len(seats) == len(j.Seats.Value)
}

func play(game engine.Game, entries []engine.Entry, j job) (*engine.Record, error) {
	players := make([]engine.Player, len(entries))
	for i, entry := range entries {
		player, err := game.Prepare(entry)
		if err != nil {
			return nil, err
		}
		players[i] = player
		tidy(entry, player)
	}
	table := game.NewTable()
	defer table.Close()
	return table.Play(players, series.Plan{Seed: j.Seed}.Setup(game, j.OpeningIndex))
}

// giveUp sets a job aside. It keeps its row, so that a referee still at work can finish it and the operator can retry it.
func (r *Referee) giveUp(j job) error {
	log.Printf("job %d is set aside after %d attempts", j.ID, maxAttempts)
	const notice = "The referee could not finish this bot's games."
	batch := []store.Statement{
		store.Require("EXISTS (SELECT 1 FROM jobs WHERE id = ? AND state != 'failed')", j.ID),
		store.Exec("UPDATE jobs SET state = 'failed' WHERE id = ?", j.ID),
	}
	for _, entry := range j.Seats.Value {
		switch j.Kind {
		case trialJob:
			batch = append(batch, reject(entry, "The referee could not finish the trial game."))
		case placementJob, ladderJob:
			// Nothing shows whose fault it was; the others' clean games take their strikes away again.
			batch = append(batch, strike(entry, notice)...)
		case roundJob:
		}
	}
	return r.DB.RunUnlessOvertaken(batch...)
}
