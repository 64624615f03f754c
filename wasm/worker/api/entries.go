package api

import (
	"encoding/json"
	"errors"
	"log"

	"github.com/hexarena/hexarena/wasm/worker/referee"
	"github.com/hexarena/hexarena/wasm/worker/store"
)

// keptSourceBytes is how much source of a user's past entries stays, newest first, for debugging their games.
const keptSourceBytes = 4 << 20

// player names an entry. Owner is null for a house bot, and once its account is deleted.
type player struct {
	numberID
	Name  string  `json:"name"`
	Owner *string `json:"owner"`
	House *string `json:"house"`
}

type rated struct {
	player
	// Rank is null for an entry that is not on a ladder now.
	Rank      *int    `json:"rank"`
	Score     float64 `json:"score"`
	Rating    float64 `json:"rating"`
	Deviation float64 `json:"deviation"`
	Games     int     `json:"games"`
	Wins      int     `json:"wins"`
}

type entry struct {
	rated
	Game       string     `json:"game"`
	Tournament *string    `json:"tournament"`
	Status     string     `json:"status"`
	CreatedAt  int64      `json:"createdAt"`
	Placing    store.Flag `json:"placing"`
	Mine       store.Flag `json:"mine"`
	// Notice tells the owner, and nobody else, why the entry was rejected, benched or removed.
	Notice string `json:"notice,omitempty"`
}

const (
	playerColumns = "e.id, e.name, e.house, (SELECT name FROM users WHERE id = e.owner) AS owner"
	ratedColumns  = playerColumns + ", round(e.score, 3) AS score, e.rating, e.deviation, e.games, e.wins"
	// selectEntries reads entries as user ?3 may see them.
	selectEntries = "SELECT " + ratedColumns + `, e.game, e.tournament, e.status, e.created_at AS createdAt,
		e.status = 'active' AND (e.placements_left > 0 OR EXISTS (SELECT 1 FROM jobs WHERE subject = e.id AND +state != 'failed')) AS placing,
		e.owner IS ?3 AS mine, iif(e.owner IS ?3, e.notice, '') AS notice,
		iif(e.status = 'active' AND e.tournament IS NULL, 1 + (SELECT count(*) FROM ladder WHERE game = e.game AND score > e.score)
			+ (SELECT count(*) FROM ladder WHERE game = e.game AND score = e.score AND id < e.id), NULL) AS rank
		FROM entries e `
	// isPublic holds for an entry that is, or was, on a ladder.
	isPublic = "(e.tournament IS NULL AND e.status NOT IN ('trial', 'rejected'))"
)

func listEntries(c *call) (any, error) {
	return listNewestFirst[entry](c, selectEntries+"WHERE e.owner = ?3 AND e.id < ?1 ORDER BY e.id DESC LIMIT ?2", c.user.ID)
}

func getEntry(c *call) (any, error) {
	return one[entry](c, "entry", selectEntries+"WHERE e.id = ?1 AND ("+isPublic+" OR e.owner = ?3)", c.PathValue("id"), nil, c.user.ID)
}

// submit queues an entry for its trial. The owner's earlier entry plays on until this one has passed.
func submit(c *call) (any, error) {
	var in struct {
		Game, Name, Tournament, Invitation string
		Source                             *string
	}
	if err := c.read(&in); err != nil {
		return nil, err
	}
	game, err := c.game(in.Game)
	if err := firstError(err, checkName(in.Name), checkSource(in.Source)); err != nil {
		return nil, err
	}
	var premises []store.Statement
	if in.Tournament != "" {
		if premises, err = c.mayEnter(in.Tournament, in.Invitation, game.ID); err != nil {
			return nil, err
		}
	}
	if err := c.spend(submissions, c.user.ID); err != nil {
		return nil, err
	}
	var out entry
	tournament := store.OrNull(in.Tournament)
	err = c.save(quota, append(premises,
		store.Exec(`UPDATE entries SET status = 'rejected', notice = 'A newer submission replaced it before its trial.'
			WHERE owner = ? AND game = ? AND tournament IS ? AND status = 'trial'`, c.user.ID, game.ID, tournament),
		store.Exec(`DELETE FROM entry_sources WHERE entry IN (SELECT id FROM (
			SELECT id, sum(size) OVER (ORDER BY id DESC) AS bytes FROM entry_sources s JOIN entries e ON e.id = s.entry
			WHERE s.owner = ? AND status NOT IN ('trial', 'active')) WHERE bytes > ?)`, c.user.ID, keptSourceBytes),
		store.Exec("INSERT INTO entries (game, tournament, owner, name, status, created_at) VALUES (?, ?, ?, ?, 'trial', ?)",
			game.ID, tournament, c.user.ID, in.Name, c.now),
		store.Exec("INSERT INTO entry_sources (entry, owner, size, source) SELECT max(id), ?, ?, ? FROM entries",
			c.user.ID, sizeOf(*in.Source), *in.Source),
		referee.TrialOfNewestEntry(),
		store.First(&out, selectEntries+"ORDER BY e.id DESC LIMIT 1", nil, nil, c.user.ID))...)
	var refused *refusal
	if in.Tournament != "" && errors.As(err, &refused) {
		// A batch does not say which of its requirements failed.
		_, changed := c.mayEnter(in.Tournament, in.Invitation, game.ID)
		err = firstError(changed, err)
	}
	if err != nil {
		return nil, err
	}
	c.wake(c.referee.Dispatch)
	return created{out}, nil
}

// wake starts work that is already stored. If that fails the next tick does it, so the caller's request has succeeded.
func (c *call) wake(start func() error) {
	if err := start(); err != nil {
		log.Print(err)
	}
}

func withdraw(c *call) (any, error) {
	if _, err := one[struct{}](c, "entry", "SELECT 1 FROM entries WHERE id = ? AND owner = ?", c.PathValue("id"), c.user.ID); err != nil {
		return nil, err
	}
	return nil, unmet(c.db.Run(
		store.Require("NOT EXISTS (SELECT 1 FROM entries e JOIN tournaments t ON t.id = e.tournament WHERE e.id = ? AND deadline <= ?)",
			c.PathValue("id"), c.now),
		store.Exec(`UPDATE entries SET status = iif(status = 'trial', 'rejected', 'retired'), notice = 'You withdrew it.'
			WHERE id = ? AND status IN ('trial', 'active', 'benched')`, c.PathValue("id"))), errFrozen)
}

// mayReadSource holds when user ?2 owns entry e, or runs its tournament and the invitation said that they would read it.
const mayReadSource = `(e.owner = ?2 OR EXISTS (SELECT 1 FROM tournaments WHERE id = e.tournament AND owner = ?2 AND share_source))`

func getEntrySource(c *call) (any, error) {
	type source struct {
		Source      string                         `json:"source"`
		FailedTrial *store.Nested[json.RawMessage] `json:"failedTrial"`
	}
	return one[source](c, "source", `SELECT s.source, s.failed_trial AS failedTrial
		FROM entries e JOIN entry_sources s ON s.entry = e.id WHERE e.id = ?1 AND `+mayReadSource, c.PathValue("id"), c.user.ID)
}
