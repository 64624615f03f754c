package api

import (
	"encoding/json"

	"github.com/hexarena/hexarena/wasm/worker/store"
)

const (
	// A bot keeps its newest versions, within both of these.
	keptVersions     = 200
	keptVersionBytes = 5 << 20
	// maxSeries keeps a row within D1's 2,000,000 bytes.
	maxSeries = 1_900_000
)

type version struct {
	textID
	Label     string  `json:"label"`
	CreatedAt int64   `json:"createdAt"`
	Source    *string `json:"source,omitempty"`
}

func listVersions(c *call) (any, error) {
	if err := c.ownBot(); err != nil {
		return nil, err
	}
	return listByID[version](c, `SELECT id, label, created_at AS createdAt FROM versions
		WHERE owner = ?3 AND bot = ?4 AND id > ?1 ORDER BY id LIMIT ?2`, c.user.ID, c.PathValue("id"))
}

func getVersion(c *call) (any, error) {
	return one[version](c, "version", "SELECT id, label, created_at AS createdAt, source FROM versions WHERE owner = ? AND bot = ? AND id = ?",
		c.user.ID, c.PathValue("id"), c.PathValue("version"))
}

// saveVersion adds to a bot's history. A version never changes, so saving one again does nothing.
func saveVersion(c *call) (any, error) {
	var in version
	if err := c.read(&in); err != nil {
		return nil, err
	}
	id := c.PathValue("version")
	if err := firstError(c.ownBot(), checkID(id), checkLabel(in.Label), checkTime("createdAt", in.CreatedAt), checkSource(in.Source)); err != nil {
		return nil, err
	}
	return nil, c.save(historyQuota,
		store.Exec("INSERT OR IGNORE INTO versions SELECT owner, id, ?, ?, ?, ?, ? FROM bots WHERE owner = ? AND id = ?",
			id, in.Label, in.CreatedAt, sizeOf(*in.Source), *in.Source, c.user.ID, c.PathValue("id")),
		store.Exec(`DELETE FROM versions WHERE rowid IN (SELECT place FROM (
			SELECT rowid AS place, count(*) OVER newer AS count, sum(size) OVER newer AS bytes FROM versions
			WHERE owner = ? AND bot = ? WINDOW newer AS (ORDER BY created_at DESC, id)) WHERE count > ? OR bytes > ?)`,
			c.user.ID, c.PathValue("id"), keptVersions, keptVersionBytes))
}

type series struct {
	textID
	Games int                            `json:"games"`
	Data  *store.Nested[json.RawMessage] `json:"data,omitempty"`
}

func listSeries(c *call) (any, error) {
	return listByID[series](c, "SELECT id, games FROM series WHERE owner = ?3 AND id > ?1 ORDER BY id LIMIT ?2", c.user.ID)
}

func getSeries(c *call) (any, error) {
	return findSaved[series](c, "series", "SELECT id, games, data FROM series WHERE owner = ? AND id = ?")
}

// saveSeries keeps a series as the page stores it. The arena never reads it: only its own referee makes results.
// A series only grows, so of two devices' copies the one with more games holds the other.
func saveSeries(c *call) (any, error) {
	var in struct {
		Games uint32
		Data  json.RawMessage
	}
	if err := firstError(c.read(&in), checkID(c.PathValue("id"))); err != nil {
		return nil, err
	}
	if len(in.Data) == 0 || in.Data[0] != '{' {
		return nil, invalid(`The field "data" must be an object.`)
	}
	if len(in.Data) > maxSeries {
		return nil, tooLarge("The series is %d bytes; the limit is %d.", len(in.Data), maxSeries)
	}
	data := string(in.Data)
	return nil, c.save(historyQuota,
		store.Exec(`INSERT INTO series VALUES (?1, ?2, ?3, ?4, ?5)
			ON CONFLICT DO UPDATE SET games = ?3, size = ?4, data = ?5 WHERE ?3 >= games`, c.user.ID, c.PathValue("id"), in.Games, sizeOf(data), data))
}

func deleteSeries(c *call) (any, error) {
	owner, id := c.user.ID, c.PathValue("id")
	return nil, unmet(c.deleteSaved("series",
		store.Require("EXISTS (SELECT 1 FROM series WHERE owner = ? AND id = ?)", owner, id),
		store.Exec("DELETE FROM series WHERE owner = ? AND id = ?", owner, id),
	), notFound("series"))
}
