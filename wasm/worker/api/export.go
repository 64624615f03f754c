package api

import (
	"encoding/json"
	"fmt"

	"github.com/hexarena/hexarena/wasm/worker/store"
)

// exportPageBytes ends a page early, so that a full account never has to fit in memory at once.
const exportPageBytes = 1 << 20

// exportSection lists one kind of item. Its rows are those of `from` that belong to user ?1; `place` orders them.
type exportSection struct{ kind, from, place, size, columns string }

var exportSections = [...]exportSection{
	{"account", "users t WHERE t.id = ?1", "t.rowid", "0", "id, name, created_at AS createdAt"},
	{"token", "tokens t WHERE owner = ?1", "t.rowid", "0", "id, t.kind AS type, label, created_at AS createdAt, expires_at AS expiresAt"},
	{"bot", "bots t WHERE owner = ?1", "t.rowid", "size", "id, game, name, updated_at AS updatedAt, source"},
	{"version", "versions t WHERE owner = ?1", "t.rowid", "size", "id, bot, label, created_at AS createdAt, source"},
	{"series", "series t WHERE owner = ?1", "t.rowid", "size", "id, data"},
	{"publication", "publications t WHERE owner = ?1", "t.id", "size", "id, bot, game, name, published_at AS publishedAt, source"},
	{
		"entry", "entries t LEFT JOIN entry_sources s ON s.entry = t.id WHERE t.owner = ?1", "t.id", "ifnull(size, 0)",
		"id, game, tournament, name, status, notice, created_at AS createdAt, rating, deviation, games, wins, source",
	},
	{
		"tournament", "tournaments t WHERE owner = ?1", "t.rowid", "0",
		"id, game, name, deadline, games_per_pair AS gamesPerPair, hide_standings AS hideStandings, share_source AS shareSource",
	},
	{
		"game", `results t WHERE round IS NULL AND id IN
			(SELECT result FROM appearances WHERE entry IN (SELECT id FROM entries WHERE owner = ?1) AND result > ?2)`,
		"t.id", "0", "id, game, seats, winner, reason, played_at AS playedAt",
	},
}

// export pages through everything that the arena holds of the caller. Its cursor is a section and a place in it.
func export(c *call) (any, error) {
	var index int
	var after int64
	if cursor := c.URL.Query().Get("after"); cursor != "" {
		if _, err := fmt.Sscanf(cursor, "%d.%d", &index, &after); err != nil || index < 0 || index >= len(exportSections) {
			return nil, invalid(`The parameter "after" must be the "next" of an earlier page.`)
		}
	}
	for ; index < len(exportSections); index, after = index+1, 0 {
		s := exportSections[index]
		var items []map[string]json.RawMessage
		err := c.db.Run(store.All(&items, fmt.Sprintf(`SELECT '%[1]s' AS kind, %[3]s AS place, %[5]s FROM %[2]s AND %[3]s IN (
			SELECT place FROM (SELECT place, sum(size) OVER (ORDER BY place) - size AS before FROM
				(SELECT %[3]s AS place, %[4]s AS size FROM %[2]s AND %[3]s > ?2 ORDER BY %[3]s LIMIT 1000))
			WHERE before < ?3) ORDER BY %[3]s`, s.kind, s.from, s.place, s.size, s.columns), c.user.ID, after, exportPageBytes))
		if err != nil {
			return nil, err
		}
		if len(items) > 0 {
			next := fmt.Sprintf("%d.%s", index, items[len(items)-1]["place"])
			for _, item := range items {
				delete(item, "place")
			}
			return page[map[string]json.RawMessage]{items, &next}, nil
		}
	}
	return page[any]{Items: []any{}}, nil
}
