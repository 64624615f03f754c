package api

import "github.com/hexarena/hexarena/wasm/worker/store"

type publication struct {
	numberID
	Game        string  `json:"game"`
	Name        string  `json:"name"`
	Owner       string  `json:"owner"`
	PublishedAt int64   `json:"publishedAt"`
	Source      *string `json:"source,omitempty"`
}

const fromPublications = `p.id, p.game, p.name, u.name AS owner, p.published_at AS publishedAt
	FROM publications p JOIN users u ON u.id = p.owner `

// publish copies the bot as it stands. Publishing again updates the copy and keeps its address.
func publish(c *call) (any, error) {
	if err := c.ownBot(); err != nil {
		return nil, err
	}
	var out publication
	err := c.save(quota,
		store.Exec(`INSERT INTO publications (owner, bot, game, name, hash, published_at, size, source)
			SELECT owner, id, game, name, hash, ?1, size, source FROM bots WHERE owner = ?2 AND id = ?3
			ON CONFLICT DO UPDATE SET game = excluded.game, name = excluded.name, hash = excluded.hash, published_at = ?1,
			size = excluded.size, source = excluded.source`, c.now, c.user.ID, c.PathValue("id")),
		store.First(&out, "SELECT "+fromPublications+"WHERE p.owner = ? AND p.bot = ?", c.user.ID, c.PathValue("id")))
	return out, err
}

func unpublish(c *call) (any, error) {
	return nil, c.change("published bot", "DELETE FROM publications WHERE owner = ? AND bot = ?", c.user.ID, c.PathValue("id"))
}

func listPublished(c *call) (any, error) {
	return listNewestFirst[publication](c, "SELECT "+fromPublications+"WHERE p.id < ?1 ORDER BY p.id DESC LIMIT ?2")
}

func getPublished(c *call) (any, error) {
	return one[publication](c, "published bot", "SELECT p.source, "+fromPublications+"WHERE p.id = ?", c.PathValue("id"))
}
