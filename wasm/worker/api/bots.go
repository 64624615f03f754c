package api

import "github.com/hexarena/hexarena/wasm/worker/store"

const maxReplaces = 20

type bot struct {
	textID
	Game      string `json:"game"`
	Name      string `json:"name"`
	Hash      string `json:"hash"`
	UpdatedAt int64  `json:"updatedAt"`
	// History changes whenever the list of versions does.
	History       string  `json:"history"`
	Publication   *int64  `json:"publication"`
	PublishedHash *string `json:"publishedHash"`
	Source        *string `json:"source,omitempty"`
}

const (
	botColumns = `b.id, b.game, b.name, b.hash, b.updated_at AS updatedAt, p.id AS publication, p.hash AS publishedHash,
		(SELECT count(*) || '.' || ifnull(max(rowid), 0) FROM versions WHERE owner = b.owner AND bot = b.id) AS history`
	fromBots = " FROM bots b LEFT JOIN publications p ON p.owner = b.owner AND p.bot = b.id "
	oneBot   = fromBots + "WHERE b.owner = ? AND b.id = ?"
)

func listBots(c *call) (any, error) {
	return listByID[bot](c, "SELECT "+botColumns+fromBots+"WHERE b.owner = ?3 AND b.id > ?1 ORDER BY b.id LIMIT ?2", c.user.ID)
}

func getBot(c *call) (any, error) {
	return findSaved[bot](c, "bot", "SELECT b.source, "+botColumns+oneBot)
}

// ownBot refuses a bot that the caller does not have.
func (c *call) ownBot() error {
	_, err := one[struct{}](c, "bot", "SELECT 1 FROM bots WHERE owner = ? AND id = ?", c.user.ID, c.PathValue("id"))
	return err
}

// saveBot always lands. If it replaces source that the writer had not seen, that source is kept as a bot of its own.
// The writer names what it has seen by hashes, several when it cannot know whether its last saves arrived.
func saveBot(c *call) (any, error) {
	var in struct {
		Game, Name string
		Source     *string
		Replaces   []string
	}
	if err := c.read(&in); err != nil {
		return nil, err
	}
	id := c.PathValue("id")
	game, err := c.game(in.Game)
	if err := firstError(checkID(id), err, checkName(in.Name), checkSource(in.Source)); err != nil {
		return nil, err
	}
	if seen := store.JSON(in.Replaces); len(seen) > maxReplaces*len(`"",`+digest(""))+1 {
		return nil, invalid(`The field "replaces" holds at most %d SHA-256 hashes.`, maxReplaces)
	}
	var out struct {
		Bot  bot  `json:"bot"`
		Kept *bot `json:"kept"`
	}
	hash, copyID := digest(*in.Source), newID()
	err = c.save(quota,
		store.Exec(`INSERT INTO bots SELECT owner, ?, game, substr(name, 1, 60) || ' (other device)', hash, updated_at, size, source
			FROM bots WHERE owner = ? AND id = ? AND hash NOT IN (SELECT value FROM json_each(?))`,
			copyID, c.user.ID, id, store.JSON(append(in.Replaces, hash))),
		store.Exec(`INSERT INTO bots VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
			ON CONFLICT DO UPDATE SET game = ?3, name = ?4, hash = ?5, updated_at = ?6, size = ?7, source = ?8`,
			c.user.ID, id, game.ID, in.Name, hash, c.now, sizeOf(*in.Source), *in.Source),
		store.First(&out.Bot, "SELECT "+botColumns+oneBot, c.user.ID, id),
		store.First(&out.Kept, "SELECT "+botColumns+oneBot, c.user.ID, copyID))
	return out, err
}

// deleteBot takes the hash of the source that the caller means to delete, so that an edit from elsewhere survives.
func deleteBot(c *call) (any, error) {
	if err := c.ownBot(); err != nil {
		return nil, err
	}
	owner, id := c.user.ID, c.PathValue("id")
	return nil, unmet(c.deleteSaved("bot",
		store.Require("SELECT hash = ? FROM bots WHERE owner = ? AND id = ?", c.URL.Query().Get("hash"), owner, id),
		store.Exec("DELETE FROM bots WHERE owner = ? AND id = ?", owner, id),
	), conflict(`The parameter "hash" is not that of the bot's present source.`))
}
