package robot

import (
	"errors"
	"strings"
	"testing"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/ludo"
	"github.com/hexarena/hexarena/engine/ludo/wall"
)

var game = Game{Bots: ludo.Bots()}

const firstMove = "function() { return 0; }"

// needEngine skips a test in a checkout that has not been built.
func needEngine(t testing.TB) {
	t.Helper()
	if _, err := emptyWorld(); errors.Is(err, wall.ErrNoEngine) {
		t.Skip(err)
	}
}

// prepare takes sources and ids of house bots, and gives the last of them the seats that are left.
func prepare(t testing.TB, bots ...string) []engine.Player {
	t.Helper()
	needEngine(t)
	var players []engine.Player
	for _, bot := range bots {
		entry := engine.Entry{House: bot}
		if strings.Contains(bot, "(") {
			entry = engine.Entry{Source: bot}
		}
		player, err := game.Prepare(entry)
		if err != nil {
			t.Fatal(err)
		}
		players = append(players, player)
	}
	for len(players) < ludo.Seats {
		players = append(players, players[len(players)-1])
	}
	return players
}

func playSeed(t testing.TB, seed uint64, players []engine.Player) *engine.Record {
	t.Helper()
	record, err := game.NewTable().Play(players, engine.Setup{Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	return record
}

// play uses a seed whose first roll is a 6.
func play(t testing.TB, bots ...string) *engine.Record {
	t.Helper()
	return playSeed(t, 0, prepare(t, bots...))
}

// robotOf wraps statements, which start on line 1.
func robotOf(body string) string { return "function(moves, rules) { " + body + "\n}" }

func printed(record *engine.Record, seat int) []string {
	return strings.Split(strings.TrimSuffix(record.Outputs[seat], "\n"), "\n")
}
