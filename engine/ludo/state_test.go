package ludo

import (
	"strings"
	"testing"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/bot"
)

func TestTurnOrder(t *testing.T) {
	for _, test := range []struct {
		name    string
		pieces  [Pieces]int8
		actions string
		next    int
	}{
		{"three tries each", [4]int8{-1, -1, -1, -1}, "0:1:- 0:2:- 0:5:- 1:1:- 1:1:- 1:1:-", 2},
		{"a piece at home is not out", [4]int8{57, -1, -1, -1}, "0:1:- 0:2:-", 0},
		{"a piece in the centre row is", [4]int8{53, -1, -1, -1}, "0:1:0", 1},
		{"a 6 on the last try earns a roll", [4]int8{-1, -1, -1, -1}, "0:1:- 0:2:- 0:6:3 0:2:3", 1},
		{"a 6 earns a roll after a pass", [4]int8{3, -1, -1, -1}, "0:6:- 0:6:- 0:6:- 0:1:-", 1},
		{"a 6 renews the tries", [4]int8{-1, -1, -1, -1}, "0:1:- 0:2:- 0:6:- 0:1:- 0:1:- 0:1:-", 1},
		{"coming home earns no tries", [4]int8{55, -1, -1, -1}, "0:2:0", 1},
	} {
		state := NewState()
		state.Board[0] = test.pieces
		for action := range strings.FieldsSeq(test.actions) {
			state.Die = int(action[2] - '0')
			piece, err := state.Read(action)
			if err != nil {
				t.Fatalf("%s: %v", test.name, err)
			}
			state.Play(piece)
		}
		if state.Seat != test.next {
			t.Errorf("%s: seat %d is next", test.name, state.Seat)
		}
	}
}

func TestEndings(t *testing.T) {
	state := &State{Board: NewBoard(), Seat: 2, Die: 1, Rolls: MaxRolls - 1}
	lost := *state
	state.Board[0] = [Pieces]int8{57, 56, 57, 57}
	state.Play(1)
	if got := state.Status(); !got.Over() || got.Winner != 2 || got.Reason != ReasonHome {
		t.Errorf("the fourth piece home on the last roll: %+v", got)
	}
	if lost.Status().Over() {
		t.Error("the game ended before its last roll")
	}
	lost.Play(NoPiece)
	if got := lost.Status(); !got.Over() || got.Winner != engine.Nobody || got.Reason != ReasonRolls {
		t.Errorf("the last roll: %+v", got)
	}
}

func TestDiceAreFairAndFixed(t *testing.T) {
	var first strings.Builder
	var counts [Six + 1]int
	dice := NewDice(1)
	for i := range 60_000 {
		roll := dice.Roll()
		if counts[roll]++; i < 20 {
			first.WriteByte(byte('0' + roll))
		}
	}
	if first.String() != "52261322163522653262" {
		t.Errorf("the dice of seed 1 have changed, and with them every stored game: %s", first.String())
	}
	for face, count := range counts[1:] {
		if count < 9_700 || count > 10_300 {
			t.Errorf("%d came %d times in 60,000", face+1, count)
		}
	}
}

func TestGoBots(t *testing.T) {
	game := bot.Register(Rules(), Bots()...)
	seats := []bot.Seat{{Seat: 0, Bot: "go-random"}, {Seat: 1, Bot: "go-greedy"}, {Seat: 2, Bot: "go-random"}, {Seat: 3, Bot: "go-random"}}
	wins := 0
	for seed := range uint64(100) {
		state, err := bot.PlayBots(game, seats, seed, MaxRolls)
		if err != nil {
			t.Fatal(err)
		}
		if state.Status().Winner == 1 {
			wins++
		}
	}
	if wins < 40 {
		t.Errorf("go-greedy won %d of 100 against random moves", wins)
	}
}
