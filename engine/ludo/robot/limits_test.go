package robot

import (
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/hexarena/hexarena/engine/ludo"
)

// The same robots play in the page and the Worker in site/tests.
func TestMisbehavingRobotsOnlyLoseTheirTurns(t *testing.T) {
	var robots []struct {
		Name, Kind, Source string
		Line               int
	}
	data, _ := os.ReadFile("testdata/misbehaving.json")
	if err := json.Unmarshal(data, &robots); err != nil {
		t.Fatal(err)
	}
	passer := play(t, robotOf("return -1"), "careful")
	for _, robot := range robots {
		record := play(t, robot.Source, "careful")
		if !slices.Equal(record.Actions, passer.Actions) {
			t.Errorf("%s: the game differs from one in which it passes", robot.Name)
		}
		for i, fault := range record.Faults {
			kind, line := robot.Kind, robot.Line
			if i >= MaxTimeouts && kind != FaultError {
				kind, line = FaultRetired, 0
			}
			if fault.Seat != 0 || fault.Kind != kind || fault.Line != line {
				t.Errorf("%s: fault %d is %+v", robot.Name, i, fault)
				break
			}
		}
		if len(record.Faults) <= MaxTimeouts {
			t.Errorf("%s: only %d faults", robot.Name, len(record.Faults))
		}
	}
}

func TestATimeoutRestartsTheRobot(t *testing.T) {
	record := play(t, robotOf(`turns = (this.turns || 0) + 1; console.log(turns);
		if (turns === 2) new ArrayBuffer(16 << 20); return 0;`), "go-greedy")
	if got := strings.Join(printed(record, 0), ""); got != "121212" {
		t.Errorf("the robot counted %s", got)
	}
}

func TestAnExceptionKeepsVariablesAndIsNoTimeout(t *testing.T) {
	record := play(t, robotOf("turns = (this.turns || 0) + 1; if (turns <= 5) throw 1; return 0;"), "go-greedy")
	if len(record.Faults) != 5 {
		t.Errorf("faults: %+v", record.Faults)
	}
}

func TestAGamesWorkRunsOut(t *testing.T) {
	program := prepare(t, robotOf("for (var i = 0; i < 1e4; i++); return 0;"))[0].(*program)
	r, err := newRobot(program, ludo.SeatSeeds(1, 0))
	if err != nil {
		t.Fatal(err)
	}
	defer r.Release()
	boards := []ludo.Board{ludo.NewBoard()}
	r.choose(0, boards)
	turn := 500*TurnFuel - r.fuel
	r.fuel = turn * 5 / 2
	var got []string
	for range 4 {
		if index, fault := r.choose(0, boards); index == 0 {
			got = append(got, "moves")
		} else {
			got = append(got, fault.Kind)
		}
	}
	if want := []string{"moves", "moves", FaultRetired, FaultRetired}; !slices.Equal(got, want) {
		t.Errorf("with fuel for two and a half turns of %d: %v", turn, got)
	}
}

func TestOutputIsCutAtACharacter(t *testing.T) {
	record := play(t, "go-greedy", robotOf("console.log('é'.repeat(20000)); return 0;"), "go-greedy")
	output := record.Outputs[1]
	if len(output) > MaxOutput || len(output) < MaxOutput-1 || !utf8.ValidString(output) || !slices.Equal(record.OutputCut, []int{1}) {
		t.Errorf("%d bytes, cut %v", len(output), record.OutputCut)
	}
}

func TestARecordOfEndlessFaultsStaysSmall(t *testing.T) {
	record := play(t, robotOf("if (!this.out) return out = 1, 0; throw Error('<'.repeat(999));"))
	if text, _ := json.Marshal(record); len(record.Faults) < 4900 || len(text) > 1<<20 {
		t.Errorf("%d faults take %d bytes", len(record.Faults), len(text))
	}
}

func TestTheLargestRobotPlays(t *testing.T) {
	source := robotOf("return [" + strings.Repeat("'ab',", MaxSource/6) + "].length % moves.length;")
	source += strings.Repeat(" ", MaxSource-len(source))
	players := prepare(t, source, "go-greedy")
	if players[0].(*program).image != nil {
		t.Error("so large a robot should keep no image")
	}
	if diagnostics := game.Check(source + " "); len(diagnostics) != 1 || !strings.Contains(diagnostics[0].Message, "limit") {
		t.Errorf("a byte more gives %v", diagnostics)
	}
	source = robotOf("return 0; /*" + strings.Repeat("x", MaxSource-100) + "*/")
	if got, want := play(t, source, "go-greedy"), play(t, firstMove, "go-greedy"); !reflect.DeepEqual(got, want) {
		t.Errorf("a long comment changed the game: %.1v", got.Faults)
	}
}
