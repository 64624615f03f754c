package series_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/catalog"
	"github.com/hexarena/hexarena/engine/rating"
	"github.com/hexarena/hexarena/engine/series"
)

// prepare takes house ids, or source where there is a line break.
func prepare(t *testing.T, id string, names ...string) (engine.Game, []engine.Player) {
	t.Helper()
	game, _ := catalog.Find(id)
	var bots []engine.Player
	for _, name := range names {
		entry := engine.Entry{House: name}
		if strings.Contains(name, "\n") {
			entry = engine.Entry{Source: name}
		}
		bot, err := game.Prepare(entry)
		if err != nil {
			t.Fatal(err)
		}
		bots = append(bots, bot)
	}
	return game, bots
}

func run(t *testing.T, id string, plan series.Plan, jobs int, names ...string) *series.Report {
	t.Helper()
	game, bots := prepare(t, id, names...)
	report, err := series.Run(t.Context(), game, bots, plan, jobs, nil)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

var usualBounds = &rating.Bounds{Low: rating.DefaultLow, High: rating.DefaultHigh}

func TestTheResultIsTheSameForAnyNumberOfJobs(t *testing.T) {
	for _, c := range []struct {
		game string
		plan series.Plan
		bots []string
	}{
		{"hexidor", series.Plan{Games: 200, Seed: 3}, []string{"heckler", "racer"}},
		{"hexidor", series.Plan{Games: 5000, Seed: 4, SPRT: usualBounds}, []string{"heckler", "navigator"}},
		{"ludo", series.Plan{Games: 80, Seed: 5}, []string{"go-greedy", "go-random", "go-random", "go-greedy"}},
	} {
		want := run(t, c.game, c.plan, 1, c.bots...)
		for _, jobs := range []int{2, 7} {
			if got := run(t, c.game, c.plan, jobs, c.bots...); !reflect.DeepEqual(got, want) {
				t.Errorf("%d jobs gave %+v, one gave %+v", jobs, got, want)
			}
		}
		if c.plan.Seed++; reflect.DeepEqual(run(t, c.game, c.plan, 2, c.bots...).WinsBySeat, want.WinsBySeat) {
			t.Errorf("another seed gave the same wins: %v", want.WinsBySeat)
		}
	}
}

func TestABotAgainstItselfIsLevelDespiteTheFirstMoversEdge(t *testing.T) {
	report := run(t, "hexidor", series.Plan{Games: 199}, 2, "navigator", "navigator")
	if !slices.Equal(report.Wins, []int{100, 100}) || report.WinsBySeat[0][0] < 70 || report.Elo.Value != 0 || report.Verdict != series.Undecided {
		t.Errorf("got %+v", report)
	}
}

func TestLossesAreGroupedByReasonAndLine(t *testing.T) {
	const clumsy = "seat = getPlayerId()\nif (seat) then\n    x = 1 / 0\nend if\nmoveInDirection(9)\n"
	report := run(t, "hexidor", series.Plan{Games: 100}, 2, "racer", clumsy)
	var got []string
	for _, loss := range report.Losses {
		got = append(got, fmt.Sprint(loss.Bot, " ", loss.Reason, " ", loss.Line, " ", loss.Count, " ", loss.Game))
	}
	if want := []string{"1 error 3 50 0", "1 illegal 5 50 1"}; !slices.Equal(got, want) || len(report.Faults) > 0 {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := json.Marshal(report); err != nil || !report.Beaten || report.Elo.High != nil {
		t.Errorf("the sweep gave %+v, %v", report, err)
	}
	if run(t, "hexidor", series.Plan{Games: 98}, 2, "racer", clumsy).Beaten {
		t.Error("98 games counted as beating a bot")
	}
}

func TestSPRTStopsWithAnAnswerOrSaysThatItHasNone(t *testing.T) {
	for _, c := range []struct {
		a, b, verdict string
		games         int
	}{
		{"navigator", "racer", series.Better, 2000},
		{"racer", "navigator", series.NotBetter, 2000},
		{"racer", "racer", series.NotBetter, 2000},
		{"navigator", "racer", series.Undecided, 20},
	} {
		report := run(t, "hexidor", series.Plan{Games: c.games, SPRT: usualBounds}, 2, c.a, c.b)
		if report.Verdict != c.verdict || !report.Done || (report.Games == c.games) != (c.verdict == series.Undecided) {
			t.Errorf("%s against %s: %s after %d games", c.a, c.b, report.Verdict, report.Games)
		}
	}
}

func TestFourBotsTakeEverySeatInARoundAndEveryOrderInSix(t *testing.T) {
	orders, taken := map[string]bool{}, map[[3]int]bool{}
	for index := range 24 {
		seating := series.Seating(4, index)
		orders[fmt.Sprint(seating)] = true
		for seat, bot := range seating {
			taken[[3]int{index / 4, seat, bot}] = true
		}
	}
	if len(orders) != 24 || len(taken) != 6*16 {
		t.Errorf("%d orders, %d seats taken", len(orders), len(taken))
	}
}

func TestGamesWithNoWinnerCountForNobody(t *testing.T) {
	report := run(t, "tictactoe", series.Plan{Games: 10}, 2, "perfect", "perfect")
	if report.Draws != 10 || report.Pairs[2] != 5 || report.Shares[0].Value != 0 || len(report.Losses) > 0 {
		t.Errorf("got %+v", report)
	}
}

func TestAStoppedSeriesReportsItsFirstGames(t *testing.T) {
	game, bots := prepare(t, "hexidor", "heckler", "racer")
	ctx, stop := context.WithCancel(t.Context())
	report, err := series.Run(ctx, game, bots, series.Plan{Games: series.MaxGames}, 3, func(r *series.Report, _ []series.Outcome) {
		if r.Games == 50 {
			stop()
		}
	})
	stop()
	if err != nil || report.Done || report.Beaten || report.Games < 50 || report.Games > 1000 {
		t.Fatalf("got %+v, %v", report, err)
	}
	if want := run(t, "hexidor", series.Plan{Games: report.Games}, 1, "heckler", "racer"); !reflect.DeepEqual(report.Losses, want.Losses) {
		t.Errorf("got %+v, want %+v", report.Losses, want.Losses)
	}
}

func TestAFailedRoundEndsThePoolAfterThoseBeforeIt(t *testing.T) {
	game, _ := prepare(t, "tictactoe")
	failure, folded := errors.New("no"), 0
	err := series.Pool{
		Game: game, Jobs: 4, Rounds: 100_000,
		Play: func(_ engine.Table, round int) ([]series.Outcome, error) {
			if round >= 500 {
				return nil, failure
			}
			return nil, nil
		},
		Fold: func(int, []series.Outcome) bool { folded++; return true },
	}.Run(t.Context())
	if !errors.Is(err, failure) || folded != 500 {
		t.Errorf("got %v after %d rounds", err, folded)
	}
}

func TestAStoppedPoolDoesNotWaitForASlowRound(t *testing.T) {
	game, _ := prepare(t, "tictactoe")
	ctx, stop := context.WithCancel(t.Context())
	folded := 0
	err := series.Pool{
		Game: game, Jobs: 1, Rounds: 10,
		Play: func(_ engine.Table, round int) ([]series.Outcome, error) {
			if round == 3 {
				stop()
				<-t.Context().Done()
			}
			return nil, nil
		},
		Fold: func(int, []series.Outcome) bool { folded++; return true },
	}.Run(ctx)
	if err != nil || folded != 3 {
		t.Errorf("got %v after %d rounds", err, folded)
	}
}

func TestMemoryStaysLevelOverAHundredThousandGames(t *testing.T) {
	game, bots := prepare(t, "hexidor", "racer", "\n")
	var heaps []uint64
	_, err := series.Run(t.Context(), game, bots, series.Plan{Games: 100_000}, 2, func(r *series.Report, _ []series.Outcome) {
		if r.Games == 2000 || r.Done {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			heaps = append(heaps, stats.HeapAlloc)
		}
	})
	if err != nil || heaps[1] > heaps[0]+1<<20 {
		t.Errorf("the heap went %v, with the error %v", heaps, err)
	}
}

func TestBadPlansAreRefused(t *testing.T) {
	two, four := engine.Info{Seats: make([]string, 2)}, engine.Info{Seats: make([]string, 4)}
	for want, err := range map[string]error{
		"takes 2 bots, not 3": series.Plan{Games: 2}.Check(two, 3),
		"games, not 0":        series.Plan{}.Check(two, 2),
		"games, not 1000001":  series.Plan{Games: series.MaxGames + 1}.Check(two, 2),
		"a seed runs":         series.Plan{Games: 2, Seed: 1 << 53}.Check(two, 2),
		"two seats":           series.Plan{Games: 4, SPRT: usualBounds}.Check(four, 4),
		"must rise":           series.Plan{Games: 2, SPRT: &rating.Bounds{Low: 5, High: 5}}.Check(two, 2),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if err := (series.Plan{Games: series.MaxGames, Seed: engine.MaxSeed}).Check(two, 2); err != nil {
		t.Error(err)
	}
}

func FuzzFoldAStoredReport(f *testing.F) {
	sound, _ := json.Marshal(series.NewReport("hexidor", 2, series.Plan{Games: 10, SPRT: usualBounds}))
	f.Add(string(sound), `[{"winner":0},{"winner":null,"faults":[{"bot":7}]}]`)
	f.Add(string(sound), `[{"winner":2},{"winner":-1}]`)
	f.Add(`{"version":1,"wins":[0,0],"planned":4}`, `[{"winner":0},{"winner":1}]`)
	f.Fuzz(func(t *testing.T, stored, sent string) {
		var report series.Report
		var outcomes []series.Outcome
		if json.Unmarshal([]byte(stored), &report) != nil || json.Unmarshal([]byte(sent), &outcomes) != nil {
			return
		}
		if before := report.Games; report.Fold(outcomes) != nil && report.Games != before {
			t.Error("a refused batch was counted")
		}
	})
}
