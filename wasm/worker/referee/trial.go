package referee

import (
	"errors"
	"fmt"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/ladder"
	"github.com/hexarena/hexarena/wasm/worker/store"
)

// runTrial admits or rejects a new entry. One for a tournament need only compile: a class includes its weakest bots.
func (r *Referee) runTrial(j job, game engine.Game, entrant contender) error {
	if notice := tooLarge(game, entrant.entry()); notice != "" {
		return r.DB.RunUnlessOvertaken(j.stillOpen(), j.remove(), reject(entrant.ID, notice))
	}
	seat := int(j.Seed % uint64(len(game.Info().Seats)))
	var record *engine.Record
	var err error
	if entrant.Tournament != "" {
		_, err = game.Prepare(entrant.entry())
	} else {
		entries := make([]engine.Entry, len(game.Info().Seats))
		for i := range entries {
			entries[i] = engine.Entry{House: game.House()[0].ID}
		}
		entries[seat] = entrant.entry()
		record, err = play(game, entries, j)
	}

	batch := []store.Statement{j.stillOpen(), j.remove()}
	var compileError *engine.CompileError
	switch {
	case errors.As(err, &compileError):
		batch = append(batch, reject(entrant.ID, "It does not compile: "+clip(compileError.Error(), maxMessage)))
	case err != nil:
		return err
	case record != nil && firstFault(record, seat) != nil:
		public := record.Public()
		logOf(record, seat).Restore(&public)
		batch = append(batch,
			reject(entrant.ID, "It made a fault in its trial game. "+describe(firstFault(record, seat))),
			store.Exec("UPDATE entry_sources SET failed_trial = ? WHERE entry = ?",
				store.JSON(map[string]any{"seat": seat, "record": public}), entrant.ID))
	default:
		batch = append(append(batch, seatHouse(game)...), admit(game, entrant)...)
	}
	return r.DB.RunUnlessOvertaken(batch...)
}

func reject(entry int64, notice string) store.Statement {
	return store.Exec("UPDATE entries SET status = 'rejected', notice = ? WHERE id = ? AND status = 'trial'", notice, entry)
}

// admit puts the entrant in the place of its owner's earlier entry, unless it was itself replaced meanwhile.
func admit(game engine.Game, entrant contender) []store.Statement {
	info, placements := game.Info(), 0
	if entrant.Tournament == "" {
		placements = ladder.PlacementGames / len(info.Seats)
	}
	return []store.Statement{
		store.Exec(`UPDATE entries SET status = 'retired' WHERE owner = ? AND game = ? AND tournament IS ?
			AND status IN ('active', 'benched') AND (SELECT status FROM entries WHERE id = ?) = 'trial'`,
			entrant.Owner, info.ID, store.OrNull(entrant.Tournament), entrant.ID),
		store.Exec(`UPDATE entries SET status = 'active', placements_left = ?2, turns = `+fewestTurns+`
			WHERE id = ?3 AND status = 'trial'`, info.ID, placements, entrant.ID),
	}
}

func firstFault(record *engine.Record, seat int) *engine.Fault {
	for _, fault := range record.Faults {
		if fault.Seat == seat {
			return &fault
		}
	}
	return nil
}

func describe(fault *engine.Fault) string {
	if fault.Line == 0 {
		return fmt.Sprintf("(%s) %s", fault.Kind, clip(fault.Message, maxMessage))
	}
	return fmt.Sprintf("Line %d (%s): %s", fault.Line, fault.Kind, clip(fault.Message, maxMessage))
}
