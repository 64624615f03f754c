package referee

import (
	"errors"
	"math/rand/v2"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/ladder"
	"github.com/hexarena/hexarena/wasm/worker/store"
)

const (
	// fewestTurns is where a newcomer to the ladder of game ?1 starts, so that it has no games to catch up on.
	fewestTurns = "ifnull((SELECT min(turns) FROM ladder WHERE game = ?1), 0)"
	// entriesPerMatch sets the pace: a ladder plays one match a minute for so many entries.
	entriesPerMatch = 10
)

// Tick is the work of each minute: the ladders' regular games, and whatever a stopped invocation left undone.
func (r *Referee) Tick() error {
	errs := []error{r.sweep()}
	for range 50 {
		more, err := r.rate()
		if errs = append(errs, err); err != nil || !more {
			break
		}
	}
	for _, game := range r.Games {
		errs = append(errs, r.scheduleLadder(game))
	}
	return errors.Join(append(errs, r.Advance())...)
}

func (r *Referee) sweep() error {
	return r.DB.Run(
		store.Exec("UPDATE jobs SET state = 'waiting' WHERE state = 'sent' AND sent_at < ?", now()-lostAfter.Milliseconds()),
		store.Exec("DELETE FROM rate_limits WHERE resets_at < ?", now()),
		store.Exec("DELETE FROM replays WHERE result IN (SELECT result FROM replays WHERE expires_at < ? LIMIT 2000)", now()),
		store.Exec("DELETE FROM seat_logs WHERE rowid IN (SELECT rowid FROM seat_logs WHERE expires_at < ? LIMIT 2000)", now()))
}

// seatHouse makes the ladder's house entries those of this build.
func seatHouse(game engine.Game) []store.Statement {
	var profiles []engine.Profile
	for _, bot := range game.House() {
		profiles = append(profiles, bot.Profile)
	}
	id, house := game.Info().ID, store.JSON(profiles)
	return []store.Statement{
		store.Exec(`INSERT INTO entries (game, house, name, status, created_at, turns)
			SELECT ?1, value ->> 'id', value ->> 'name', 'active', ?3, `+fewestTurns+` FROM json_each(?2)
			WHERE NOT EXISTS (SELECT 1 FROM entries WHERE game = ?1 AND house = value ->> 'id')`, id, house, now()),
		store.Exec(`UPDATE entries SET status = 'retired' WHERE game = ?1 AND house IS NOT NULL AND status != 'retired'
			AND house NOT IN (SELECT value ->> 'id' FROM json_each(?2))`, id, house),
	}
}

func (r *Referee) scheduleLadder(game engine.Game) error {
	info := game.Info()
	var state struct{ Entries, Users, Unplaced, Pending int }
	err := r.DB.Run(append(seatHouse(game), store.First(&state, `SELECT count(*) AS entries,
		count(*) FILTER (WHERE house IS NULL) AS users, count(*) FILTER (WHERE house IS NOT NULL AND games < ?2) AS unplaced,
		(SELECT count(*) FROM jobs WHERE state IN ('waiting', 'sent') AND kind = ?3 AND game = ?1) AS pending
		FROM ladder WHERE game = ?1`, info.ID, ladder.PlacementGames, ladderJob))...)
	// House bots that have found their places do not go on playing for nobody.
	if err != nil || state.Users+state.Unplaced == 0 {
		return err
	}
	matches := (r.GamesPerMinute - state.Pending) / len(info.Seats)
	// Until the house bots have their places, the standings mislead; so a new ladder plays at its full pace.
	if state.Unplaced == 0 {
		matches = min(matches, (state.Entries+entriesPerMatch-1)/entriesPerMatch)
	}
	for range matches {
		var next ladder.Candidate
		if err := r.DB.Run(store.First(&next, "SELECT id FROM ladder WHERE game = ? ORDER BY turns LIMIT 1", info.ID)); err != nil {
			return err
		}
		group, err := r.group(ladderJob, info, next.ID)
		if err != nil || group == nil {
			return err
		}
		err = r.DB.Run(match(ladderJob, info, group),
			store.Exec("UPDATE entries SET turns = turns + 1 WHERE id IN (SELECT value FROM json_each(?))", store.JSON(group)))
		if err != nil {
			return err
		}
	}
	return nil
}

// schedulePlacements gives each new entry its next match as soon as the last is over, against rivals near its new rating.
func (r *Referee) schedulePlacements() error {
	const idle = "NOT EXISTS (SELECT 1 FROM jobs WHERE subject = entries.id AND +state != 'failed')"
	var placing []struct {
		ID   int64
		Game string
	}
	err := r.DB.Run(store.All(&placing,
		"SELECT id, game FROM entries WHERE placements_left > 0 AND status = 'active' AND "+idle+" LIMIT 20"))
	if err != nil {
		return err
	}
	for _, entry := range placing {
		game := r.Game(entry.Game)
		if game == nil {
			continue
		}
		group, err := r.group(placementJob, game.Info(), entry.ID)
		if err == nil && group != nil {
			err = r.DB.RunUnlessOvertaken(
				store.Require("SELECT placements_left > 0 AND "+idle+" FROM entries WHERE id = ?", entry.ID),
				store.Exec("UPDATE entries SET placements_left = placements_left - 1 WHERE id = ?", entry.ID),
				match(placementJob, game.Info(), group))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// group gives the entry and rivals near its rating, one for each seat, or nil when the ladder has too few.
func (r *Referee) group(purpose kind, info engine.Info, entry int64) ([]int64, error) {
	const near = "SELECT id, turns FROM ladder WHERE game = ?1 AND id != ?2 AND rating "
	const own = " (SELECT rating FROM entries WHERE id = ?2) ORDER BY rating "
	var above, below []ladder.Candidate
	err := r.DB.Run(
		store.All(&above, near+">="+own+"ASC LIMIT ?3", info.ID, entry, ladder.Reach),
		store.All(&below, near+"<"+own+"DESC LIMIT ?3", info.ID, entry, ladder.Reach))
	rivals := ladder.Rivals(append(above, below...), len(info.Seats)-1, purpose == ladderJob, rand.New(rand.NewPCG(newSeed(), 0)))
	if err != nil || rivals == nil {
		return nil, err
	}
	return append([]int64{entry}, rivals...), nil
}

// match schedules one opening, played once from each seat. The group's first entry is the one that it is for.
func match(purpose kind, info engine.Info, group []int64) store.Statement {
	var subject any
	if purpose == placementJob {
		subject = group[0]
	}
	return store.Exec("INSERT INTO jobs (kind, game, subject, seats, seed) SELECT ?, ?, ?, value, ? FROM json_each(?)",
		purpose, info.ID, subject, newSeed(), store.JSON(ladder.Rotations(group)))
}
