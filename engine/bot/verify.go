package bot

import (
	"errors"
	"fmt"

	"github.com/hexarena/hexarena/engine"
)

// Verify checks that a record from outside holds legal actions, and the result that they give.
func (g *Game) Verify(record *engine.Record) error {
	if err := record.Readable(g.rules.Info); err != nil {
		return err
	}
	replay := &run{rules: g.rules, state: g.rules.Start()}
	for _, notation := range record.Actions {
		if err := replay.playWritten(notation); err != nil {
			return fmt.Errorf("the record is damaged: %w", err)
		}
	}
	status, winner := replay.state.Status(), engine.Nobody
	if record.Winner != nil {
		winner = *record.Winner
	}
	ended := record.Waiting == nil && status.Over() && winner == status.Winner && record.Reason == status.Reason
	waits := record.Waiting != nil && *record.Waiting == status.Mover && winner == engine.Nobody
	if !ended && !waits {
		return errors.New("the record is damaged: its result is not the one that its actions give")
	}
	return nil
}
