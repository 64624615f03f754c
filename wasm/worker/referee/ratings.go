package referee

import (
	"github.com/hexarena/hexarena/engine/ladder"
	"github.com/hexarena/hexarena/wasm/worker/store"
)

// rateAtOnce bounds the results that one batch folds in.
const rateAtOnce = 1000

type standing struct {
	ID int64 `json:"id"`
	ladder.Rating
	Games int `json:"games"`
	Wins  int `json:"wins"`
}

type appearance struct {
	Entry  int64 `json:"entry"`
	Result int64 `json:"result"`
	ladder.Rating
}

// rate folds the results past the cursor into the ratings, and says whether more are waiting. Referees store results
// in any order and at the same time; the log's order and the cursor make the ratings a function of the log alone.
func (r *Referee) rate() (more bool, err error) {
	const unrated = "SELECT id, round, seats, winner FROM results WHERE id > (SELECT result FROM rating_cursor) ORDER BY id LIMIT ?"
	var cursor struct{ Result int64 }
	var results []struct {
		ID, Round int64
		Seats     store.Nested[[]int64]
		Winner    *int
	}
	var rows []*standing
	err = r.DB.Run(
		store.First(&cursor, "SELECT result FROM rating_cursor"),
		store.All(&results, unrated, rateAtOnce),
		store.All(&rows, `SELECT id, rating, deviation, games, wins FROM entries
			WHERE id IN (SELECT seat.value FROM (`+unrated+`) r, json_each(r.seats) seat WHERE r.round IS NULL)`, rateAtOnce))
	if err != nil || len(results) == 0 {
		return false, err
	}
	standings := make(map[int64]*standing, len(rows))
	for _, row := range rows {
		if row.Games == 0 {
			row.Rating = ladder.Newcomer()
		}
		standings[row.ID] = row
	}
	history := []appearance{}
	for _, result := range results {
		if result.Round != 0 {
			continue
		}
		before := make([]ladder.Rating, len(result.Seats.Value))
		for seat, id := range result.Seats.Value {
			before[seat] = standings[id].Rating
		}
		for seat, rating := range ladder.Update(before, result.Winner) {
			s := standings[result.Seats.Value[seat]]
			s.Rating, s.Games = rating, s.Games+1
			if result.Winner != nil && *result.Winner == seat {
				s.Wins++
			}
			history = append(history, appearance{s.ID, result.ID, rating})
		}
	}
	return len(results) == rateAtOnce, r.DB.RunUnlessOvertaken(
		store.Require("(SELECT result FROM rating_cursor) = ?", cursor.Result),
		store.Exec("UPDATE rating_cursor SET result = ?", results[len(results)-1].ID),
		store.Exec(`UPDATE entries SET rating = s.value ->> 'rating', deviation = s.value ->> 'deviation',
			games = s.value ->> 'games', wins = s.value ->> 'wins' FROM json_each(?) s WHERE entries.id = s.value ->> 'id'`,
			store.JSON(rows)),
		store.Exec(`INSERT OR REPLACE INTO appearances
			SELECT value ->> 'entry', value ->> 'result', value ->> 'rating', value ->> 'deviation' FROM json_each(?)`,
			store.JSON(history)))
}
