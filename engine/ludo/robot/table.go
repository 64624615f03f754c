package robot

import (
	"errors"
	"fmt"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/bot"
	"github.com/hexarena/hexarena/engine/ludo"
)

// detailedFaults is how many of a seat's faults keep their text and stack, which bounds a record's size.
const detailedFaults = 100

// person holds the actions that a person has yet to play.
type person []string

// goBot is a bot of the SDK in the course of one game.
type goBot struct {
	bot.Bot
	rng bot.Rand
}

type table struct{}

func (table) Close() {}

// match is one game being played and recorded.
type match struct {
	state  *ludo.State
	seats  [ludo.Seats]any // each a *robot, a *goBot or a person
	faults [ludo.Seats]int
	record *engine.Record
}

func (table) Play(players []engine.Player, setup engine.Setup) (*engine.Record, error) {
	if len(players) != ludo.Seats {
		return nil, fmt.Errorf("a game of Ludo takes %d players, not %d", ludo.Seats, len(players))
	}
	if setup.Opening != "" {
		return nil, errors.New("a game of Ludo has no opening: its seed sets the dice")
	}
	m := &match{state: ludo.NewState(), record: &engine.Record{
		Version: engine.RecordVersion, Game: ludo.Rules().Info.ID, Setup: setup,
		Actions: make([]string, 0, 512), Faults: []engine.Fault{}, Outputs: make([]string, ludo.Seats),
	}}
	defer m.releaseRobots()
	for seat, player := range players {
		if err := m.seat(seat, player); err != nil {
			return nil, err
		}
	}
	for dice := ludo.NewDice(setup.Seed); m.record.Waiting == nil && !m.state.Status().Over(); {
		m.state.Die = dice.Roll()
		if err := m.playRoll(); err != nil {
			return nil, err
		}
	}
	m.conclude()
	return m.record, nil
}

func (m *match) seat(seat int, player engine.Player) error {
	switch player := player.(type) {
	case *program:
		robot, err := newRobot(player, ludo.SeatSeeds(m.record.Seed, seat))
		if err != nil {
			return err
		}
		m.seats[seat] = robot
	case bot.Bot:
		m.seats[seat] = &goBot{player, bot.Rand(ludo.SeatSeeds(m.record.Seed, seat).Uint64())}
	case person:
		m.seats[seat], m.record.People = player, append(m.record.People, seat)
	default:
		return fmt.Errorf("the player in seat %d was not prepared by Ludo", seat)
	}
	return nil
}

func (m *match) playRoll() (err error) {
	var buffer [ludo.Pieces]int
	piece := ludo.NoPiece
	if pieces := m.state.Movable(buffer[:0]); len(pieces) > 0 {
		if piece, err = m.choose(pieces); err != nil || m.record.Waiting != nil {
			return err
		}
	}
	m.record.Actions = append(m.record.Actions, m.state.Write(piece))
	m.state.Play(piece)
	return nil
}

// choose asks the mover for one of the pieces.
func (m *match) choose(pieces []int) (int, error) {
	seat := m.state.Seat
	switch mover := m.seats[seat].(type) {
	case *robot:
		var boards [ludo.Pieces]ludo.Board
		index, fault := mover.choose(seat, m.state.Board.Propagate(boards[:0], m.state.Die))
		if fault != nil {
			m.note(*fault)
		}
		if index >= 0 {
			return pieces[index], nil
		}
	case *goBot:
		played, err := mover.Step(m.state.Clone(), 0, 0, &mover.rng)
		for _, fault := range played.Faults {
			m.note(fault)
		}
		return played.Action.Input, err
	case person:
		if len(mover) > 0 {
			m.seats[seat] = mover[1:]
			return m.state.Read(mover[0])
		}
		m.record.Waiting = new(seat)
	}
	return ludo.NoPiece, nil
}

func (m *match) note(fault engine.Fault) {
	fault.Seat, fault.At = m.state.Seat, m.state.Rolls
	if m.faults[fault.Seat]++; m.faults[fault.Seat] > detailedFaults && (fault.Kind == FaultError || fault.Kind == FaultAnswer) {
		fault.Message, fault.Stack = passCause(fault.Kind), nil
	}
	m.record.Faults = append(m.record.Faults, fault)
}

func (m *match) conclude() {
	record, status := m.record, m.state.Status()
	record.Turn, record.Reason = m.state.Rolls, status.Reason
	switch {
	case record.Waiting != nil:
		record.Summary = fmt.Sprintf("%s has rolled a %d", ludo.SeatNames[m.state.Seat], m.state.Die)
	case status.Winner == engine.Nobody:
		record.Summary = "No player brought four pieces home in 5,000 rolls"
	default:
		record.Winner = &status.Winner
		record.Summary = fmt.Sprintf("%s had four pieces home after %d rolls", ludo.SeatNames[status.Winner], record.Turn)
	}
	for seat, player := range m.seats {
		if robot, ok := player.(*robot); ok {
			if record.Outputs[seat] = string(robot.output.bytes); robot.output.cut {
				record.OutputCut = append(record.OutputCut, seat)
			}
		}
	}
}

func (m *match) releaseRobots() {
	for _, player := range m.seats {
		if robot, ok := player.(*robot); ok {
			robot.Release()
		}
	}
}
