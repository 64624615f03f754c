package robot

import (
	"math"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/series"
)

// shares gives each bot's share of the wins, with seats rotated.
func shares(t *testing.T, games int, bots ...string) []float64 {
	t.Helper()
	report, err := series.Run(t.Context(), game, prepare(t, bots...), series.Plan{Games: games}, runtime.GOMAXPROCS(0), nil)
	if err != nil {
		t.Fatal(err)
	}
	var shares []float64
	for _, wins := range report.Wins {
		shares = append(shares, float64(wins)/float64(games))
	}
	t.Logf("wins in %d games: %v", games, report.Wins)
	return shares
}

func TestEqualRobotsWinAQuarterEach(t *testing.T) {
	const games = 4000
	// Each game has its own seed: a series shares one among four games, which would split the wins exactly.
	players := prepare(t, robotOf("return moves.length - 1"))
	var wins [4]float64
	for index := range games {
		wins[series.Seating(4, index)[*playSeed(t, uint64(index), players).Winner]]++
	}
	t.Logf("wins in %d games: %v", games, wins)
	for bot, won := range wins {
		if standardError := math.Sqrt(0.25 * 0.75 / games); math.Abs(won/games-0.25) > 2.576*standardError {
			t.Errorf("copy %d won %.0f games", bot, won)
		}
	}
}

// The two robots of the interface's first guide are not ours, so they live outside the project.
func TestOutsideRobotsRunAndSageBeatsTheBetter(t *testing.T) {
	guide, err := os.ReadFile("../../../../shared/seeds/ludo-robots.txt")
	if err != nil {
		t.Skip("the guide is not beside this checkout")
	}
	robots := regexp.MustCompile(`(?ms)^function\(.*?^}`).FindAllString(string(guide), -1)
	if record := play(t, robots...); len(robots) != 2 || record.Winner == nil || len(record.Faults) > 0 {
		t.Fatalf("%d robots: %s, with faults %.1v", len(robots), record.Summary, record.Faults)
	}
	if share := shares(t, 4000, "sage", robots[1])[0]; share < 0.32 {
		t.Errorf("sage won %.1f%%", 100*share)
	}
}

func TestSageBeatsGreedyRobots(t *testing.T) {
	if share := shares(t, 400, "sage", "greedy")[0]; share < 0.36 {
		t.Errorf("sage won %.1f%%", 100*share)
	}
}

func TestTheBestiary(t *testing.T) {
	files, _ := beasts.ReadDir("bestiary")
	if err := engine.CheckHouse(Bestiary()); err != nil || len(Bestiary()) != 15 || len(files) != 15 {
		t.Fatalf("%d robots in %d files: %v", len(Bestiary()), len(files), err)
	}
	games := map[string]string{}
	for _, beast := range Bestiary() {
		record := play(t, beast.ID)
		borrowed := play(t, robotOf("return Bestiary."+beast.ID+"(moves, rules)"))
		actions := strings.Join(record.Actions, " ")
		if len(record.Faults) > 0 || record.Winner == nil || actions != strings.Join(borrowed.Actions, " ") {
			t.Errorf("%s: %s, but through Bestiary %s; faults %.1v", beast.ID, record.Summary, borrowed.Summary, record.Faults)
		}
		if twin := games[actions]; twin != "" {
			t.Errorf("%s plays as %s does", beast.ID, twin)
		}
		games[actions] = beast.ID
	}
}
