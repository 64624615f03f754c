package referee

import (
	"github.com/hexarena/hexarena/engine/series"
	"github.com/hexarena/hexarena/engine/tournament"
	"github.com/hexarena/hexarena/wasm/worker/store"
)

const (
	maxEntrants   = 100
	maxRoundGames = 20_000
)

// Capacity is how many entrants a tournament takes, so that a round robin stays within maxRoundGames.
func Capacity(gamesPerPair int) int {
	entrants := maxEntrants
	for entrants*(entrants-1)/2*gamesPerPair > maxRoundGames {
		entrants--
	}
	return entrants
}

// Draw is what a round of a tournament is made from.
type Draw struct {
	ID           string                `json:"id"`
	Game         string                `json:"game"`
	GamesPerPair int                   `json:"games_per_pair"`
	Entries      store.Nested[[]int64] `json:"entries"`
}

const (
	activeEntries = `(SELECT json_group_array(id) FROM
		(SELECT id FROM entries WHERE tournament = t.id AND status = 'active' ORDER BY id))`
	// SelectDraw reads a Draw from `tournaments t`.
	SelectDraw = "SELECT id, game, games_per_pair, " + activeEntries + " AS entries FROM tournaments t "
	// finalIsDue waits for entries that came in time and are still being compiled.
	finalIsDue = `final_round IS NULL AND deadline <= ?1
		AND NOT EXISTS (SELECT 1 FROM entries WHERE tournament = t.id AND status = 'trial')`
)

// Round gives the statements that start a round robin. Every pair plays the same openings, each from every seat;
// with four seats each of the two takes two.
func (r *Referee) Round(draw Draw) []store.Statement {
	seats, entries := len(r.Game(draw.Game).Info().Seats), draw.Entries.Value
	pairings := tournament.Pairings(len(entries))
	fixtures := [][2]any{}
	for index := range draw.GamesPerPair {
		seating := series.Seating(seats, index)
		for _, pairing := range pairings {
			seated := make([]int64, seats)
			for seat, bot := range seating {
				seated[seat] = entries[pairing[bot%2]]
			}
			fixtures = append(fixtures, [2]any{index / seats, seated})
		}
	}
	return []store.Statement{
		store.Exec("INSERT INTO rounds (tournament, entries, games, started_at) VALUES (?, ?, ?, ?)",
			draw.ID, store.JSON(entries), len(fixtures), now()),
		store.Exec(`INSERT INTO jobs (kind, game, round, seed, opening_index, seats)
			SELECT ?, ?, (SELECT max(id) FROM rounds), ?, value ->> 0, value -> 1 FROM json_each(?)`,
			roundJob, draw.Game, newSeed(), store.JSON(fixtures)),
	}
}

// startFinals plays the tournaments whose deadline has passed.
func (r *Referee) startFinals() error {
	var due []Draw
	if err := r.DB.Run(store.All(&due, SelectDraw+"WHERE "+finalIsDue+" LIMIT 5", now())); err != nil {
		return err
	}
	for _, draw := range due {
		batch := []store.Statement{store.Require(
			"SELECT "+finalIsDue+" AND games_per_pair = ?3 AND "+activeEntries+" = ?4 FROM tournaments t WHERE id = ?2",
			now(), draw.ID, draw.GamesPerPair, store.JSON(draw.Entries.Value))}
		batch = append(append(batch, r.Round(draw)...),
			store.Exec("UPDATE tournaments SET final_round = (SELECT max(id) FROM rounds) WHERE id = ?", draw.ID))
		if err := r.DB.RunUnlessOvertaken(batch...); err != nil {
			return err
		}
	}
	return nil
}
