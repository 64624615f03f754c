package debug

import (
	"maps"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/interp"
)

// cursor replays one bot alone. The record stands in for its rival, since a bot can observe nothing else.
type cursor struct {
	vm       interp.VM
	seat     engine.Seat
	worlds   []engine.World
	position int // an index into worlds
	step     int // statements run
}

func (c *cursor) advance() {
	for c.position+1 < len(c.worlds) && c.worlds[c.position+1].Since <= c.vm.Tick() {
		c.position++
	}
	c.seat.World, c.seat.Acted = &c.worlds[c.position], false
	c.vm.Step()
	c.step++
}

type checkpoint struct {
	step, position int
	vm             *interp.Snapshot
	marks          map[[2]int]int64
}

func (c *cursor) restore(from *checkpoint) {
	c.vm.Restore(from.vm)
	c.step, c.position, c.seat.Marks = from.step, from.position, maps.Clone(from.marks)
}

// checkpoints are spread evenly over a run, as thickly as their budget allows.
type checkpoints struct {
	list     []checkpoint
	interval int
	bytes    int
}

const (
	firstInterval    = 4096
	checkpointBudget = 20 << 20
)

// offer takes a checkpoint if one is due.
func (cs *checkpoints) offer(c *cursor) {
	if c.step&(cs.interval-1) != 0 {
		return
	}
	size := c.vm.Bytes()
	for cs.bytes+size > checkpointBudget && c.step > 0 && c.step%cs.interval == 0 {
		cs.thin()
	}
	if c.step%cs.interval == 0 {
		cs.list = append(cs.list, checkpoint{c.step, c.position, c.vm.Snapshot(), maps.Clone(c.seat.Marks)})
		cs.bytes += size
	}
}

func (cs *checkpoints) thin() {
	cs.interval, cs.bytes = 2*cs.interval, 0
	var kept []checkpoint
	for i := 0; i < len(cs.list); i += 2 {
		kept = append(kept, cs.list[i])
		cs.bytes += cs.list[i].vm.Bytes()
	}
	cs.list = kept
}

// before returns the last checkpoint at or before a step.
func (cs *checkpoints) before(step int) *checkpoint {
	return &cs.list[min(step/cs.interval, len(cs.list)-1)]
}
