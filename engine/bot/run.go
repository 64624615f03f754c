package bot

import (
	"fmt"
	"strings"

	"github.com/hexarena/hexarena/engine"
)

// person holds the actions that a person has yet to play.
type person []string

// run is one game being played and recorded.
type run struct {
	rules   Rules
	state   engine.State
	players []engine.Player
	chance  *Rand
	rngs    []*Rand
	step    int // within the current decision; record.Turn counts the finished ones
	record  engine.Record
}

func newRun(rules Rules, players []engine.Player, setup engine.Setup) (*run, error) {
	seats := len(rules.Info.Seats)
	if len(players) != seats {
		return nil, fmt.Errorf("%s takes %d players, not %d", rules.Info.Name, seats, len(players))
	}
	seeds := new(Rand(setup.Seed))
	r := &run{rules: rules, state: rules.Start(), chance: new(Rand(seeds.Next()))}
	r.record = engine.Record{
		Version: engine.RecordVersion, Game: rules.Info.ID, Setup: setup,
		Actions: []string{}, Faults: []engine.Fault{}, Outputs: make([]string, seats),
	}
	for seat, player := range players {
		switch player.(type) {
		case Bot:
		case person:
			r.record.People = append(r.record.People, seat)
		default:
			return nil, fmt.Errorf("the player in seat %d was not prepared by %s", seat, rules.Info.Name)
		}
		r.players = append(r.players, player)
		r.rngs = append(r.rngs, new(Rand(seeds.Next())))
	}
	for notation := range strings.FieldsSeq(setup.Opening) {
		if err := r.playWritten(notation); err != nil {
			return nil, fmt.Errorf("the opening is not legal: %w", err)
		}
	}
	return r, nil
}

func (r *run) going() bool { return r.record.Waiting == nil && !r.state.Status().Over() }

// advance plays one action, or notes that a person has to.
func (r *run) advance() error {
	mover := r.state.Status().Mover
	if mover == engine.Chance {
		action, err := draw(r.state, r.chance)
		if err != nil {
			return err
		}
		return r.play(action)
	}
	if mover < 0 || mover >= len(r.players) {
		return fmt.Errorf("the rules name seat %d as the mover, but the game has %d seats", mover, len(r.players))
	}
	if bot, ok := r.players[mover].(Bot); ok {
		return r.playBot(bot, mover)
	}
	actions, _ := r.players[mover].(person)
	if len(actions) == 0 {
		r.record.Waiting = &mover
		return nil
	}
	r.players[mover] = actions[1:]
	return r.playWritten(actions[0])
}

func (r *run) playBot(bot Bot, seat int) error {
	if r.step >= MaxSteps {
		return fmt.Errorf("the decision did not end within %d steps", MaxSteps)
	}
	played, err := bot.Step(r.state, r.step, r.rules.Fuel, r.rngs[seat])
	for _, fault := range played.Faults {
		fault.At = len(r.record.Actions)
		r.record.Faults = append(r.record.Faults, fault)
	}
	if err == nil {
		r.note(seat, played.Notation)
	}
	return err
}

func (r *run) playWritten(notation string) error {
	action, ok := engine.FindAction(r.state, notation)
	if !ok {
		return fmt.Errorf("%.40q is not on offer as action %d", notation, len(r.record.Actions)+1)
	}
	return r.play(action)
}

func (r *run) play(action engine.Action) error {
	mover, notation := r.state.Status().Mover, r.state.Notation(action)
	if err := r.state.Apply(action); err != nil {
		return fmt.Errorf("the game refused %s: %w", notation, err)
	}
	r.note(mover, notation)
	return nil
}

// note records an action that has been applied.
func (r *run) note(mover int, notation string) {
	r.record.Actions = append(r.record.Actions, notation)
	if mover != engine.Chance {
		r.step++
	}
	if r.step > 0 && !r.state.Status().Midway {
		r.step = 0
		r.record.Turn++
	}
}

func (r *run) finish() *engine.Record {
	record, status, seats := &r.record, r.state.Status(), r.rules.Info.Seats
	switch {
	case record.Waiting != nil:
		record.Summary = seats[*record.Waiting] + " is to move."
	case status.Winner == engine.Nobody:
		record.Reason, record.Summary = status.Reason, "Nobody wins."
	default:
		record.Winner, record.Reason, record.Summary = &status.Winner, status.Reason, seats[status.Winner]+" wins."
	}
	return record
}
