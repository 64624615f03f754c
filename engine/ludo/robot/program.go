package robot

import (
	"fmt"

	"github.com/hexarena/hexarena/engine/ludo/wall"
)

// MaxSource is the size of the largest robot, in bytes.
const MaxSource = 1 << 20

const (
	compileFuel = 15 * TurnFuel
	// largestImage keeps four robots and their images inside a Worker. A larger one compiles for each game.
	largestImage = 2 << 20
	// expression makes a script of a function expression, whatever comments and semicolon surround it.
	expression = "0,"
)

// program is a robot that compiles.
type program struct {
	source string
	world  *wall.Image
	// image is the world with the robot in it, or nil.
	image *wall.Image
}

// compile gives an *engine.CompileError for source that is no robot.
func compile(source string) (*program, error) {
	if err := checkText(source); err != nil {
		return nil, err
	}
	world, err := emptyWorld()
	if err != nil {
		return nil, err
	}
	c, err := newCell()
	if err != nil {
		return nil, err
	}
	defer c.Release()
	p := &program{source: source, world: world}
	if err := p.install(c); err != nil {
		return nil, err
	}
	if c.Used() <= largestImage {
		p.image = c.Snapshot()
	}
	return p, nil
}

// install leaves the cell holding a robot that has never run.
func (p *program) install(c *cell) error {
	if p.image != nil {
		c.Restore(p.image)
		return nil
	}
	c.Restore(p.world)
	start := skip(p.source, 0, "(")
	value, threw, stop := c.Eval(expression+p.source, robotFile, compileFuel)
	op, outcome := opAdopt, opRefused
	if threw {
		op = opReport
	}
	if stop == nil {
		outcome, _, stop = c.serve(op, TurnFuel, value)
	}
	switch {
	case stop != nil:
		return problem(p.source, start, start, fmt.Sprintf("the file does not load: %v. %s", stop, oneFunction))
	case threw:
		return syntaxProblem(p.source, start, c)
	case outcome != opDone:
		return problem(p.source, start, start, oneFunction)
	}
	end := advance(p.source, start, c.Mailbox.Get(wordCount))
	if extra := skip(p.source, end, ");"); extra < len(p.source) {
		return problem(p.source, extra, extra, oneFunction)
	}
	return nil
}
