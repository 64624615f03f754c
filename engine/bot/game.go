package bot

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/interp/syntax"
)

// Rules describe a game to the SDK.
type Rules struct {
	Info  engine.Info
	Start func() engine.State
	// Fuel is the work that one call of Choose may do; DefaultFuel if 0.
	Fuel int
}

// Game is a game with the bots that it ships. It is an engine.Game whose seats take those bots and people.
type Game struct {
	rules Rules
	bots  []Bot
}

// Register joins rules to their bots, weakest first. It panics on a bad profile,
// so that a program with one cannot get as far as a game.
func Register(rules Rules, bots ...Bot) *Game {
	game := &Game{rules, slices.Clone(bots)}
	err := engine.CheckHouse(game.House())
	for _, bot := range bots {
		if bot.Choose == nil {
			err = errors.Join(err, fmt.Errorf("bot %q has no Choose function", bot.ID))
		}
	}
	if rules.Start == nil || len(rules.Info.Seats) == 0 {
		err = errors.Join(err, errors.New("its rules need a Start function and at least one seat"))
	}
	if err != nil {
		panic(fmt.Errorf("cannot register the game %q: %w", rules.Info.ID, err))
	}
	return game
}

// Info describes the game.
func (g *Game) Info() engine.Info { return g.rules.Info }

// House lists the game's bots.
func (g *Game) House() []engine.HouseBot {
	house := make([]engine.HouseBot, len(g.bots))
	for i, bot := range g.bots {
		house[i].Profile = bot.Profile
	}
	return house
}

// Check finds nothing, since the game has no language for bots.
func (g *Game) Check(string) []syntax.Diagnostic { return nil }

// Opening is empty: the bots' own random numbers vary the games.
func (g *Game) Opening(uint64, int) string { return "" }

// Prepare accepts one of the game's bots, or a person.
func (g *Game) Prepare(entry engine.Entry) (engine.Player, error) {
	if entry.Person {
		return person(slices.Clone(entry.Actions)), nil
	}
	if entry.House == "" {
		return nil, fmt.Errorf("%s takes no programs, only its house bots: %s", g.rules.Info.Name, g.ids())
	}
	return g.find(entry.House)
}

func (g *Game) find(id string) (Bot, error) {
	for _, bot := range g.bots {
		if bot.ID == id {
			return bot, nil
		}
	}
	return Bot{}, fmt.Errorf("%s has no bot %q; it has %s", g.rules.Info.Name, id, g.ids())
}

func (g *Game) ids() string {
	ids := make([]string, len(g.bots))
	for i, bot := range g.bots {
		ids[i] = bot.ID
	}
	return strings.Join(ids, ", ")
}

// NewTable gives a place to play on.
func (g *Game) NewTable() engine.Table { return table{g.rules} }

type table struct{ rules Rules }

func (table) Close() {}

func (t table) Play(players []engine.Player, setup engine.Setup) (*engine.Record, error) {
	run, err := newRun(t.rules, players, setup)
	for err == nil && run.going() {
		err = run.advance()
	}
	if err != nil {
		return nil, err
	}
	return run.finish(), nil
}
