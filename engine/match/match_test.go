package match_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/hexidor"
	"github.com/hexarena/hexarena/engine/match"
	"github.com/hexarena/hexarena/engine/match/matchtest"
	"github.com/hexarena/hexarena/interp"
)

var game = &match.Game{Rules: hexidor.Rules()}

const idle = "\nwhile (1) do\nwait(1000000)\nend while"

func prepare(t testing.TB, entries ...engine.Entry) (players []engine.Player) {
	t.Helper()
	for _, entry := range entries {
		player, err := game.Prepare(entry)
		if err != nil {
			t.Fatalf("%v\n%s", err, entry.Source)
		}
		players = append(players, player)
	}
	return players
}

func play(t testing.TB, blue, orange, opening string) *engine.Record {
	t.Helper()
	record, err := game.NewTable().Play(prepare(t, engine.Entry{Source: blue}, engine.Entry{Source: orange}), engine.Setup{Opening: opening})
	if err != nil {
		t.Fatal(err)
	}
	return record
}

// outcome is what both schedulers must agree on.
type outcome struct {
	Winner, Ticks, Turn, Line int
	Reason                    string
	Clocks, Landed            []int
	Outputs                   []string
}

// tickByTick follows the four steps of a tick to the letter.
func tickByTick(players []engine.Player, seed uint64) (o outcome) {
	board := hexidor.NewBoard()
	world := engine.NewWorld(&board)
	var vms [2]interp.VM
	var seats [2]engine.Seat
	var lines [2]int
	for i := range vms {
		seats[i] = engine.Seat{Index: i, World: &world}
		vms[i].Start(players[i].(*interp.Program), interp.SeatRand(seed, i), &seats[i])
	}
	end := func(winner, tick int, reason string, line int) outcome {
		return outcome{winner, tick, board.Turn, line, reason, world.Clocks[:], o.Landed,
			[]string{string(vms[0].Output.Bytes()), string(vms[1].Output.Bytes())}}
	}
	for tick := 0; ; tick++ {
		mover := board.Mover()
		world.Since = tick
		if world.Clocks[mover] == 0 {
			return end(1-mover, tick, "timeout", lines[mover])
		}
		if seats[mover].Acted && vms[mover].Tick() == tick {
			seats[mover].Acted, o.Landed = false, append(o.Landed, tick)
			if board.Land(seats[mover].Action); board.Won() {
				return end(mover, tick, "goal", 0)
			}
			mover = board.Mover()
		}
		for _, i := range []int{mover, 1 - mover} {
			for vm := &vms[i]; vm.Tick() == tick; vm.Step() {
				if vm.Status() == interp.Failed {
					if foul, ok := errors.AsType[*engine.Foul](vm.Failure()); ok {
						return end(1-i, tick, foul.Reason, vm.Failure().Line)
					}
					return end(1-i, tick, "error", vm.Failure().Line)
				}
				if lines[i] = vm.Stack()[0].Line; vm.AtEnd() {
					return end(1-i, tick, "ended", lines[i])
				}
			}
		}
		world.Clocks[mover]--
	}
}

func TestTheSchedulerEqualsOneThatGoesTickByTick(t *testing.T) {
	table, reasons := game.NewTable(), map[string]int{}
	for seed := range uint64(300) {
		players := prepare(t, engine.Entry{Source: matchtest.Bot(2 * seed)}, engine.Entry{Source: matchtest.Bot(2*seed + 1)})
		record, err := table.Play(players, engine.Setup{Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		got := outcome{*record.Winner, record.Ticks, record.Turn, 0, record.Reason, record.Clocks, append([]int(nil), record.Landed...), record.Outputs}
		for _, fault := range record.Faults {
			got.Line = fault.Line
		}
		if want := tickByTick(players, seed); !reflect.DeepEqual(got, want) {
			t.Fatalf("seed %d:\n got %.200v\nwant %.200v", seed, got, want)
		}
		if err := game.Verify(record); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		reasons[record.Reason]++
	}
	if len(reasons) != 6 {
		t.Errorf("the bots must end games in all six ways: %v", reasons)
	}
}

func TestHowGamesEnd(t *testing.T) {
	for _, c := range []struct {
		blue, orange, opening, summary string
		ticks                          int
	}{
		{"wait(298999)\nmoveInDirection(4)" + idle, idle, "", "Orange ran out of time in turn 1, line 3", 599_999},
		{"wait(299000)\nmoveInDirection(4)" + idle, idle, "", "Blue ran out of time in turn 0, line 2", 300_000},
		{"moveInDirection(4)" + idle, "wait(999)\nmoveInDirection(1)", "", "Orange acted out of turn in turn 0, line 2", 999},
		{idle, "moveInDirection(9)", "", "Orange acted out of turn in turn 0, line 1", 0},
		{idle, "a = []\nmoveInDirection(a)", "", "Orange had a run-time error in turn 0, line 2", 1},
		{"wait(3)\nmoveInDirectionRel(3)", idle, "", "Blue walked off the board in turn 0, line 2", 3},
		{"moveInDirectionRel(6)", idle, "", "Blue moved in direction 6, which is not one of 0 to 5 in turn 0, line 1", 0},
		{"wait(5)", "wait(5)", "m4", "Orange came to the end of its program in turn 1, line 1", 5},
		{"", "", "", "Blue came to the end of its program in turn 0", 0},
		{"", "", strings.Repeat("m4 m0 m4 m3 ", 3) + "m5 m0 m5", "Blue reached the goal in turn 14", 0},
		{"wait(9007199254740991)", "wait(9007199254740991)", "", "Blue ran out of time in turn 0, line 1", 300_000},
	} {
		if record := play(t, c.blue, c.orange, c.opening); record.Summary != c.summary || record.Ticks != c.ticks {
			t.Errorf("got %q at tick %d, want %q at %d", record.Summary, record.Ticks, c.summary, c.ticks)
		}
	}
}

func TestGameFunctions(t *testing.T) {
	// Orange asks, in Blue's turn. It stands on (-3, 1), facing 1.
	const opening = "w0,0,4,1 m1 m5 w-3,1,0,0"
	for call, want := range map[string]string{
		"a = isMyTurn()":                         "0 | 1",
		"a = getPlayerId()":                      "1 | 1",
		"a, b = getStartInfo()":                  "4 1 | 1",
		"a = directionMeToRel(0)":                "5 | 1",
		"a = directionMeToRel(6)":                "6 is not a direction",
		"a, b, c, d = getPlayerInfo(0)":          "1 3 -2 5 | 50",
		"a = getPlayerInfo(-1)":                  "-1 is not a player's id",
		"a = getWalls(1)":                        "15 | 1",
		"a = getStepsToGoal()":                   "7 | 1",
		"a = getTurnNumber()":                    "4 | 1",
		"wait(7)\na = getTimeLeft(0)":            "299993 | 8",
		"wait(7)\na = getTimeLeft(1)":            "300000 | 8",
		"a = canMove(2)":                         "1 | 20",
		"a = canMove(1)":                         "0 | 20",
		"a = canMove(8)":                         "0 | 20",
		"a = canMoveRel(1)":                      "1 | 20",
		"a = canMoveRel(7)":                      "0 | 20",
		"a = canPlaceWall(2, 0, 3, 1)":           "1 | 10",
		"a = canPlaceWall(-3, 0, 3, 0)":          "0 | 10",
		"a = canPlaceWall(2, 0, 9, 1)":           "0 | 10",
		"a = hasWall(-3, 0, 3)":                  "1 | 10",
		"a = hasWall(-4, 0, 5)":                  "0 | 10",
		"a = hasWall(58, 1, 0)":                  "0 | 10",
		"a = isOnBoard(4, -4)":                   "1 | 1",
		"a = isOnBoard(4, 1)":                    "0 | 1",
		"a = getPlacedWallCount()":               "2 | 1",
		"a, b, c, d = getPlacedWall(0)":          "-1 1 1 1 | 1",
		"a = getPlacedWall(2)":                   "they run from 0 to 1",
		"markTile(9, 9, 1)\nclearMarks()\na = 1": "1 | 1",
	} {
		targets, _, _ := strings.Cut(call[strings.LastIndex(call, "\n")+1:], " =")
		record := play(t, idle, fmt.Sprintf("%s\ntick = getTick()\nprint(%s, \"|\", tick)", call, targets), opening)
		if record.Outputs[1] != want && !strings.Contains(record.Faults[0].Message, want) {
			t.Errorf("%s: got %q and %q, want %q", call, record.Outputs[1], record.Faults[0].Message, want)
		}
	}
}

func TestOutputAfterTheEndIsTakenBack(t *testing.T) {
	flood := fmt.Sprintf("print(1)\nwait(5)\nprint(2)\nwait(1)\nwhile (1) do\nprint(%q)\nend while", strings.Repeat("x", 99))
	if record := play(t, flood, "wait(5)", ""); record.Outputs[0] != "12" || len(record.OutputCut) > 0 {
		t.Errorf("got %.20q, cut %v", record.Outputs[0], record.OutputCut)
	}
	if record := play(t, flood, idle, ""); len(record.Outputs[0]) != interp.MaxOutput || len(record.OutputCut) != 1 {
		t.Errorf("got %d bytes, cut %v", len(record.Outputs[0]), record.OutputCut)
	}
}

func TestAPersonHasNoClockAndIsWaitedFor(t *testing.T) {
	shuffle := strings.Fields(strings.Repeat("m0 m3 ", 20))
	players := prepare(t, engine.Entry{Person: true, Actions: shuffle}, engine.Entry{Person: true, Actions: shuffle[:39]})
	record, err := game.NewTable().Play(players, engine.Setup{})
	if err != nil || *record.Waiting != 1 || record.Winner != nil || record.Ticks != 79*engine.PersonTicks || record.Clocks[0] != engine.ClockTicks {
		t.Fatalf("got %+v, %v", record, err)
	}
	if err := game.Verify(record); err != nil {
		t.Error(err)
	}
	players = prepare(t, engine.Entry{Person: true, Actions: []string{"m1"}}, engine.Entry{Source: idle})
	if _, err := game.NewTable().Play(players, engine.Setup{}); err == nil || !strings.Contains(err.Error(), "off the board") {
		t.Errorf("a person's illegal move gave %v", err)
	}
}

func TestAGoBotPaysForItsActionsAlone(t *testing.T) {
	shuffle := match.Chooser(func(board engine.Board, _ *interp.Rand) (int, *engine.Fault) {
		return board.TurnNumber() / 2 % 2 * 3, nil
	})
	record, err := game.NewTable().Play([]engine.Player{shuffle, shuffle}, engine.Setup{})
	if err != nil || record.Summary != "Blue ran out of time in turn 598" || record.Ticks != 599_000 {
		t.Errorf("got %+v, %v", record, err)
	}
}

// The sample was written by version 1 of the format. It must open, unchanged, for good.
func TestAVersion1RecordOpens(t *testing.T) {
	text, err := os.ReadFile("testdata/record-v1.json")
	var record engine.Record
	if err := errors.Join(err, json.Unmarshal(text, &record)); err != nil {
		t.Fatal(err)
	}
	replay, err := hexidor.ReplayOf(&record)
	if err != nil {
		t.Fatal(err)
	}
	if len(replay.Positions) != 6 || replay.Refused.Reason != "Orange walked into a wall" || record.Outputs[0] != "hello\n" {
		t.Errorf("got %+v", replay)
	}
}

// FuzzRecord takes any record: one that passes the check must draw without a panic.
func FuzzRecord(f *testing.F) {
	sample, _ := os.ReadFile("testdata/record-v1.json")
	f.Add(sample)
	f.Add([]byte(`{"version":1,"game":"hexidor","actions":["m4"],"landed":[-5],"people":[2],"faults":[{"seat":1,"attempt":"w9,9,9,9"}]}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		var record engine.Record
		if json.Unmarshal(text, &record) != nil {
			return
		}
		if replay, err := hexidor.ReplayOf(&record); err == nil && len(replay.Positions) != len(record.Actions)+1 {
			t.Errorf("%d positions for %d actions", len(replay.Positions), len(record.Actions))
		}
	})
}
