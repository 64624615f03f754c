package engine

import (
	"errors"
	"fmt"
	"slices"
)

// Timeline checks a record, and returns the world at its start and after each action.
func (rules TimedRules) Timeline(record *Record) ([]World, error) {
	if err := record.Readable(rules.Info); err != nil {
		return nil, err
	}
	if len(record.Landed) != len(record.Actions) {
		return nil, errors.New("the record is damaged: it must have one landing tick for each action")
	}
	board, _, _ := rules.Open("")
	world := NewWorld(board)
	for _, seat := range record.People {
		world.People[seat] = true
	}
	worlds := []World{world}
	for i, text := range record.Actions {
		action, err := world.Board.Read(text)
		if err != nil {
			return nil, fmt.Errorf("the record is damaged: action %d, %.40q, is illegal: %w", i+1, text, err)
		}
		tick := record.Landed[i]
		if !world.reaches(tick) || tick > record.Ticks {
			return nil, fmt.Errorf("the record is damaged: action %d cannot land at tick %d", i+1, tick)
		}
		world.Board = world.Board.Copy()
		world.Land(action, tick)
		worlds = append(worlds, world)
	}
	if !world.reaches(record.Ticks) {
		return nil, fmt.Errorf("the record is damaged: the game cannot end at tick %d", record.Ticks)
	}
	if !world.endsAs(record) {
		return nil, errors.New("the record is damaged: its result does not follow from its actions")
	}
	return worlds, nil
}

// endsAs reports whether a record's result fits its last world.
func (w *World) endsAs(record *Record) bool {
	mover := w.Board.Mover()
	if record.Turn != w.Board.TurnNumber() || !slices.Equal(record.Clocks, w.ClocksAt(record.Ticks)) ||
		w.Board.Won() != (record.Reason == ReasonGoal) || (record.Winner == nil) != (record.Reason == ReasonWaiting) {
		return false
	}
	switch record.Reason {
	case ReasonWaiting:
		return record.Waiting != nil && *record.Waiting == mover
	case ReasonGoal:
		return *record.Winner == mover
	case ReasonTimeout:
		return *record.Winner != mover && record.Clocks[mover] == 0
	}
	return slices.ContainsFunc(record.Faults, func(f Fault) bool { return f.Kind == record.Reason && f.Seat != *record.Winner })
}

// reaches reports whether the current turn can last until a tick.
func (w *World) reaches(tick int) bool {
	if mover := w.Board.Mover(); !w.People[mover] {
		return w.Since <= tick && w.Clock(mover, tick) >= 0
	}
	return w.Since <= tick && tick <= w.Since+PersonTicks
}
