package robot

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/ludo/wall"
)

// How much text a robot may send, in bytes.
const (
	// MaxOutput is what it may print in a game.
	MaxOutput  = 256 << 10
	maxMessage = 200
	maxStack   = 2000
)

// maxCalls is how much of a call stack is kept.
const maxCalls = 8

// robotFile is what backtraces call the robot's source.
const robotFile = "robot.js"

// cell is a realm, with the Go side of the prelude.
type cell struct {
	*wall.Realm
	output, message, stack text
}

func newCell() (*cell, error) {
	realm, err := wall.Borrow()
	if err != nil {
		return nil, err
	}
	c := &cell{Realm: realm, output: text{limit: MaxOutput}}
	realm.OnCall = c.answer
	return c, nil
}

// serve asks the prelude for something, and gives how it went and the fuel that it took.
func (c *cell) serve(op, fuel int, args ...wall.Value) (outcome, used int, stop error) {
	c.message, c.stack = text{limit: maxMessage}, text{limit: maxStack}
	c.Mailbox.Set(wordOp, op)
	used, stop = c.Serve(fuel, args...)
	return c.Mailbox.Get(wordOp), used, stop
}

// locate fills the stack after a stop, if it can.
func (c *cell) locate() {
	c.stack = text{limit: maxStack}
	c.Mailbox.Set(wordOp, opLocate)
	c.Inspect(TurnFuel / 20)
}

func (c *cell) answer() {
	box, accepted := &c.Mailbox, false
	switch box.Get(wordOp) {
	case opPropagate, opRotate:
		accepted = answerAboutBoard(box)
	case opPrint:
		accepted = c.output.receive(box)
	case opMessage:
		accepted = c.message.receive(box)
	case opStack:
		accepted = c.stack.receive(box)
	}
	box.Set(wordOp, opRefused)
	if accepted {
		box.Set(wordOp, opDone)
	}
}

// place is a line of a backtrace that lies in the robot's source.
type place struct {
	engine.Call
	column int
}

// places reads the stack, whose lines are "at name (robot.js:3:14)" or, for a syntax error, "at robot.js:3:14".
func (c *cell) places() []place {
	var places []place
	for line := range strings.Lines(string(c.stack.bytes)) {
		name, position, found := strings.Cut(line, robotFile+":")
		row, column, _ := strings.Cut(strings.TrimRight(position, ")\n"), ":")
		var p place
		p.Function = strings.Trim(strings.TrimPrefix(strings.TrimSpace(name), "at"), " (")
		p.Function = strings.Replace(p.Function, "<anonymous>", "function", 1)
		p.Line, _ = strconv.Atoi(row)
		p.column, _ = strconv.Atoi(column)
		if found && p.Line > 0 && strings.HasSuffix(line, "\n") && len(places) < maxCalls {
			places = append(places, p)
		}
	}
	return places
}

// text collects UTF-16 from the mailbox as UTF-8, up to a limit.
type text struct {
	bytes []byte
	limit int
	cut   bool
	high  rune // the first half of a surrogate pair
}

// receive reports whether there is room for more.
func (t *text) receive(box *wall.Mailbox) bool {
	for i := range min(box.Get(wordCount), textWords) {
		unit := rune(uint16(box.Get(wordData + i)))
		if t.high != 0 {
			pair := utf16.DecodeRune(t.high, unit)
			t.high = 0
			if t.add(pair); pair != utf8.RuneError {
				continue
			}
		}
		if unit&0xfc00 == 0xd800 {
			t.high = unit
		} else {
			t.add(unit)
		}
	}
	return !t.cut
}

func (t *text) add(r rune) {
	longer := utf8.AppendRune(t.bytes, r)
	if t.cut = t.cut || len(longer) > t.limit; !t.cut {
		t.bytes = longer
	}
}

// line gives the text on one line, with an ellipsis if it was cut.
func (t *text) line() string {
	line := strings.Join(strings.Fields(string(t.bytes)), " ")
	if t.cut {
		line += "…"
	}
	return line
}
