package api

import (
	"net/http"

	"github.com/hexarena/hexarena/wasm/worker/store"
)

const keptDeletions = 2000

// findSaved reads the caller's bot or series that the path names, and tells one that they deleted from one that is missing.
// The query takes the owner and the id.
func findSaved[Row any](c *call, kind, sql string) (*Row, error) {
	var found *Row
	var deleted *struct{}
	err := c.db.Run(
		store.First(&found, sql, c.user.ID, c.PathValue("id")),
		store.First(&deleted, "SELECT 1 FROM deletions WHERE owner = ? AND kind = ? AND id = ?", c.user.ID, kind, c.PathValue("id")))
	switch {
	case err != nil || found != nil:
		return found, err
	case deleted != nil:
		return nil, refuse(http.StatusGone, "deleted", "You have deleted this %s.", kind)
	}
	return nil, notFound(kind)
}

// deleteSaved runs the statements that delete what the path names, and notes it for the caller's other devices.
func (c *call) deleteSaved(kind string, statements ...store.Statement) error {
	return c.db.Run(append(statements,
		store.Exec("INSERT OR REPLACE INTO deletions VALUES (?, ?, ?)", c.user.ID, kind, c.PathValue("id")),
		store.Exec(`DELETE FROM deletions WHERE rowid IN
			(SELECT rowid FROM deletions WHERE owner = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)`, c.user.ID, keptDeletions))...)
}
