package bot_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/bot"
)

// flawed is duel with one mistake in its rules, which shows once South is to move.
type flawed struct {
	*duel
	flaw string
}

func flawedRules(flaw string) bot.Rules {
	rules := duelRules
	rules.Start = func() engine.State { return flawed{&duel{}, flaw} }
	return rules
}

func (f flawed) has(flaw string) bool { return f.flaw == flaw && f.done == 1 }

func (f flawed) Clone() engine.State {
	if f.has("shares") {
		return f
	}
	return flawed{f.duel.Clone().(*duel), f.flaw}
}

func (f flawed) View(seat int) engine.State { return flawed{f.duel.View(seat).(*duel), f.flaw} }

func (f flawed) Notation(action engine.Action) string {
	if f.has("ambiguous") {
		return "boost"
	}
	return f.duel.Notation(action)
}

func (f flawed) Offers(to []engine.Offer) []engine.Offer {
	switch {
	case f.has("only cancel"):
		return append(to, engine.Offer{Kind: engine.Cancel})
	case f.has("no offers"):
		return to
	}
	return f.duel.Offers(to)
}

func (f flawed) Apply(action engine.Action) error {
	switch {
	case f.has("refuses"), f.has("picky") && action == engine.Action{Command: boost}:
		return errors.New("no")
	case f.has("endless") && action.Command == confirm, f.has("lax"):
		return nil
	}
	return f.duel.Apply(action)
}

func seats(ids ...string) (seats []bot.Seat) {
	for seat, id := range ids {
		seats = append(seats, bot.Seat{Seat: seat, Bot: id})
	}
	return seats
}

func TestPlayBotsGivesTheFinalState(t *testing.T) {
	for _, rules := range []bot.Rules{duelRules, flawedRules("picky")} {
		state, err := bot.PlayBots(bot.Register(rules, first, random), seats("random", "first"), 5, 2)
		if err != nil || !state.Status().Over() {
			t.Errorf("got %+v, %v", state, err)
		}
	}
}

func TestPlayBotsNamesEachMistake(t *testing.T) {
	calls := 0
	stateful := named("stateful", func(turn *bot.Turn, _ *bot.Rand) int { calls++; return calls % len(turn.Offers) })
	late := named("late", func(turn *bot.Turn, _ *bot.Rand) int { return -turn.Step })
	expect := func(game *bot.Game, seats []bot.Seat, decisions int, want string) {
		t.Helper()
		_, err := bot.PlayBots(game, seats, 0, decisions)
		if mistake, ok := errors.AsType[*bot.Mistake](err); !ok || !strings.HasPrefix(mistake.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	for _, c := range faulty {
		expect(bot.Register(duelRules, first, named("faulty", c.choose)), seats("first", "faulty"), 9,
			`decision 1, step 0, seat 1, bot "faulty": the bot `+c.message)
	}
	game := bot.Register(duelRules, first, stateful, late)
	expect(game, seats("late", "first"), 9, `decision 0, step 1, seat 0, bot "late": the bot gave no answer`)
	expect(game, seats("stateful", "first"), 9, `decision 0, step 0, seat 0, bot "stateful": the bot answered the same turn in two ways`)
	expect(game, seats("first", "ghost"), 9, `seat 1: Duel has no bot "ghost"; it has first, stateful, late`)
	expect(game, slices.Concat(seats("first"), seats("late")), 9, "seat 0 is named twice")
	expect(game, seats("first"), 9, "seat 1 has no bot")
	expect(game, seats("first", "first", "first"), 9, "there is no seat 2")
	expect(game, seats("first", "first"), 1, `decision 1, step 0, seat 1, bot "first": the match has not ended after 1 decisions`)
	for flaw, want := range map[string]string{
		"only cancel": `step 0, seat 1, bot "first": the game is not over, but offers the seat no choice or confirm`,
		"no offers":   `step 0, seat 1, bot "first": the game is not over, but offers the seat no choice or confirm`,
		"refuses":     `step 0, seat 1, bot "first": the game refused every offer, last of all boost3: no`,
		"endless":     `step 64, seat 1, bot "first": the decision did not end within 64 steps`,
	} {
		expect(bot.Register(flawedRules(flaw), first), seats("first", "first"), 9, "decision 1, "+want)
	}
}

func TestARefusedOfferIsRecordedAndAnotherChosen(t *testing.T) {
	record, err := play(flawedRules("picky"), 0, first, first)
	if err != nil || record.Actions[4] != "boost1" || len(record.Faults) != 1 || record.Faults[0].Attempt != "boost0" {
		t.Errorf("got %+v, %v", record, err)
	}
}

func TestPlayRandomPassesSoundRulesAndFindsFlaws(t *testing.T) {
	for seed := range uint64(100) {
		if err := bot.PlayRandom(duelRules, seed, 200); err != nil {
			t.Fatal(err)
		}
	}
	for flaw, want := range map[string]string{
		"shares":    "a copy shares something",
		"ambiguous": `both written "boost"`,
		"no offers": "has no offers",
		"refuses":   "is on offer, but was refused",
		"lax":       "accept an action that is not on offer",
		"endless":   "has not ended",
	} {
		if err := bot.PlayRandom(flawedRules(flaw), 1, 200); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", flaw, err)
		}
	}
}
