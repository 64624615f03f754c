package api

import (
	"github.com/hexarena/hexarena/wasm/worker/referee"
	"github.com/hexarena/hexarena/wasm/worker/store"
)

// mayEnter checks that the caller can enter a tournament now, and gives the requirements that keep that true in a batch.
func (c *call) mayEnter(id, invitation, game string) ([]store.Statement, error) {
	t, err := c.findTournament(id, invitation)
	switch {
	case err != nil:
		return nil, err
	case t.State != "open":
		return nil, errFrozen
	case t.Game != game:
		return nil, invalid("This tournament is for %s bots.", t.Game)
	}
	capacity := referee.Capacity(t.GamesPerPair)
	room := store.Require(`(SELECT count(DISTINCT owner) FROM entries
		WHERE tournament = ? AND status IN ('trial', 'active') AND owner != ?) < ?`, id, c.user.ID, capacity)
	open := store.Require("SELECT deadline > ? AND final_round IS NULL FROM tournaments WHERE id = ?", c.now, id)
	return []store.Statement{room, open}, unmet(c.db.Run(room), conflict("The tournament is full, with %d entrants.", capacity))
}

// listEntrants gives the organiser every entry that counts, and an entrant their own, with its latest failure.
func listEntrants(c *call) (any, error) {
	t, err := c.findTournament(c.PathValue("id"), "")
	if err != nil {
		return nil, err
	}
	return listNewestFirst[entry](c, selectEntries+`WHERE e.tournament = ?4 AND e.id < ?1 AND (?5 OR e.owner = ?3) AND (e.status = 'active'
		OR e.status IN ('trial', 'rejected') AND e.id = (SELECT max(id) FROM entries WHERE owner = e.owner AND tournament = ?4))
		ORDER BY e.id DESC LIMIT ?2`, c.user.ID, t.ID, t.Role == "organiser")
}

// removeEntrant takes all of an entry's owner's bots out of the tournament, and their games out of its standings.
func removeEntrant(c *call) (any, error) {
	t, err := c.organised()
	if err != nil {
		return nil, err
	}
	return nil, c.change("entry", `UPDATE entries SET status = 'removed', notice = 'The organiser removed it.'
		WHERE tournament = ?1 AND owner = (SELECT owner FROM entries WHERE id = ?2 AND tournament = ?1)`, t.ID, c.PathValue("entry"))
}
