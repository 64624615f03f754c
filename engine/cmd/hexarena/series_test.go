package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/series"
	"github.com/hexarena/hexarena/engine/tournament"
)

func shellJSON(t *testing.T, into any, args ...string) (stderr string) {
	t.Helper()
	stdout, stderr, status := shell(append(args, "--json")...)
	if err := json.Unmarshal([]byte(stdout), into); err != nil || status != 0 {
		t.Fatalf("%q exited with %d: %s%s", args, status, stdout, stderr)
	}
	return stderr
}

func TestSeriesCommandsAnswerAndExitAsDocumented(t *testing.T) {
	scratch(t, map[string]string{"march.hexi": marcher, "broken.hexi": "x = 1 + 2 + 3", "\x1b[2J\n.hexi": marcher, "notes.txt": ""})
	if err := os.Mkdir("empty", 0o700); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args, want string
		status     int
	}{
		{"bots", "house:champion", 0},
		{"bots|--game|tictactoe|--json", `{"bots":[{"id":"random","name":"Random",`, 0},
		{"bots|house:racer", "-- Racer:", 0},
		{"bots|master", "written in Go", 2},
		{"bots|ghost", `no house bot "ghost"`, 2},
		{"series|house:navigator|march.hexi|--games|20", "illegal, line 5", 0},
		{"series|house:navigator|house:racer|--sprt", "A is better.", 0},
		{"series|house:racer|house:navigator|--sprt|--bounds|-5,50", "A is not better, or by less than 50", 0},
		{"series|house:navigator|house:racer|--sprt|--games|10", "the answer is not known", 0},
		{"series|house:blocker|house:racer|--games|20", "Elo: at least +", 0},
		{"series|house:racer|\x1b[2J\n.hexi|--games|2", "␛[2J␊.hexi", 0},
		{"series|house:racer|house:racer|--games|5", "6 games of Hexidor", 0},
		{"series|--game|ludo|house:go-greedy|house:go-random|house:go-random|house:go-random|--games|8", "as Yellow", 0},
		{"series|march.hexi", "takes 2 bots, not 1", 2},
		{"series|march.hexi|broken.hexi", "broken.hexi:1:", 2},
		{"series|march.hexi|missing.hexi", "missing.hexi", 2},
		{"series|march.hexi|house:ghost", `no house bot "ghost"`, 2},
		{"series|march.hexi|march.hexi|--games|0", "1 to 1000000 games", 2},
		{"series|march.hexi|march.hexi|--jobs|0", "--jobs must be at least 1", 2},
		{"series|march.hexi|march.hexi|--bounds|0,5", "goes with --sprt", 2},
		{"series|march.hexi|march.hexi|--sprt|--bounds|NaN,5", "must rise", 2},
		{"tournament|march.hexi", "2 to 500 bots, not 1", 2},
		{"tournament" + strings.Repeat("|march.hexi", 501), "not 501", 2},
		{"tournament|march.hexi|empty", "holds no .hexi files", 2},
		{"tournament|march.hexi|missing.hexi", "missing.hexi", 2},
		{"tournament|.|--games|2", "␛[2J␊.hexi", 0},
		{"tournament|house:racer|house:racer|--games|2|--csv", "1,house:racer (2),1,2,", 0},
		{"tournament|--game|ludo|house:go-greedy|house:go-random|--games|7", "8 games of Ludo", 0},
	} {
		stdout, stderr, status := shell(strings.Split(c.args, "|")...)
		if all := stdout + stderr; status != c.status || !strings.Contains(all, c.want) || strings.Contains(all, "\x1b") {
			t.Errorf("%.80q exited with %d, and wrote:\n%s", c.args, status, all)
		}
	}
}

func TestEachListedGamePlaysAgainFromItsCommand(t *testing.T) {
	const name = "it's $(a) bot.hexi"
	racer, _, _ := shell("bots", "racer")
	scratch(t, map[string]string{name: racer})
	listing, _, _ := shell("series", name, "house:heckler", "--games", "4", "--seed", "9", "--list")
	games := regexp.MustCompile(`game \d: (.) won \((\w+), turn (\d+)\): hexarena (.*)`).FindAllStringSubmatch(listing, -1)
	if len(games) != 4 {
		t.Fatal(listing)
	}
	for i, game := range games {
		words, err := exec.Command("sh", "-c", `printf '%s\n' `+game[4]).Output()
		if err != nil {
			t.Fatal(err)
		}
		var record engine.Record
		shellJSON(t, &record, strings.Split(strings.TrimSpace(string(words)), "\n")...)
		got := []string{letter(series.Seating(2, i)[*record.Winner]), record.Reason, fmt.Sprint(record.Turn)}
		if !slices.Equal(got, game[1:4]) {
			t.Errorf("%s gave %v", game[0], got)
		}
	}
}

func TestATournamentTakesAFolderWithEqualNamesAndABrokenBot(t *testing.T) {
	navigator, _, _ := shell("bots", "navigator")
	scratch(t, nil)
	for path, source := range map[string]string{
		"class/ann/bot.hexi": "\uFEFF" + strings.ReplaceAll(navigator, "\n", "\r\n"), "class/bo/bot.hexi": marcher,
		"class/cy.HEXI": "if (1) then", "class/._cy.hexi": "\x00", "class/.git/old.hexi": "", "class/notes.txt": "",
	} {
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil || os.WriteFile(path, []byte(source), 0o600) != nil {
			t.Fatal(path, err)
		}
	}
	var result tournament.Result
	stderr := shellJSON(t, &result, "tournament", "class", "house:blocker", "--games", "20", "--jobs", "3")
	var names []string
	for _, row := range result.Standings {
		names = append(names, row.Name)
	}
	if want := []string{"house:blocker", "class/ann/bot.hexi", "class/bo/bot.hexi", "class/cy.HEXI"}; !slices.Equal(names, want) {
		t.Fatalf("got %q", names)
	}
	broken := result.Standings[3]
	if result.Games != 60 || broken.Losses != 60 || broken.Rating != nil || !strings.Contains(stderr, "class/cy.HEXI forfeits: it does not compile") {
		t.Errorf("got %+v and %s", result, stderr)
	}
	var report series.Report
	shellJSON(t, &report, "series", "class/ann/bot.hexi", "class/bo/bot.hexi", "--games", "20", "--jobs", "1")
	if score := result.Standings[1].Against[2]; !slices.Equal([]int{score.Wins, score.Losses}, report.Wins) {
		t.Errorf("the cross table has %+v, the same series %v", score, report.Wins)
	}
}
