// Package match plays timed games: it keeps the clocks, runs both bots and writes the record.
package match

import (
	"fmt"
	"strings"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/interp"
	"github.com/hexarena/hexarena/interp/check"
	"github.com/hexarena/hexarena/interp/syntax"
)

// Game makes an engine.Game of timed rules and the bots that come with them.
type Game struct {
	Rules    engine.TimedRules
	Bots     func() []engine.HouseBot
	Openings func(seed uint64, index int) string
	// Chooser gives the house bots that have no source.
	Chooser func(id string) Chooser
}

// Chooser is a Go bot. It always gives a legal action, and a fault if the choice was not its own.
type Chooser func(board engine.Board, rng *interp.Rand) (action int, fault *engine.Fault)

// person is the actions that someone has chosen so far.
type person []string

// Info describes the game.
func (g *Game) Info() engine.Info { return g.Rules.Info }

// House lists the game's own bots.
func (g *Game) House() []engine.HouseBot { return g.Bots() }

// Opening gives one of a seed's openings.
func (g *Game) Opening(seed uint64, index int) string { return g.Openings(seed, index) }

// Check reports errors and warnings.
func (g *Game) Check(source string) []syntax.Diagnostic { return check.Bot(source, g.Rules.Library()) }

// Verify checks a record against the rules and the clocks.
func (g *Game) Verify(record *engine.Record) error {
	_, err := g.Rules.Timeline(record)
	return err
}

// NewTable gives a place to play.
func (g *Game) NewTable() engine.Table { return &table{rules: g.Rules} }

// Prepare gives an *interp.Program, a Chooser or a person.
func (g *Game) Prepare(entry engine.Entry) (engine.Player, error) {
	if entry.Person {
		return person(entry.Actions), nil
	}
	if entry.House != "" {
		bot, err := g.houseBot(entry.House)
		if err != nil {
			return nil, err
		}
		if bot.Source == "" {
			return g.Chooser(bot.ID), nil
		}
		entry.Source = bot.Source
	}
	program, diagnostics := interp.Compile(entry.Source, g.Rules.Library())
	if program == nil {
		return nil, &engine.CompileError{Diagnostics: diagnostics}
	}
	return program, nil
}

func (g *Game) houseBot(id string) (engine.HouseBot, error) {
	var ids []string
	for _, bot := range g.Bots() {
		if bot.ID == id {
			return bot, nil
		}
		ids = append(ids, bot.ID)
	}
	return engine.HouseBot{}, fmt.Errorf("%s has no house bot %.40q; it has %s", g.Rules.Info.Name, id, strings.Join(ids, ", "))
}
