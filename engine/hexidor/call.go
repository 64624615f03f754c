package hexidor

import (
	"fmt"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/interp"
	"github.com/hexarena/hexarena/interp/check"
)

// call is one call of a game function.
type call struct {
	vm            *interp.VM
	seat          *engine.Seat
	args, results []int64
}

type gameFunction func(call) error

func (run gameFunction) row(ticks int, signature check.Signature) interp.Builtin {
	return interp.Builtin{Signature: signature, Ticks: ticks, Run: func(vm *interp.VM, args, results []int64) error {
		return run(call{vm, vm.Host.(*engine.Seat), args, results})
	}}
}

func aboutPlayer(run func(c call, id int) error) gameFunction {
	return func(c call) error {
		if c.arg(0) != 0 && c.arg(0) != 1 {
			return c.outside("a player's id", 2)
		}
		return run(c, c.arg(0))
	}
}

func (c *call) board() *Board { return c.seat.World.Board.(*Board) }
func (c *call) arg(i int) int { return int(c.args[i]) }
func (c *call) place() Coord  { return Coord{c.arg(0), c.arg(1)} }
func (c *call) wall() Wall    { return Wall{c.place(), c.arg(2), c.arg(3)} }

func (c *call) give(results ...int) error {
	for i, result := range results {
		c.results[i] = int64(result)
	}
	return nil
}

func (c *call) tell(yes bool) error {
	if yes {
		return c.give(1)
	}
	return c.give(0)
}

// outside is the error for a first argument that is not one of count numbers.
func (c *call) outside(what string, count int) error {
	if count == 0 {
		return fmt.Errorf("%d is not %s: there are none", c.arg(0), what)
	}
	return fmt.Errorf("%d is not %s: they run from 0 to %d", c.arg(0), what, count-1)
}

func isDirection(n int) bool { return 0 <= n && n < Sides }

// absolute turns a relative direction into an absolute one. One that is out of range stays so.
func (c *call) absolute(rel int) int {
	if !isDirection(rel) {
		return rel
	}
	return (int(c.board().Facing[c.seat.Index]) + rel) % Sides
}

func (c *call) canMove(direction int) bool {
	if !isDirection(direction) {
		return false
	}
	_, ok := c.board().Destination(c.seat.Index, direction)
	return ok
}

func (c *call) act(asked attempt) error {
	if c.board().Mover() != c.seat.Index {
		return &engine.Foul{Reason: engine.ReasonOutOfTurn, Deed: "acted out of turn", Attempt: asked.String()}
	}
	action, refusal := c.board().judge(asked)
	if refusal != "" {
		return &engine.Foul{Reason: engine.ReasonIllegal, Deed: refusal, Attempt: asked.String()}
	}
	c.seat.Acted, c.seat.Action = true, int(action)
	c.vm.Yield()
	return nil
}
