package robot

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/ludo"
)

func TestExpressions(t *testing.T) {
	for expression, want := range map[string]string{
		"moves.length, moves[2].players[0].pieces, moves[2].position":                       "4 [-1,-1,1,-1] 0",
		"moves[0].rotate().players[3].pieces[0], moves[0].rotate().position":                "40 1",
		"moves[0].rotate().rotate().rotate().rotate().position":                             "0",
		"moves[0].propagate(5).map(b => b.players[0].pieces), moves[0].propagate(6).length": "[[12,-1,-1,-1]] 4",
		"moves[0].rotate().propagate(3)":                                                    "[]",
		"(moves[0].players[0].pieces[0] = 50, moves[0].propagate(1)[0].players[0].pieces)":  "[57,-1,-1,-1]",
		"rules.jump(6), rules.jump(7), rules.jump(-1), rules.jump(99), rules.started(99)":   "12 7 -1 99 true",
		"rules.globe(61), rules.canmove(-2), rules.star(undefined), rules.done('57')":       "false false false true",
		"Object.keys(Bestiary).length, Bestiary.careful(moves, rules) < moves.length":       "15 true",
		"typeof Date, typeof fetch, typeof localStorage, typeof setTimeout, typeof require": strings.Repeat("undefined ", 4) + "undefined",
		"typeof performance, typeof WebAssembly, typeof callHost, typeof std, typeof os":    strings.Repeat("undefined ", 4) + "undefined",
		"'é😀', '\\ud800!', null, undefined, NaN, 1n, new RangeError('r'), { a: [1] }":       "é😀 \ufffd! null undefined NaN 1 RangeError: r {\"a\":[1]}",
		"(o => o.o = o)({}), Object.create(null), Symbol('s')":                              "[object] {} Symbol(s)",
		"'😀'.repeat(300) + 'x' + '😀'.repeat(300)":                                           strings.Repeat("😀", 300) + "x" + strings.Repeat("😀", 300),
		"(function down(n) { return n && 1 + down(n - 1); })(400)":                          "400",
		"new Uint8Array(14e6).length":                                                       "14000000",
	} {
		record := play(t, robotOf("if (!this.done) console.log("+expression+"); done = true; return 0;"), "go-greedy")
		if got := printed(record, 0)[0]; got != want || len(record.Faults) > 0 {
			t.Errorf("%s printed %q, want %q; faults %.1v", expression, got, want, record.Faults)
		}
	}
}

func TestHelpersGiveTheRulesAnswers(t *testing.T) {
	record := play(t, robotOf(`if (!this.done) for (let p = -3; p < 70; p++) console.log(rules.globe(p), rules.star(p),
		rules.jump(p), rules.started(p), rules.done(p), rules.canmove(p), rules.outofreach(p)); done = true; return 0;`), "go-greedy")
	for p := -3; p < 70; p++ {
		want := fmt.Sprint(ludo.Globe(p), ludo.Star(p), ludo.Jump(p), ludo.Started(p), ludo.Done(p), ludo.CanMove(p), ludo.OutOfReach(p))
		if got := printed(record, 0)[p+3]; got != want {
			t.Errorf("square %d: got %s, want %s", p, got, want)
		}
	}
}

func TestEachSeatGetsTheBoardsThatTheReplayShows(t *testing.T) {
	record := play(t, robotOf("console.log(moves[0].position, moves.map(m => m.players.map(p => p.pieces))); return moves.length - 1;"))
	positions, err := Replay(record)
	if err != nil {
		t.Fatal(err)
	}
	want := make([]string, ludo.Seats)
	for _, position := range positions {
		var boards []ludo.Board
		for _, offer := range position.Offers {
			boards = append(boards, offer.Seen)
		}
		if text, _ := json.Marshal(boards); boards != nil {
			want[position.Mover] += fmt.Sprintf("%d %s\n", position.Mover, text)
			if position.Played.Offer != len(boards)-1 {
				t.Fatalf("the robot chose its last board, but the game played %+v", position.Played)
			}
		}
	}
	if !slices.Equal(record.Outputs, want) || record.Winner == nil {
		t.Errorf("the robots saw other boards than the replay shows; %s", record.Summary)
	}
}

func TestPasses(t *testing.T) {
	const moves = ", but the moves run from 0 to 3"
	for body, want := range map[string]engine.Fault{
		"return 4":       {Kind: FaultAnswer, Message: "answered 4" + moves},
		"return -2":      {Kind: FaultAnswer, Message: "answered -2" + moves},
		"return 0.5":     {Kind: FaultAnswer, Message: "answered 0.5" + moves},
		"return 2 ** 32": {Kind: FaultAnswer, Message: "answered 4294967296" + moves},
		"return '0'":     {Kind: FaultAnswer, Message: `answered "0"` + moves},
		"return 0n":      {Kind: FaultAnswer, Message: "answered the BigInt 0" + moves},
		"throw new Proxy({}, { getPrototypeOf() { throw 1 } })": {Kind: FaultError, Message: "threw an exception"},
		"return false":                    {Kind: FaultAnswer, Message: "answered false" + moves},
		"":                                {Kind: FaultAnswer, Message: "answered undefined" + moves},
		"moves.push(1); return 4":         {Kind: FaultAnswer, Message: "answered 4" + moves},
		"throw 'up'":                      {Kind: FaultError, Message: `threw "up"`},
		"throw Error('a\\nb')":            {Kind: FaultError, Message: "Error: a b", Line: 1},
		"throw Error('x'.repeat(1e5))":    {Kind: FaultError, Message: "Error: " + strings.Repeat("x", 193) + "…", Line: 1},
		"\r\n\r\nreturn new Date()":       {Kind: FaultError, Message: "ReferenceError: 'Date' is not defined", Line: 3},
		"\nmoves[0].propagate(7)":         {Kind: FaultError, Message: "RangeError: a roll is 1 to 6, not 7", Line: 2},
		"\nmoves[0].propagate(0)":         {Kind: FaultError, Message: "RangeError: a roll is 1 to 6, not 0", Line: 2},
		"\nmoves[0].propagate('1')":       {Kind: FaultError, Message: `RangeError: a roll is 1 to 6, not "1"`, Line: 2},
		"\nBestiary.sage()":               {Kind: FaultError, Message: "TypeError: cannot read property 'length' of undefined", Line: 2},
		"Error = String = JSON = 0; x.y;": {Kind: FaultError, Message: "ReferenceError: 'x' is not defined", Line: 1},
		"moves[0].players[1].pieces[0] = 58; moves[0].rotate()": {
			Kind: FaultError, Message: "TypeError: a board's pieces are on -1 to 57, and its position is 0 to 3", Line: 1,
		},
	} {
		record := play(t, robotOf(body), "go-greedy")
		got := record.Faults[0]
		if got.Stack = nil; !reflect.DeepEqual(got, want) || record.Actions[0] != "0:6:-" {
			t.Errorf("%s: %s with %+v, want %+v", body, record.Actions[0], got, want)
		}
	}
}

func TestNobodyWinsWhenAllPass(t *testing.T) {
	record := play(t, robotOf("return -1"))
	if record.Winner != nil || record.Reason != ludo.ReasonRolls || len(record.Actions) != 5000 || len(record.Faults) > 0 {
		t.Errorf("%s after %d actions, with %d faults", record.Summary, len(record.Actions), len(record.Faults))
	}
}

func TestVariablesLastOneGameAndBelongToOneSeat(t *testing.T) {
	players := prepare(t, robotOf("turns = (this.turns || 0) + 1; console.log(turns); return 0;"))
	for range 2 {
		record := playSeed(t, 1, players)
		for seat := range ludo.Seats {
			if lines := printed(record, seat); lines[0] != "1" || lines[len(lines)-1] != fmt.Sprint(len(lines)) {
				t.Fatalf("seat %d counted %v", seat, lines)
			}
		}
	}
}

func TestRandomIsSeededAndLeavesTheDiceAlone(t *testing.T) {
	players := prepare(t, robotOf("console.log(Math.random(), Math.random()); return 0;"))
	record := playSeed(t, 1, players)
	if !reflect.DeepEqual(record, playSeed(t, 1, players)) || !slices.Equal(record.Actions, playSeed(t, 1, prepare(t, firstMove)).Actions) {
		t.Error("random numbers changed the game")
	}
	seen, sum := map[float64]bool{}, 0.0
	numbers := strings.Fields(strings.Join(append(playSeed(t, 2, players).Outputs, record.Outputs...), ""))
	for _, text := range numbers {
		var number float64
		if _, err := fmt.Sscan(text, &number); err != nil || number < 0 || number >= 1 || seen[number] {
			t.Fatalf("%s is out of range, or came in another seat or game", text)
		}
		seen[number], sum = true, sum+number
	}
	if mean := sum / float64(len(numbers)); mean < 0.47 || mean > 0.53 {
		t.Errorf("%d numbers have the mean %f", len(numbers), mean)
	}
}

func TestARobotChangesNothingOutsideItself(t *testing.T) {
	vandal := robotOf(`for (const move of moves) for (const player of move.players) player.pieces.fill(57);
		rules.globe = rules.started = Bestiary.sage = Bestiary.bully = Math.max = Math.random = Array.prototype.map = () => 0;
		Object.getPrototypeOf(moves[0]).propagate = null;
		return 0;`)
	got, want := play(t, vandal, "sage", "council", "whimsy"), play(t, firstMove, "sage", "council", "whimsy")
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the vandal changed the game: %s, not %s", got.Summary, want.Summary)
	}
}

func TestAPersonPlaysToTheEnd(t *testing.T) {
	players := prepare(t, "go-greedy")
	var actions []string
	for {
		players[2], _ = game.Prepare(engine.Entry{Person: true, Actions: actions})
		record := playSeed(t, 3, players)
		positions, err := Replay(record)
		if err != nil {
			t.Fatal(err)
		}
		if record.Waiting == nil {
			players[2] = prepare(t, firstMove)[0]
			if !slices.Equal(record.Actions, playSeed(t, 3, players).Actions) || !slices.Equal(record.People, []int{2}) {
				t.Error("a person who takes each first move played another game than a robot that does")
			}
			break
		}
		actions = append(actions, positions[len(positions)-1].Offers[0].Action)
	}
	players[2], _ = game.Prepare(engine.Entry{Person: true, Actions: []string{"2:7:0"}})
	if _, err := game.NewTable().Play(players, engine.Setup{Seed: 3}); err == nil || !strings.Contains(err.Error(), "2:6:0") {
		t.Errorf("a bad action gave %v", err)
	}
}
