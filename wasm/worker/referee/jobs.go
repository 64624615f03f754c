// Package referee makes the arena's results: it schedules games, plays them, and rates what they show.
//
// Any invocation may be stopped at any point or run twice, so each step is one batch that checks its own premise,
// and Tick picks up whatever was left.
package referee

import (
	"crypto/rand"
	"encoding/binary"
	"time"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/wasm/worker/store"
)

// Referee holds what one invocation works with.
type Referee struct {
	DB store.DB
	// Games are those for which users write bots.
	Games []engine.Game
	// Send puts jobs on the queue.
	Send func(jobs []Ticket) error
	// ClearIsolate makes requests wait, and frees their memory, until this invocation ends.
	ClearIsolate func() error
	// GamesAtOnce caps the jobs on the queue, so that a trial never waits behind a whole tournament.
	GamesAtOnce int
	// GamesPerMinute caps each ladder's regular games.
	GamesPerMinute int
}

// Ticket names a job. Its game lets the Worker free what another game holds before this one starts.
type Ticket struct {
	ID   int64
	Game string
}

// kind says what a job is for. Lower kinds are played first.
type kind int

const (
	trialJob kind = iota
	placementJob
	ladderJob
	roundJob
)

const (
	// maxAttempts is how often a game is started before it counts as one that stops referees.
	maxAttempts = 5
	// lostAfter outlasts the five minutes that a referee may run.
	lostAfter = 6 * time.Minute
)

type job struct {
	ID           int64                 `json:"id"`
	Kind         kind                  `json:"kind"`
	Game         string                `json:"game"`
	Round        int64                 `json:"round"`
	Seats        store.Nested[[]int64] `json:"seats"`
	Seed         uint64                `json:"seed"`
	OpeningIndex int                   `json:"opening_index"`
	Attempts     int                   `json:"attempts"`
}

// stillOpen makes a batch the only one that ends the job.
func (j job) stillOpen() store.Statement {
	return store.Require("EXISTS (SELECT 1 FROM jobs WHERE id = ?)", j.ID)
}

func (j job) remove() store.Statement { return store.Exec("DELETE FROM jobs WHERE id = ?", j.ID) }

// Game finds a game by its id, or gives nil.
func (r *Referee) Game(id string) engine.Game {
	for _, game := range r.Games {
		if game.Info().ID == id {
			return game
		}
	}
	return nil
}

// TrialOfNewestEntry goes in the batch that adds an entry.
func TrialOfNewestEntry() store.Statement {
	return store.Exec(`INSERT INTO jobs (kind, game, seats, seed)
		SELECT ?, game, json_array(id), ? FROM entries ORDER BY id DESC LIMIT 1`, trialJob, newSeed())
}

// Dispatch fills the queue's free places with the most urgent waiting jobs.
func (r *Referee) Dispatch() error {
	var sent []Ticket
	err := r.DB.Run(store.All(&sent, `UPDATE jobs SET state = 'sent', sent_at = ? WHERE id IN (
		SELECT id FROM jobs WHERE state = 'waiting' ORDER BY kind, id
		LIMIT max(0, ? - (SELECT count(*) FROM jobs WHERE state = 'sent'))) RETURNING id, game`, now(), r.GamesAtOnce))
	if err != nil || len(sent) == 0 {
		return err
	}
	return r.Send(sent)
}

func newSeed() uint64 {
	var bytes [8]byte
	rand.Read(bytes[:])
	return binary.LittleEndian.Uint64(bytes[:]) & engine.MaxSeed
}

func now() int64 { return time.Now().UnixMilli() }
