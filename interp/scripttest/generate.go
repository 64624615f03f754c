// Package scripttest makes random HexiScript programs, and runs them on a plain model of the language, for tests.
package scripttest

import (
	"fmt"
	"strings"

	"github.com/hexarena/hexarena/interp"
)

// The same few names serve as globals, locals and parameters, so that every way of binding one occurs.
var (
	numberNames = []string{"a", "b", "c", "d", "e", "i"}
	arrayNames  = []string{"t", "u"}
	operators   = strings.Fields("+ + + - - * / % & | ^ == != < <= > >=")
	comparisons = operators[len(operators)-6:]
	edgeNumbers = strings.Fields("9007199254740991 -9007199254740991 9007199254740990 4503599627370496 94906265 -94906266 52 53 -2 0")
)

type generator struct {
	rng    interp.Rand
	text   strings.Builder
	params []int // of each function
	slips  int   // one choice in this many is likely to be a run-time error
	inside bool
}

// Program returns a program that compiles. It may fail, or never end.
func Program(seed uint64) string {
	g := &generator{rng: interp.Rand(seed)}
	g.slips = []int{40, 400, 1 << 30}[g.rng.Intn(3)]
	for range g.rng.Intn(4) {
		g.params = append(g.params, g.rng.Intn(3))
	}
	g.line("fuel = 40")
	late := g.assignSome(2)
	if g.oneIn(2) {
		g.line("f9()")
	}
	g.assign(late)
	g.block(0, 4+g.rng.Intn(10))
	g.line("println(a, b, c, d, e, i, t, u)")
	g.inside = true
	g.line("function f9() do\nfor (round = 1 to 2) do")
	g.assign(late)
	g.block(1, 3)
	g.line("end for\nend function")
	for f, count := range g.params {
		g.line("function f%d(%s) do", f, strings.Join(numberNames[:count], ", "))
		g.line("fuel -= 1\nif (fuel < 0) then\nreturn 1, 2\nend if")
		g.assign(late)
		g.block(1, 1+g.rng.Intn(6))
		if !g.slip() {
			g.line("return %s, %s", g.operand(), g.operand())
		}
		g.line("end function")
	}
	return g.text.String()
}

// assignSome sets some of the names, and returns the others.
func (g *generator) assignSome(odds int) (rest []string) {
	for _, name := range append(arrayNames[:2:2], numberNames...) {
		if g.oneIn(odds) {
			rest = append(rest, name)
		} else {
			g.assign([]string{name})
		}
	}
	return rest
}

func (g *generator) assign(names []string) {
	for _, name := range names {
		value := fmt.Sprint(g.rng.Intn(4))
		if name >= arrayNames[0] {
			value = "[3, 1, 2, 0]"
		}
		if g.slip() {
			g.line("if (fuel == 39) then\n%s = %s\nend if", name, value)
		} else {
			g.line("%s = %s", name, value)
		}
	}
}

func (g *generator) line(format string, args ...any) { fmt.Fprintf(&g.text, format+"\n", args...) }
func (g *generator) oneIn(n int) bool                { return g.rng.Intn(n) == 0 }
func (g *generator) slip() bool                      { return g.oneIn(g.slips) }
func (g *generator) pick(from []string) string       { return from[g.rng.Intn(len(from))] }

func (g *generator) name(usual, other []string) string {
	if g.slip() {
		return g.pick(other)
	}
	return g.pick(usual)
}

func (g *generator) array() string { return g.name(arrayNames, numberNames) }

func (g *generator) target() string {
	switch {
	case g.slip():
		return g.array() + "[" + g.name(numberNames, arrayNames) + "]"
	case g.oneIn(4):
		return fmt.Sprintf("%s[%d]", g.array(), g.rng.Intn(4))
	}
	return g.name(numberNames, arrayNames)
}

func (g *generator) operand() string {
	switch {
	case g.slip():
		return g.pick(edgeNumbers)
	case g.oneIn(3):
		return fmt.Sprint(g.rng.Intn(20) - 5)
	}
	return g.target()
}

func (g *generator) expression() string {
	switch operator := g.pick(operators); {
	case g.oneIn(6):
		return g.operand()
	case g.oneIn(8):
		return g.pick([]string{"- ", "+", "~", "!"}) + g.target()
	case strings.Contains("*/%", operator) && !g.oneIn(6):
		return fmt.Sprintf("%s %s %d", g.operand(), operator, 1+g.rng.Intn(3))
	default:
		return g.operand() + " " + operator + " " + g.operand()
	}
}

func (g *generator) condition() string {
	if g.oneIn(3) {
		return g.expression()
	}
	return g.operand() + " " + g.pick(comparisons) + " " + g.operand()
}

func (g *generator) block(depth, length int) {
	for range length {
		if depth < 3 && g.oneIn(4) {
			g.compound(depth + 1)
		} else {
			g.simple()
		}
	}
}

func (g *generator) compound(depth int) {
	body := func() { g.block(depth, g.rng.Intn(5)) }
	switch g.rng.Intn(4) {
	case 0:
		g.line("for (%s = %d to %s) do", g.pick([]string{"i", "j", "k"}), g.rng.Intn(3), g.operand())
		body()
		g.line("end for")
	case 1:
		g.line("w%d = 3\nwhile (w%[1]d%s) do\nw%[1]d -= 1", depth, g.pick([]string{"", " > 0", " != 0"}))
		body()
		g.line("end while")
	default:
		g.line("if (%s) then", g.condition())
		for body(); g.oneIn(3); body() {
			g.line("else if (%s) then", g.condition())
		}
		if g.oneIn(2) {
			g.line("else")
			body()
		}
		if g.inside && g.oneIn(4) {
			g.line("return %s, %s", g.operand(), g.operand())
		}
		g.line("end if")
	}
}

func (g *generator) simple() {
	switch choice := g.rng.Intn(20); {
	case choice < 4 && len(g.params) > 0:
		f := g.rng.Intn(len(g.params))
		args := []string{g.operand(), g.operand()}[:g.params[f]]
		targets := []string{"", g.target() + " = ", g.target() + ", " + g.target() + " = "}
		g.line("%sf%d(%s)", g.pick(targets), f, strings.Join(args, ", "))
	case choice == 4:
		array := g.array()
		g.line("push(%s, %s)", array, g.operand())
		if g.oneIn(2) {
			g.line("%s = pop(%s)", g.target(), array)
		}
	case choice == 5:
		g.line("%s = [%s, %s, %s, %s]", g.array(), g.operand(), g.operand(), g.operand(), g.operand())
	case choice == 6:
		g.line("%s = newArray(%d, %s)", g.array(), 4+g.rng.Intn(300), g.operand())
	case choice == 7:
		g.line("nest = [%s, %s]\nnest[0] = arrayCopy(nest[1])\n%s = nest[%d]", g.array(), g.array(), g.array(), g.rng.Intn(2))
	case choice == 8:
		g.line("%s = %s(%s, %s)", g.target(), g.pick([]string{"min", "max"}), g.operand(), g.operand())
	case choice == 9:
		g.line("%s = %s", g.target(), g.pick([]string{"abs(" + g.operand() + ")", "arrayLen(" + g.array() + ")", "rand(3)"}))
	case choice == 13:
		x, y := g.operand(), g.operand()
		g.line("%s = %s", g.target(), g.pick([]string{
			"square(" + x + ")", "sqrt(" + x + ")", "exp2(" + x + ")", "pow(" + x + ", 2)", "gcd(" + x + ", " + y + ")", "rand(-9, " + x + ")",
		}))
	case choice == 10:
		g.line("print(%s, %s)", g.operand(), g.array())
	case choice == 11:
		g.line("%s %s= %d", g.target(), g.pick([]string{"+", "-", "*", "/"}), 1+g.rng.Intn(3))
	case choice == 12 && g.oneIn(3):
		g.line("wait(%d)", g.rng.Intn(9))
	default:
		g.line("%s = %s", g.target(), g.expression())
	}
}
