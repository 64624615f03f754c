package api

import "strconv"

// standing is a row of a ladder, whose place in the list is its rank.
type standing struct{ rated }

func (s standing) key() string { return strconv.Itoa(*s.Rank) }

func getLadder(c *call) (any, error) {
	game, err := c.game(c.URL.Query().Get("game"))
	if err != nil {
		return nil, err
	}
	after, err := c.number("after", 0, 0, 1<<30)
	if err != nil {
		return nil, err
	}
	return list[standing](c, after, "SELECT "+ratedColumns+`, ?1 + row_number() OVER (ORDER BY e.score DESC, e.id) AS rank
		FROM entries e WHERE id IN (SELECT id FROM ladder WHERE game = ?3 ORDER BY score DESC, id LIMIT ?2 OFFSET ?1)
		ORDER BY rank`, game.ID)
}

// listOfEntry lists rows about the path's entry, which is ?3 and must be public. The query finds none for one that is not.
func listOfEntry[Row keyed](c *call, sql string, args ...any) (any, error) {
	rows, err := listNewestFirst[Row](c, sql, append([]any{c.PathValue("id")}, args...)...)
	if err == nil && len(rows.Items) == 0 {
		_, err = one[struct{}](c, "entry", "SELECT 1 FROM entries e WHERE id = ? AND "+isPublic, c.PathValue("id"))
	}
	return rows, err
}

const publicEntry = "(SELECT id FROM entries e WHERE id = ?3 AND " + isPublic + ")"

func listEntryGames(c *call) (any, error) {
	rival, err := c.number("rival", 0, 1, largestID)
	if err != nil {
		return nil, err
	}
	return listOfEntry[result](c, "SELECT "+resultColumns+` FROM appearances a JOIN results r ON r.id = a.result
		WHERE a.entry = `+publicEntry+` AND a.result < ?1
		AND (?4 = 0 OR EXISTS (SELECT 1 FROM appearances WHERE entry = ?4 AND result = a.result))
		AND (?5 != 'lost' OR r.seats ->> r.winner != a.entry)
		ORDER BY a.result DESC LIMIT ?2`, rival, c.URL.Query().Get("only"))
}

func listRatings(c *call) (any, error) {
	type point struct {
		numberID
		Rating    float64 `json:"rating"`
		Deviation float64 `json:"deviation"`
	}
	return listOfEntry[point](c, `SELECT result AS id, rating, deviation FROM appearances
		WHERE entry = `+publicEntry+" AND result < ?1 AND rating IS NOT NULL ORDER BY result DESC LIMIT ?2")
}

func listRivals(c *call) (any, error) {
	type meeting struct {
		player
		Games  int `json:"games"`
		Wins   int `json:"wins"`
		Losses int `json:"losses"`
	}
	return listOfEntry[meeting](c, "SELECT "+playerColumns+`, m.games, m.wins, m.losses FROM meetings m JOIN entries e ON e.id = m.rival
		WHERE m.entry = `+publicEntry+" AND m.rival < ?1 ORDER BY m.rival DESC LIMIT ?2")
}
