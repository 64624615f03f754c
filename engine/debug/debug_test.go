package debug_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/debug"
	"github.com/hexarena/hexarena/engine/hexidor"
	"github.com/hexarena/hexarena/engine/match"
	"github.com/hexarena/hexarena/engine/match/matchtest"
	"github.com/hexarena/hexarena/interp"
)

type session struct {
	*debug.Session
	t        *testing.T
	record   *engine.Record
	programs [2]*interp.Program
}

func open(t *testing.T, blue, orange string) session {
	t.Helper()
	s := session{t: t}
	for seat, source := range []string{blue, orange} {
		program, diagnostics := interp.Compile(source, hexidor.Library())
		if program == nil {
			t.Fatal(diagnostics)
		}
		s.programs[seat] = program
	}
	var err error
	if s.record, err = (&match.Game{Rules: hexidor.Rules()}).NewTable().Play([]engine.Player{s.programs[0], s.programs[1]}, engine.Setup{Seed: 3}); err != nil {
		t.Fatal(err)
	}
	if s.Session, err = debug.Open(hexidor.Rules(), s.record, s.programs); err != nil {
		t.Fatal(err)
	}
	return s
}

func (s session) to(command debug.Command) *debug.State {
	s.t.Helper()
	state, err := s.Go(command)
	if err != nil {
		s.t.Fatal(err)
	}
	return state
}

// show writes a bot's call stack as "function:line name=value ...", innermost first.
func show(bot *debug.BotState) string {
	var parts []string
	for _, frame := range bot.Frames {
		parts = append(parts, fmt.Sprintf("%s:%d", frame.Function, frame.Line))
		for _, v := range frame.Variables {
			if v.Value.Number != nil {
				v.Value.Preview = fmt.Sprint(*v.Value.Number)
			}
			parts = append(parts, v.Name+"="+v.Value.Preview)
		}
	}
	return strings.Join(parts, " ")
}

const counter = `function sum(n) do
  if (n == 0) then
    return 0
  end if
  less = n - 1
  total = sum(less)
  total += n
  return total
end function
list = []
for (i = 1 to 3) do
  x = sum(i)
  push(list, x)
  println("😀", x)
  markTile(0, i, x)
end for
x = list[3]
`

const sleeper = "wait(10)\nwait(1000)\n"

func TestSteppingBothWays(t *testing.T) {
	s := open(t, counter, sleeper)
	s.to(debug.Command{To: "moment"})
	onSecondCall := []debug.Breakpoint{{Line: 3, Condition: "i == 2"}}
	for _, c := range []struct {
		command debug.Command
		want    string
	}{
		{debug.Command{To: "over"}, ":11 list=[]"},
		{debug.Command{To: "over"}, ":12 list=[] i=1"},
		{debug.Command{To: "over"}, ":13 list=[] i=1 x=1"},
		{debug.Command{To: "into", Back: true}, "sum:8 n=1 less=0 total=1 :12 list=[] i=1"},
		{debug.Command{To: "out", Back: true}, ":12 list=[] i=1"},
		{debug.Command{To: "into"}, "sum:2 n=1 :12 list=[] i=1"},
		{debug.Command{To: "continue", Breakpoints: onSecondCall}, "sum:3 n=0 sum:6 n=1 less=0 sum:6 n=2 less=1 :12 list=[1] i=2 x=1"},
		{debug.Command{To: "out"}, "sum:7 n=1 less=0 total=0 sum:6 n=2 less=1 :12 list=[1] i=2 x=1"},
		{debug.Command{To: "end"}, ":17 list=[1, 3, 6] i=4 x=6"},
		{debug.Command{To: "over", Back: true}, ":11 list=[1, 3, 6] i=3 x=6"},
		{debug.Command{To: "continue", Back: true, Breakpoints: []debug.Breakpoint{{Line: 14, Condition: "list[1] == x"}}}, ":14 list=[1, 3] i=2 x=3"},
		{debug.Command{To: "output", Offset: 10}, ":14 list=[1, 3, 6] i=3 x=6"},
		{debug.Command{To: "output", Offset: 9}, ":14 list=[1, 3] i=2 x=3"},
		{debug.Command{To: "continue", Back: true}, ":10"},
	} {
		if got := show(s.to(c.command).Bots[0]); got != c.want {
			t.Fatalf("%+v:\n got %s\nwant %s", c.command, got, c.want)
		}
	}
}

func TestTheRivalMarksAndArraysAreThoseOfTheTick(t *testing.T) {
	s := open(t, counter, sleeper)
	state := s.to(debug.Command{To: "tick", Tick: 16})
	if busy := state.Bots[1].Busy; *busy != (debug.Busy{Line: 2, Until: 1010}) || state.Bots[1].Line != 0 || state.Clocks[0] != 299_984 {
		t.Errorf("got %+v and clocks %v", state.Bots[1], state.Clocks)
	}
	if blue := state.Bots[0]; !reflect.DeepEqual(blue.Marks, []debug.Mark{{Q: 0, R: 1, Value: 1}}) || blue.Printed != 5 {
		t.Errorf("got %+v", blue)
	}
	frames := s.to(debug.Command{To: "end"}).Bots[0].Frames
	values, err := s.Array(0, *frames[0].Variables[0].Value.Array, 1, 99)
	if err != nil || len(values) != 2 || *values[1].Number != 6 {
		t.Errorf("got %v, %v", values, err)
	}
	if _, err := s.Array(0, 1<<40, 0, 1); err == nil {
		t.Error("an array that does not exist was read")
	}
}

func TestContinueStopsAtEitherBotInTheOrderOfTheGame(t *testing.T) {
	const spin = "for (i = 1 to 2) do\nx = i\nend for\nwait(9)"
	s := open(t, spin, spin)
	s.to(debug.Command{To: "tick"})
	for back, want := range []string{"0@1 1@1 0@3 1@3 end", "1@3 0@3 1@1 0@1 start"} {
		got := ""
		for stop := "breakpoint"; stop == "breakpoint"; {
			state := s.to(debug.Command{To: "continue", Back: back == 1, Breakpoints: []debug.Breakpoint{{Seat: 0, Line: 2}, {Seat: 1, Line: 2}}})
			if stop = state.Stop; stop == "breakpoint" {
				got += fmt.Sprintf("%d@%d ", state.Moment.Seat, state.Tick)
			} else {
				got += stop
			}
		}
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestABadConditionIsAnError(t *testing.T) {
	s := open(t, counter, sleeper)
	for condition, want := range map[string]string{"totl > 1": "no variable `totl`", "n +": "line 2", `"a"`: "line 2"} {
		if _, err := s.Go(debug.Command{To: "continue", Breakpoints: []debug.Breakpoint{{Line: 2, Condition: condition}}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", condition, err)
		}
	}
}

// A replay must give the record's output, clocks and losing line, wherever the user has been before.
func TestDebuggingNeverChangesAResult(t *testing.T) {
	for seed := range uint64(120) {
		s := open(t, matchtest.Bot(2*seed), matchtest.Bot(2*seed+1))
		rng := interp.Rand(seed)
		visit := debug.Command{To: "tick", Tick: rng.Intn(s.record.Ticks + 1), Seat: rng.Intn(2)}
		first := s.to(visit)
		for range 12 {
			s.to(debug.Command{To: []string{"into", "over", "out", "continue", "turn", "end"}[rng.Intn(6)], Seat: rng.Intn(2), Back: rng.Intn(2) == 0, Turn: rng.Intn(9)})
		}
		if again := s.to(visit); show(first.Bots[0])+show(first.Bots[1]) != show(again.Bots[0])+show(again.Bots[1]) {
			t.Fatalf("seed %d: tick %d looks different the second time", seed, visit.Tick)
		}
		end := s.to(debug.Command{To: "continue"})
		for seat, profile := range s.Profiles() {
			paid, all := 0, 0
			for _, line := range profile.Lines {
				paid, all = paid+line.Paid, all+line.Paid+line.Free
			}
			if paid != engine.ClockTicks-s.record.Clocks[seat] || all != s.record.Ticks || end.Clocks[seat] != s.record.Clocks[seat] ||
				end.Bots[seat].Printed != len(utf16.Encode([]rune(s.record.Outputs[seat]))) {
				t.Fatalf("seed %d, seat %d: paid %d of %d, printed %d; the record is %.100v", seed, seat, paid, all, end.Bots[seat].Printed, *s.record)
			}
		}
		for _, fault := range s.record.Faults {
			if lost := s.to(debug.Command{To: "end"}); lost.Moment.Seat != fault.Seat || lost.Bots[fault.Seat].Line != fault.Line {
				t.Fatalf("seed %d: the end is at %+v, but the fault is %+v", seed, lost.Bots[fault.Seat], fault)
			}
		}
	}
}

func TestOneBotIsDebuggedAgainstTheRecordAlone(t *testing.T) {
	s := open(t, matchtest.Bot(0), matchtest.Bot(1))
	for seed := uint64(2); len(s.record.Actions) < 6; seed++ {
		s = open(t, matchtest.Bot(seed), matchtest.Bot(seed+100))
	}
	visit := debug.Command{To: "tick", Tick: s.record.Ticks / 2, Seat: 1}
	want := show(s.to(visit).Bots[1])
	var err error
	if s.Session, err = debug.Open(hexidor.Rules(), new(s.record.Public()), [2]*interp.Program{1: s.programs[1]}); err != nil {
		t.Fatal(err)
	}
	if state := s.to(visit); state.Bots[0] != nil || show(state.Bots[1]) != want {
		t.Errorf("got %+v after %d actions", state, len(s.record.Actions))
	}
	if _, err := debug.Open(hexidor.Rules(), s.record, [2]*interp.Program{1: s.programs[0]}); err == nil {
		t.Error("another bot's source was accepted")
	}
}

func TestSeekingAGameThatHoardsMemory(t *testing.T) {
	const hoarder = "all = []\nwhile (1) do\nrow = newArray(40, all)\npush(all, row)\nend while"
	s := open(t, hoarder, hoarder)
	for _, rounds := range []int{23_000, 5, 11_111} {
		if got := *s.to(debug.Command{To: "tick", Tick: 1 + 13*rounds}).Bots[1].Frames[0].Variables[0].Value.Length; got != rounds {
			t.Errorf("%d rows after %d rounds", got, rounds)
		}
	}
}

func TestProfileCountsCalls(t *testing.T) {
	top := open(t, counter, sleeper).Profiles()[0].Functions[0]
	if top.Function != "sum" || top.Cost != (debug.Cost{Paid: 36, Count: 9}) {
		t.Errorf("got %+v", top)
	}
}
