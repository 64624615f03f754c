package house_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/bot"
	"github.com/hexarena/hexarena/engine/catalog"
	"github.com/hexarena/hexarena/engine/hexidor"
	"github.com/hexarena/hexarena/engine/hexidor/house"
	"github.com/hexarena/hexarena/engine/series"
	"github.com/hexarena/hexarena/interp"
)

func prepare(t *testing.T, entries ...engine.Entry) (engine.Game, []engine.Player) {
	t.Helper()
	game, _ := catalog.Find("hexidor")
	var players []engine.Player
	for _, entry := range entries {
		player, err := game.Prepare(entry)
		if err != nil {
			t.Fatal(err)
		}
		players = append(players, player)
	}
	return game, players
}

// expectWins plays a series, in which the house bot may lose only by being outrun.
func expectWins(t *testing.T, id string, rival engine.Entry, games int, share float64) {
	t.Helper()
	game, players := prepare(t, engine.Entry{House: id}, rival)
	report, err := series.Run(t.Context(), game, players, series.Plan{Games: games, Seed: 2718}, 2, nil)
	if err != nil {
		t.Fatal(err)
	}
	if report.Shares[0].Value < share || len(report.Faults) > 0 {
		t.Errorf("%s won %d of %d, with the faults %+v", id, report.Wins[0], games, report.Faults)
	}
	for _, loss := range report.Losses {
		if loss.Reason != "goal" && (loss.Bot == 0 || rival.House == "champion") {
			t.Errorf("%+v", loss)
		}
	}
}

func TestEachHouseBotBeatsTheOneBefore(t *testing.T) {
	bots := house.Bots()
	for i, stronger := range bots[1 : len(bots)-1] {
		expectWins(t, stronger.ID, engine.Entry{House: bots[i].ID}, 300, 0.6)
	}
	expectWins(t, "master", engine.Entry{House: "champion"}, 40, 0.75)
}

func TestChampionBeatsBotsThatPlaceTheBestWallBesideIt(t *testing.T) {
	source, err := os.ReadFile("testdata/waller.hexi")
	if err != nil {
		t.Fatal(err)
	}
	for _, settings := range [][2]int{{0, 1}, {1, 1}, {99, 1}, {99, 2}} {
		_, rest, _ := strings.Cut(string(source), "\nlead = 1\nworth = 1\n")
		variant := fmt.Sprintf("lead = %d\nworth = %d\n%s", settings[0], settings[1], rest)
		expectWins(t, "champion", engine.Entry{Source: variant}, 200, 0.8)
		// The yardstick must be a real opponent.
		game, players := prepare(t, engine.Entry{Source: variant}, engine.Entry{House: "heckler"})
		if report, _ := series.Run(t.Context(), game, players, series.Plan{Games: 100}, 2, nil); report.Wins[0] < 60 {
			t.Errorf("the yardstick %v won only %d of 100 against heckler", settings, report.Wins[0])
		}
	}
}

func TestChampionBeatsTheOutsideBots(t *testing.T) {
	for _, path := range []string{"tutorial/bot4.hexi", "bots/flooder.hexi"} {
		source, err := os.ReadFile("../../../../shared/conformance/" + path)
		if err != nil {
			t.Skip("the outside bots are not here")
		}
		expectWins(t, "champion", engine.Entry{Source: string(source)}, 200, 0.95)
	}
}

// randomOpening plays up to 60 random actions, half of them steps, and stops short of a win.
func randomOpening(rng *interp.Rand) string {
	board, words := hexidor.NewBoard(), []string{}
	for range rng.Intn(60) {
		actions := board.AppendLegal(nil)
		action := actions[rng.Intn(len(actions))]
		if step := actions[rng.Intn(min(6, len(actions)))]; rng.Intn(2) == 0 {
			action = step
		}
		if board.Play(action); board.Won() {
			break
		}
		words = append(words, action.String())
	}
	return strings.Join(words, " ")
}

func TestHouseBotsNeverFaultFromAnyOpening(t *testing.T) {
	rng := interp.Rand(1)
	for _, rival := range house.Bots() {
		game, players := prepare(t, engine.Entry{House: "champion"}, engine.Entry{House: rival.ID})
		table, games := game.NewTable(), 200
		if rival.Source == "" {
			games = 20
		}
		for i := range games {
			setup := engine.Setup{Seed: uint64(i), Opening: randomOpening(&rng)}
			if i < 2 {
				setup.Opening = ""
			}
			champion := i % 2
			record, err := table.Play([]engine.Player{players[champion], players[1-champion]}, setup)
			if err != nil {
				t.Fatal(err)
			}
			for _, fault := range record.Faults {
				// The lesser bots may wander, or think, until their clocks run out.
				if fault.Seat == champion || fault.Kind != "timeout" {
					t.Errorf("against %s, from %+v: %+v", rival.ID, setup, fault)
				}
			}
		}
		table.Close()
	}
}

func TestChampionPlansInItsRivalsTurn(t *testing.T) {
	spent := func(pause string) int {
		slow := strings.Replace(house.Bots()[0].Source, "        step()", pause+"\nstep()", 1)
		game, players := prepare(t, engine.Entry{House: "champion"}, engine.Entry{Source: slow})
		total := 0
		for round := range 20 {
			record, _ := game.NewTable().Play(players, series.Plan{}.Setup(game, round))
			total += engine.ClockTicks - record.Clocks[0]
		}
		return total
	}
	if quick, slow := spent(""), spent("wait(12000)"); slow > quick*9/10 {
		t.Errorf("champion paid %d ticks against a quick rival and %d against a slow one", quick, slow)
	}
}

func TestHouseBotsHaveNoWarnings(t *testing.T) {
	game, _ := prepare(t)
	for _, bot := range house.Bots() {
		if found := game.Check(bot.Source); bot.Source != "" && len(found) > 0 {
			t.Errorf("%s: %+v", bot.ID, found)
		}
	}
}

func TestMasterKeepsToItsFuelAndPaysOnlyForItsActions(t *testing.T) {
	game, players := prepare(t, engine.Entry{House: "master"}, engine.Entry{House: "master"})
	record, err := game.NewTable().Play(players, engine.Setup{Seed: 1})
	if err != nil || len(record.Faults) > 0 || record.Reason != "goal" || record.Ticks != 1000*len(record.Actions) {
		t.Errorf("got %+v, %v", record, err)
	}
	sdk := bot.Register(house.Rules(), house.Master)
	if _, err := bot.PlayBots(sdk, []bot.Seat{{Seat: 0, Bot: "master"}, {Seat: 1, Bot: "master"}}, 2, 300); err != nil {
		t.Error(err)
	}
}

func TestOpeningsAreLegalBalancedAndDistinct(t *testing.T) {
	if house.Openings < series.MaxGames/2 {
		t.Error("the longest series would repeat openings")
	}
	type position struct {
		open  hexidor.Edges
		pawns [2]hexidor.Tile
	}
	seen := map[position]int{}
	for index := range 50_000 {
		board, err := hexidor.Open(house.Opening(7, index))
		if err != nil || board.Turn != 6 || board.Distance(0) != board.Distance(1) || board.WallsLeft[0] != board.WallsLeft[1] {
			t.Fatalf("opening %d, %q: %v", index, house.Opening(7, index), err)
		}
		if earlier, ok := seen[position{board.Open, board.Pawns}]; ok {
			t.Fatalf("openings %d and %d give one position", earlier, index)
		}
		seen[position{board.Open, board.Pawns}] = index
	}
	// Saved series play their games again from these.
	if got := house.Opening(0, 0); got != "m0 m3 w3,1,0,0 w-2,3,1,1 w-1,-3,2,0 w1,-1,0,0" || got == house.Opening(1, 0) {
		t.Errorf("the first opening is now %q", got)
	}
}
