package bot_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/bot"
)

func mustPlay(t *testing.T, seed uint64, bots ...bot.Bot) *engine.Record {
	t.Helper()
	record, err := play(duelRules, seed, bots...)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func TestRegisterRefusesBadProfilesAndAcceptsTheirLimits(t *testing.T) {
	register := func(bots ...bot.Bot) (problem string) {
		defer func() {
			if cause := recover(); cause != nil {
				problem = fmt.Sprint(cause)
			}
		}()
		bot.Register(duelRules, bots...)
		return ""
	}
	with := func(id, name, description string, difficulty engine.Difficulty) []bot.Bot {
		return []bot.Bot{{Profile: engine.Profile{ID: id, Name: name, Description: description, Difficulty: difficulty}, Choose: first.Choose}}
	}
	var many []bot.Bot
	for i := range 17 {
		many = append(many, named(fmt.Sprint("bot-", i), first.Choose))
	}
	repeat := strings.Repeat
	for i, c := range []struct {
		bots []bot.Bot
		want string
	}{
		{with(repeat("a", 32), repeat("é", 40), repeat("語", 280), engine.Hard), ""},
		{with("0-z", "n", "d", ""), ""},
		{many[:16], ""},
		{many, "at most 16"},
		{with("", "n", "d", ""), "id has 0 characters"},
		{with(repeat("a", 33), "n", "d", ""), "id has 33 characters"},
		{with("aBc", "n", "d", ""), "a-z, 0-9 and -"},
		{with("a_c", "n", "d", ""), "a-z, 0-9 and -"},
		{with("a", "", "d", ""), "name has 0"},
		{with("a", repeat("é", 41), "d", ""), "name has 41"},
		{with("a", "n", "", ""), "description has 0"},
		{with("a", "n", repeat("d", 281), ""), "description has 281"},
		{with("a", "n", "d", "brutal"), `difficulty is "brutal"`},
		{[]bot.Bot{first, first}, `two bots have the id "first"`},
		{[]bot.Bot{named("idle", nil)}, "no Choose"},
	} {
		if got := register(c.bots...); (got == "") != (c.want == "") || !strings.Contains(got, c.want) {
			t.Errorf("case %d: got %q, want %q", i, got, c.want)
		}
	}
}

func TestADecisionTakesStepsWithExpandedOffersAndNoCancel(t *testing.T) {
	var turns []string
	watcher := named("watcher", func(turn *bot.Turn, _ *bot.Rand) int {
		line := fmt.Sprintf("seat %d step %d boosts %v:", turn.Seat, turn.Step, turn.Seen.(*duel).boosts)
		for _, offer := range turn.Offers {
			line += " " + turn.Seen.Notation(offer.Action)
		}
		turns = append(turns, line)
		return len(turn.Offers) - 1
	})
	record := mustPlay(t, 1, watcher, watcher)
	want := []string{
		"seat 0 step 0 boosts [0 0]: boost0 boost1 boost2 boost3",
		"seat 0 step 1 boosts [3 0]: confirm0",
		"seat 1 step 0 boosts [3 0]: boost0 boost1 boost2 boost3",
		"seat 1 step 1 boosts [3 3]: confirm0",
	}
	if !slices.Equal(turns, want) || record.Turn != 2 || len(record.Actions) != 6 || !strings.HasPrefix(record.Actions[1], "deal") {
		t.Errorf("saw %q in %+v", turns, record)
	}
}

func TestSimulatingRevealsNothingOfTheHiddenCard(t *testing.T) {
	const games = 1000
	right, guesses := 0, map[int]bool{}
	for seed := range uint64(games) {
		var guess int
		spy := named("spy", func(turn *bot.Turn, rng *bot.Rand) int {
			if cards := turn.Seen.(*duel).cards; cards[0] == 0 || cards[1] != 0 {
				t.Errorf("seat 0 sees the cards %v", cards)
			}
			if turn.Step == 0 {
				match := turn.Simulate(rng.Next())
				playOut(match)
				guess = match.State().(*duel).cards[1]
			}
			return 0
		})
		if record := mustPlay(t, seed, spy, first); record.Actions[1] == fmt.Sprint("deal", guess) {
			right++
		}
		guesses[guess] = true
	}
	// Five cards are left, so blind guesses are right 200 ± 13 times.
	if right < 150 || right > 250 || len(guesses) != 6 {
		t.Errorf("guessed %d of %d cards, from %v", right, games, guesses)
	}
}

func TestEachSimulationIsFreshAndFollowsItsSeed(t *testing.T) {
	vandal := named("vandal", func(turn *bot.Turn, _ *bot.Rand) int {
		before := turn.Seen.Clone()
		*turn.Seen.(*duel), turn.Offers[0] = duel{done: 9}, engine.Offer{}
		one := turn.Simulate(7)
		fork := one.Fork()
		playOut(one)
		two := turn.Simulate(7)
		if !reflect.DeepEqual(two.State(), before) || !reflect.DeepEqual(fork.State(), before) {
			t.Errorf("a later match starts from %+v, not %+v", two.State(), before)
		}
		if playOut(two); !reflect.DeepEqual(one.State(), two.State()) {
			t.Errorf("one seed gave %+v and %+v", one.State(), two.State())
		}
		return 0
	})
	if got, want := mustPlay(t, 3, vandal, vandal), mustPlay(t, 3, first, first); !reflect.DeepEqual(got, want) {
		t.Errorf("the bot changed the real game: %+v, not %+v", got, want)
	}
}

func TestSamplingTheUnknownBeatsRandomPlayOnTheSameDeals(t *testing.T) {
	sampler := named("sampler", func(turn *bot.Turn, rng *bot.Rand) int {
		return bot.Best(turn, rng, func(action engine.Action) (wins int) {
			for range 20 {
				if match := turn.Simulate(rng.Next()); match.Apply(action) == nil && playOut(match) == turn.Seat {
					wins++
				}
			}
			return wins
		})
	})
	var wins [2]int
	for seed := range uint64(200) {
		records := []*engine.Record{mustPlay(t, seed, random, sampler), mustPlay(t, seed, random, random)}
		for i, record := range records {
			if record.Winner != nil && *record.Winner == 1 {
				wins[i]++
			}
			if len(record.Faults) > 0 || !slices.Equal(record.Actions[:2], records[0].Actions[:2]) {
				t.Fatalf("seed %d: %+v", seed, record)
			}
		}
	}
	if wins[0] < wins[1]+25 {
		t.Errorf("sampling won %d, random play %d", wins[0], wins[1])
	}
}

var faulty = []struct {
	kind, message string
	choose        func(*bot.Turn, *bot.Rand) int
}{
	{bot.FaultNoAnswer, "gave no answer", func(*bot.Turn, *bot.Rand) int { return bot.None }},
	{bot.FaultBadIndex, "answered 4, but the offers run from 0 to 3", func(turn *bot.Turn, _ *bot.Rand) int { return len(turn.Offers) }},
	{bot.FaultBadIndex, "answered -2, but the offers run from 0 to 3", func(*bot.Turn, *bot.Rand) int { return -2 }},
	{bot.FaultPanic, "panicked: oops", func(*bot.Turn, *bot.Rand) int { panic("oops") }},
	{bot.FaultFuel, "ran past its 1000 fuel", func(turn *bot.Turn, _ *bot.Rand) int {
		for {
			turn.Simulate(0)
		}
	}},
	{bot.FaultFuel, "ran past its 1000 fuel", func(turn *bot.Turn, _ *bot.Rand) int {
		defer func() { _ = recover() }()
		turn.Charge(-5)
		turn.Charge(1001)
		return 0
	}},
}

func TestAFaultIsRecordedAndARandomOfferPlayed(t *testing.T) {
	for _, c := range faulty {
		played := map[string]bool{}
		for seed := range uint64(30) {
			record := mustPlay(t, seed, first, named("faulty", c.choose))
			want := engine.Fault{Seat: 1, Kind: c.kind, Message: c.message, At: 4}
			if len(record.Faults) != 2 || !reflect.DeepEqual(record.Faults[0], want) || record.Reason != "showdown" {
				t.Fatalf("got %+v, want the fault %+v", record, want)
			}
			played[record.Actions[4]] = true
		}
		if len(played) != 4 {
			t.Errorf("after %s only %v were played", c.kind, played)
		}
	}
}

func TestFuelIsCountedAndMayAllBeSpent(t *testing.T) {
	thorough := named("thorough", func(turn *bot.Turn, _ *bot.Rand) int {
		playOut(turn.Simulate(0).Fork())
		// Two matches, the steps that are left, and one card revealed.
		if spent, want := turn.FuelLimit-turn.Fuel(), 2+4-2*turn.Seat-turn.Step+1; spent != want {
			t.Errorf("seat %d, step %d spent %d fuel, not %d", turn.Seat, turn.Step, spent, want)
		}
		turn.Charge(turn.Fuel())
		return 0
	})
	if record := mustPlay(t, 0, thorough, thorough); len(record.Faults) > 0 {
		t.Error(record.Faults)
	}
}

func TestAPersonPlaysUntilTheGameWaits(t *testing.T) {
	game := bot.Register(duelRules, first)
	rival, _ := game.Prepare(engine.Entry{House: "first"})
	as := func(actions ...string) (*engine.Record, error) {
		person, _ := game.Prepare(engine.Entry{Person: true, Actions: actions})
		return game.NewTable().Play([]engine.Player{rival, person}, engine.Setup{Opening: "deal5 deal4"})
	}
	waiting, _ := as("boost1", "cancel0")
	if waiting.Waiting == nil || *waiting.Waiting != 1 || waiting.Summary != "South is to move." || game.Verify(waiting) != nil {
		t.Errorf("got %+v", waiting)
	}
	won, _ := as("boost1", "cancel0", "boost3", "confirm0")
	if won.Summary != "South wins." || !slices.Equal(won.People, []int{1}) || game.Verify(won) != nil {
		t.Errorf("got %+v", won)
	}
	if _, err := as("boost9"); err == nil || !strings.Contains(err.Error(), `"boost9" is not on offer`) {
		t.Errorf("got %v", err)
	}
	for _, damage := range []func(*engine.Record){
		func(r *engine.Record) { r.Winner = new(0) },
		func(r *engine.Record) { r.Actions = r.Actions[:3] },
		func(r *engine.Record) { r.Actions = []string{"deal5", "deal5"} },
		func(r *engine.Record) { r.Version = 99 },
	} {
		record := *won
		if damage(&record); game.Verify(&record) == nil {
			t.Errorf("accepted %+v", record)
		}
	}
}
