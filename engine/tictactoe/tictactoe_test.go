package tictactoe

import (
	"strings"
	"testing"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/bot"
)

func after(board Board, square int) Board {
	if err := board.Apply(engine.Action{Input: square}); err != nil {
		panic(err)
	}
	return board
}

func TestTheGameTreeHasItsKnownSize(t *testing.T) {
	endings := map[int]int{}
	var walk func(Board)
	walk = func(board Board) {
		if status := board.Status(); status.Over() {
			endings[status.Winner]++
		}
		for _, offer := range engine.Expand(board.Offers(nil)) {
			walk(after(board, offer.Action.Input))
		}
	}
	if walk(Board{}); endings[0] != 131_184 || endings[1] != 77_904 || endings[engine.Nobody] != 46_080 {
		t.Error(endings)
	}
}

// Every reply is tried against every move that perfect may pick, whatever its tie-breaks.
func TestPerfectNeverLoses(t *testing.T) {
	for seat := range 2 {
		seen := map[Board]bool{}
		var walk func(Board)
		walk = func(board Board) {
			if seen[board] {
				return
			}
			seen[board] = true
			switch status := board.Status(); {
			case status.Over():
				if status.Winner == 1-seat {
					t.Fatalf("perfect lost in seat %d: %v", seat, board.marks)
				}
			case status.Mover == seat:
				for _, square := range picks(t, board) {
					walk(after(board, square))
				}
			default:
				for _, offer := range engine.Expand(board.Offers(nil)) {
					walk(after(board, offer.Action.Input))
				}
			}
		}
		if walk(Board{}); len(seen) < 1000 {
			t.Errorf("only %d positions were reached", len(seen))
		}
	}
}

// picks gives the squares that perfect scores as high as the one that it chooses.
func picks(t *testing.T, board Board) (squares []int) {
	probe := bot.Bot{Choose: func(turn *bot.Turn, rng *bot.Rand) int {
		score := func(offer engine.Offer) int { return worth(turn.Simulate(0), offer.Action, Squares, -Squares, Squares) }
		chosen := perfect.Choose(turn, rng)
		highest := score(turn.Offers[chosen])
		for _, offer := range turn.Offers {
			if score(offer) >= highest {
				squares = append(squares, offer.Action.Input)
			}
		}
		return chosen
	}}
	if played, err := probe.Step(&board, 0, 0, new(bot.Rand)); err != nil || len(played.Faults) > 0 {
		t.Fatal(played, err)
	}
	return squares
}

func TestGreedyWinsBeforeItBlocks(t *testing.T) {
	for moves, want := range map[string]string{"a1 a2 b1": "c1", "a1 a2 b1 b2": "c1", "a1 a2 b1 b2 a3": "c2"} {
		board := &Board{}
		for move := range strings.FieldsSeq(moves) {
			action, _ := engine.FindAction(board, move)
			*board = after(*board, action.Input)
		}
		if played, _ := greedy.Step(board, 0, 0, new(bot.Rand)); played.Notation != want {
			t.Errorf("after %s it played %s", moves, played.Notation)
		}
	}
}

func TestEveryBotFinishesItsGames(t *testing.T) {
	for _, house := range Game().House() {
		for seed := range uint64(4) {
			if _, err := bot.PlayBots(Game(), []bot.Seat{{Seat: 0, Bot: house.ID}, {Seat: 1, Bot: house.ID}}, seed, Squares); err != nil {
				t.Error(err)
			}
		}
	}
}

func FuzzDescribe(f *testing.F) {
	for _, seed := range []string{"", "a1 a2 b1 b2 c1", "a1 a1", "a1 a2 b1 b2 c1 c3", "d9 \x00"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		actions := strings.Fields(text)
		squares, err := Describe(actions)
		marked := 0
		for _, square := range squares {
			if square.Owner != nil {
				marked++
			}
		}
		if err == nil && marked != len(actions) {
			t.Errorf("%q marked %d squares", text, marked)
		}
	})
}
