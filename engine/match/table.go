package match

import (
	"fmt"
	"math"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/interp"
)

// table plays a turn in two runs, whatever its length. The board stands still from one landing to the
// next, so the mover can run alone until it acts, and then its rival can catch up with the landing.
// If the rival turns out to have lost on the way, all that must be taken back is the mover's output.
type table struct {
	rules  engine.TimedRules
	world  engine.World
	seats  [2]seat
	record *engine.Record
}

type seat struct {
	engine.Seat
	vm       interp.VM
	scripted bool
	chooser  Chooser
	rng      interp.Rand
	choices  person
}

// never is later than any game, and safe to add to.
const never = math.MaxInt / 4

func (t *table) Close() {}

func (t *table) Play(players []engine.Player, setup engine.Setup) (*engine.Record, error) {
	if err := t.setUp(players, setup); err != nil {
		return nil, err
	}
	for t.record.Reason == "" {
		if t.world.Board.Won() {
			t.finish(engine.ReasonGoal, t.world.Since, t.world.Board.Mover(), "reached the goal")
		} else if err := t.playTurn(); err != nil {
			return nil, err
		}
	}
	return t.record, nil
}

func (t *table) setUp(players []engine.Player, setup engine.Setup) error {
	if len(players) != len(t.seats) {
		return fmt.Errorf("%s takes %d players, not %d", t.rules.Info.Name, len(t.seats), len(players))
	}
	if setup.Seed > engine.MaxSeed {
		return fmt.Errorf("a seed is a whole number from 0 to %d", engine.MaxSeed)
	}
	board, opening, err := t.rules.Open(setup.Opening)
	if err != nil {
		return err
	}
	t.world = engine.NewWorld(board)
	t.openRecord(setup.Seed, opening)
	for i, player := range players {
		s := &t.seats[i]
		s.Seat, s.rng = engine.Seat{Index: i, World: &t.world}, interp.SeatRand(setup.Seed, i)
		s.scripted, s.chooser, s.choices = false, nil, nil
		switch player := player.(type) {
		case *interp.Program:
			s.scripted = true
			s.vm.Start(player, s.rng, &s.Seat)
		case Chooser:
			s.chooser = player
		case person:
			s.choices, t.world.People[i] = player, true
			t.record.People = append(t.record.People, i)
		default:
			return fmt.Errorf("player %d was not prepared for %s", i, t.rules.Info.Name)
		}
	}
	return nil
}

func (t *table) playTurn() error {
	world := &t.world
	mover, rival := &t.seats[world.Board.Mover()], &t.seats[1-world.Board.Mover()]
	timeout := world.Since + world.Clocks[mover.Index]

	// The turn ends at the first of: the mover's landing, its fault, its timeout.
	end := timeout
	var lapse *engine.Fault
	switch {
	case mover.scripted:
		mover.Acted = false
		mover.vm.Run(timeout, timeout)
		if mover.Acted || mover.vm.Status() != interp.Running {
			end = min(mover.vm.Tick(), timeout)
		}
	case mover.chooser != nil:
		mover.Action, lapse = mover.chooser(world.Board, &mover.rng)
		end = min(world.Since+engine.ActionTicks, timeout)
	case len(mover.choices) == 0:
		t.wait(mover.Index)
		return nil
	default:
		action, err := world.Board.Read(mover.choices[0])
		if err != nil {
			return fmt.Errorf("%.40q cannot be played: %w", mover.choices[0], err)
		}
		mover.Action, mover.choices = action, mover.choices[1:]
		end, timeout = world.Since+engine.PersonTicks, never
	}

	if rival.scripted {
		// Its own clock starts at `end`. It must not run past its timeout, where the record names its line.
		rival.vm.Run(end, end+world.Clocks[rival.Index])
		if rival.vm.Status() != interp.Running {
			// Within a tick the mover goes first.
			mover.vm.Output.KeepBefore(rival.vm.Tick() + 1)
			t.lose(rival)
			return nil
		}
	}
	switch {
	case end == timeout:
		t.loseOnTime(mover, timeout)
	case mover.scripted && !mover.Acted:
		t.lose(mover)
	default:
		t.land(mover, end, lapse)
	}
	return nil
}

func (t *table) land(mover *seat, tick int, lapse *engine.Fault) {
	if lapse != nil {
		lapse.At = len(t.record.Actions)
		t.record.Faults = append(t.record.Faults, *lapse)
	}
	t.note(mover.Action, tick)
	t.world.Land(mover.Action, tick)
	for i := range t.seats {
		t.seats[i].vm.Output.KeepBefore(tick)
	}
}
