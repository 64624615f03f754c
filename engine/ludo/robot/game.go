// Package robot is Ludo as the hosts see it: an engine.Game whose seats take JavaScript robots,
// Go bots and people. A robot runs behind package wall, and a bad turn is a pass.
package robot

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/bot"
	"github.com/hexarena/hexarena/engine/ludo"
	"github.com/hexarena/hexarena/interp/syntax"
)

// Game is Ludo.
type Game struct {
	// Bots can take a seat by their id, as the Bestiary can, but are not listed among the house bots.
	Bots []bot.Bot
}

// Info describes Ludo.
func (Game) Info() engine.Info {
	info := ludo.Rules().Info
	info.Language, info.Extension = "javascript", ".js"
	return info
}

// House is the Bestiary.
func (Game) House() []engine.HouseBot { return Bestiary() }

// Opening is empty, since the dice vary the games.
func (Game) Opening(uint64, int) string { return "" }

// Check reports the first thing that keeps source from being a robot.
func (Game) Check(source string) []syntax.Diagnostic {
	_, err := compile(source)
	if err == nil {
		return nil
	}
	broken, ok := errors.AsType[*engine.CompileError](err)
	if !ok {
		broken = problem("", 0, 0, err.Error())
	}
	return broken.Diagnostics
}

// Prepare compiles a robot, or finds a house bot.
func (g Game) Prepare(entry engine.Entry) (engine.Player, error) {
	switch {
	case entry.Person:
		return person(slices.Clone(entry.Actions)), nil
	case entry.House == "":
		return compile(entry.Source)
	}
	var ids []string
	for _, beast := range Bestiary() {
		if beast.ID == entry.House {
			return compile(beast.Source)
		}
		ids = append(ids, beast.ID)
	}
	for _, goBot := range g.Bots {
		if goBot.ID == entry.House {
			return goBot, nil
		}
		ids = append(ids, goBot.ID)
	}
	return nil, fmt.Errorf("there is no Ludo bot %.40q; there are %s", entry.House, strings.Join(ids, ", "))
}

// Verify checks a record against its seed and the rules.
func (Game) Verify(record *engine.Record) error {
	_, err := Replay(record)
	return err
}

// NewTable gives a table. Its realms are borrowed for a game at a time, so it holds nothing itself.
func (Game) NewTable() engine.Table { return table{} }
