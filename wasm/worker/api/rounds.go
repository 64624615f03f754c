package api

import (
	"strings"

	roundrobin "github.com/hexarena/hexarena/engine/tournament"
	"github.com/hexarena/hexarena/wasm/worker/referee"
	"github.com/hexarena/hexarena/wasm/worker/store"
)

type round struct {
	numberID
	Final     store.Flag `json:"final"`
	StartedAt int64      `json:"startedAt"`
	Games     int        `json:"games"`
	Pending   int        `json:"pending"`
	// Failed counts games that the referee could not finish. They score for nobody.
	Failed int `json:"failed"`
}

const selectRounds = `SELECT r.id, r.id IS t.final_round AS final, r.started_at AS startedAt, r.games,
	(SELECT count(*) FROM jobs WHERE round = r.id AND state IN ('waiting', 'sent')) AS pending,
	(SELECT count(*) FROM jobs WHERE round = r.id AND state = 'failed') AS failed
	FROM rounds r JOIN tournaments t ON t.id = r.tournament `

var errHidden = forbidden("The organiser keeps the results hidden until the end.")

func listRounds(c *call) (any, error) {
	t, err := c.findTournament(c.PathValue("id"), "")
	if err != nil {
		return nil, err
	}
	return listNewestFirst[round](c, selectRounds+"WHERE t.id = ?3 AND r.id < ?1 ORDER BY r.id DESC LIMIT ?2", t.ID)
}

func startPractice(c *call) (any, error) {
	t, err := c.organised()
	if err != nil {
		return nil, err
	}
	draw, err := one[referee.Draw](c, "tournament", referee.SelectDraw+"WHERE id = ?", t.ID)
	switch {
	case err != nil:
		return nil, err
	case t.State != "open":
		return nil, errFrozen
	case len(draw.Entries.Value) < 2:
		return nil, conflict("A round needs at least two entries.")
	}
	if err := c.spend(practiceRounds, c.user.ID); err != nil {
		return nil, err
	}
	var out round
	idle := store.Require(`NOT EXISTS (SELECT 1 FROM rounds r JOIN jobs ON jobs.round = r.id
		WHERE r.tournament = ? AND state IN ('waiting', 'sent'))`, t.ID)
	batch := append([]store.Statement{idle}, c.referee.Round(*draw)...)
	if err := c.db.Run(append(batch, store.First(&out, selectRounds+"ORDER BY r.id DESC LIMIT 1"))...); err != nil {
		return nil, unmet(err, conflict("A round is still being played."))
	}
	c.wake(c.referee.Dispatch)
	return created{out}, nil
}

// findRound finds the path's round, for those who take part in its tournament.
func (c *call) findRound() (*tournament, int64, error) {
	t, err := c.findTournament(c.PathValue("id"), "")
	if err != nil {
		return nil, 0, err
	}
	r, err := one[numberID](c, "round", "SELECT id FROM rounds WHERE id = ? AND tournament = ?", c.PathValue("round"), t.ID)
	if err != nil {
		return nil, 0, err
	}
	return t, r.ID, nil
}

// crossTable is a round's standings. Each one's Entrant is an index into Players.
type crossTable struct {
	Players   []player              `json:"players"`
	Standings []roundrobin.Standing `json:"standings"`
}

func (c *call) crossTable() (*crossTable, error) {
	t, round, err := c.findRound()
	if err != nil {
		return nil, err
	}
	if !t.showsResults() {
		return nil, errHidden
	}
	var out crossTable
	var pairs []struct {
		A, B int64
		roundrobin.Score
	}
	err = c.db.Run(
		store.All(&out.Players, "SELECT "+playerColumns+` FROM rounds r, json_each(r.entries) listed
			CROSS JOIN entries e ON e.id = listed.value WHERE r.id = ? AND e.status != 'removed' ORDER BY e.id`, round),
		store.All(&pairs, `SELECT a, b, total(won = a) AS wins, total(won IS NULL) AS draws, total(won = b) AS losses FROM (
			SELECT (SELECT min(value) FROM json_each(seats)) AS a, (SELECT max(value) FROM json_each(seats)) AS b,
			seats ->> winner AS won FROM results WHERE round = ?) GROUP BY a, b`, round))
	if err != nil {
		return nil, err
	}
	names, index := make([]string, len(out.Players)), map[int64]int{}
	for i, p := range out.Players {
		names[i], index[p.ID] = p.Name, i
		if p.Owner != nil {
			names[i] = *p.Owner + "/" + p.Name
		}
	}
	table := roundrobin.NewTable(names)
	for _, pair := range pairs {
		a, hasA := index[pair.A]
		b, hasB := index[pair.B]
		if hasA && hasB {
			table.Add(a, b, pair.Score)
		}
	}
	out.Standings = table.Standings()
	return &out, nil
}

func getStandings(c *call) (any, error) { return c.crossTable() }

func getStandingsCSV(c *call) (any, error) {
	table, err := c.crossTable()
	if err != nil {
		return nil, err
	}
	var text strings.Builder
	err = roundrobin.WriteCSV(&text, table.Standings)
	c.reply.Set("Content-Disposition", `attachment; filename="standings.csv"`)
	return document{"text/csv", text.String()}, err
}

// listRoundGames lists a round's games. While results are hidden, an entrant sees their own practice games alone.
func listRoundGames(c *call) (any, error) {
	t, round, err := c.findRound()
	if err != nil {
		return nil, err
	}
	if !t.showsResults() && !t.isPractice(round) {
		return nil, errHidden
	}
	entry, err := c.number("entry", 0, 1, largestID)
	if err != nil {
		return nil, err
	}
	return listNewestFirst[result](c, "SELECT "+resultColumns+` FROM results r WHERE r.round = ?3 AND r.id < ?1
		AND (?4 = 0 OR EXISTS (SELECT 1 FROM appearances WHERE entry = ?4 AND result = r.id))
		AND (?5 OR EXISTS (SELECT 1 FROM json_each(r.seats) seat CROSS JOIN entries e ON e.id = seat.value WHERE e.owner = ?6))
		ORDER BY r.id DESC LIMIT ?2`, round, entry, t.showsResults(), c.user.ID)
}
