package bot_test

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/bot"
)

// duel has hidden information, chance and decisions of several steps. Each seat is dealt one of
// six cards face down. In turn each picks a boost, and confirms it or takes it back.
// The higher card plus boost wins, but a total above 7 counts as 0.
type duel struct {
	cards, boosts [2]int // a card is 0 until dealt, and in the other seat's view
	dealt, done   int
	picked        bool
}

const (
	deal = iota
	boost
	confirm
	cancel
)

var duelRules = bot.Rules{
	Info:  engine.Info{ID: "duel", Name: "Duel", Seats: []string{"North", "South"}},
	Start: func() engine.State { return &duel{} },
	Fuel:  1000,
}

func (d *duel) Status() engine.Status {
	switch {
	case d.dealt < 2 || d.done == 2 && slices.Contains(d.cards[:], 0):
		return engine.Status{Mover: engine.Chance}
	case d.done < 2:
		return engine.Status{Mover: d.done, Midway: d.picked}
	}
	status := engine.Status{Mover: engine.Nobody, Winner: engine.Nobody, Reason: "showdown"}
	for seat := range 2 {
		if d.total(seat) > d.total(1-seat) {
			status.Winner = seat
		}
	}
	return status
}

func (d *duel) total(seat int) int {
	if total := d.cards[seat] + d.boosts[seat]; total <= 7 {
		return total
	}
	return 0
}

func (d *duel) Offers(to []engine.Offer) []engine.Offer {
	switch status := d.Status(); {
	case status.Over():
		return to
	case status.Mover == engine.Chance:
		deck := slices.DeleteFunc([]int{1, 2, 3, 4, 5, 6}, func(card int) bool { return slices.Contains(d.cards[:], card) })
		return append(to, engine.Offer{Action: engine.Action{Command: deal}, Inputs: deck})
	case d.picked:
		return append(to,
			engine.Offer{Kind: engine.Cancel, Action: engine.Action{Command: cancel}},
			engine.Offer{Kind: engine.Confirm, Action: engine.Action{Command: confirm}})
	}
	return append(to, engine.Offer{Action: engine.Action{Command: boost}, Inputs: []int{0, 1, 2, 3}})
}

func (d *duel) Apply(action engine.Action) error {
	if !slices.ContainsFunc(engine.Expand(d.Offers(nil)), func(o engine.Offer) bool { return o.Action == action }) {
		return errors.New("not on offer")
	}
	switch action.Command {
	case deal:
		d.cards[slices.Index(d.cards[:], 0)] = action.Input
		d.dealt++
	case boost:
		d.boosts[d.done] = action.Input
	case confirm:
		d.done++
	}
	d.picked = action.Command == boost
	return nil
}

func (d *duel) Notation(action engine.Action) string {
	return fmt.Sprint([]string{"deal", "boost", "confirm", "cancel"}[action.Command], action.Input)
}

func (d *duel) Clone() engine.State { return new(*d) }

func (d *duel) View(seat int) engine.State {
	view := *d
	view.cards[1-seat] = 0
	return &view
}

func named(id string, choose func(*bot.Turn, *bot.Rand) int) bot.Bot {
	return bot.Bot{Profile: engine.Profile{ID: id, Name: id, Description: "A bot for tests."}, Choose: choose}
}

var (
	first  = named("first", func(*bot.Turn, *bot.Rand) int { return 0 })
	random = named("random", func(turn *bot.Turn, rng *bot.Rand) int { return rng.Intn(len(turn.Offers)) })
)

// playOut ends a simulated match with the first offer of every step, and gives the winner.
func playOut(match *bot.Match) int {
	for !match.Status().Over() {
		if err := match.Apply(match.Offers()[0].Action); err != nil {
			panic(err)
		}
	}
	return match.Status().Winner
}

// play seats the bots in order, in a game that ships just them.
func play(rules bot.Rules, seed uint64, bots ...bot.Bot) (*engine.Record, error) {
	players := make([]engine.Player, len(bots))
	for i, b := range bots {
		players[i], _ = bot.Register(rules, b).Prepare(engine.Entry{House: b.ID})
	}
	return bot.Register(rules).NewTable().Play(players, engine.Setup{Seed: seed})
}
