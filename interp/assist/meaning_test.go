package assist_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/hexarena/hexarena/interp"
	"github.com/hexarena/hexarena/interp/assist"
	"github.com/hexarena/hexarena/interp/check"
	"github.com/hexarena/hexarena/interp/format"
	"github.com/hexarena/hexarena/interp/syntax"
)

// A world is what the generated programs change. Go evaluates them too, as other languages would.
type world struct {
	g   int64
	a   [3]int64
	out strings.Builder
}

const prelude = `function bump(n) do
g += 1
a[0] = g
println("bump", n)
return g
end function
g = 1
a = [4, 0, -2]
`

type expression struct {
	text  string
	level int // how tightly it binds
	value func(*world) int64
}

func truth(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

func (e expression) atLeast(level int) string {
	if e.level < level {
		return "(" + e.text + ")"
	}
	return e.text
}

func generate(r *rand.Rand, depth int) expression {
	const tight = 9
	if depth == 0 {
		n := r.Int64N(3)
		return []expression{
			{fmt.Sprint(n - 1), tight, func(*world) int64 { return n - 1 }},
			{"g", tight, func(w *world) int64 { return w.g }},
			{fmt.Sprintf("a[%d]", n), tight, func(w *world) int64 { return w.a[n] }},
		}[r.IntN(3)]
	}
	x, y := generate(r, r.IntN(depth)), generate(r, r.IntN(depth))
	binary := func(op string, level int, apply func(a, b int64) int64) expression {
		left := level
		if op == "<" || op == "==" {
			left++
		}
		return expression{x.atLeast(left) + " " + op + " " + y.atLeast(level+1), level, func(w *world) int64 {
			a := x.value(w)
			return apply(a, y.value(w))
		}}
	}
	choices := []expression{
		binary("+", 7, func(a, b int64) int64 { return a + b }),
		binary("-", 7, func(a, b int64) int64 { return a - b }),
		binary("*", 8, func(a, b int64) int64 { return a * b }),
		binary("&", 6, func(a, b int64) int64 { return a & b }),
		binary("<", 3, func(a, b int64) int64 { return truth(a < b) }),
		binary("==", 3, func(a, b int64) int64 { return truth(a == b) }),
		{x.atLeast(2) + " and " + y.atLeast(3), 2, func(w *world) int64 { return truth(x.value(w) != 0 && y.value(w) != 0) }},
		{x.atLeast(1) + " || " + y.atLeast(2), 1, func(w *world) int64 { return truth(x.value(w) != 0 || y.value(w) != 0) }},
		{"- " + x.atLeast(tight), tight, func(w *world) int64 { return -x.value(w) }},
		{"!" + x.atLeast(tight), tight, func(w *world) int64 { return truth(x.value(w) == 0) }},
		{"a[" + x.atLeast(6) + " & 1]", tight, func(w *world) int64 { return w.a[x.value(w)&1] }},
		{"max(" + x.text + ", " + y.text + ")", tight, binary("", 0, func(a, b int64) int64 { return max(a, b) }).value},
		{"bump(" + x.text + ")", tight, func(w *world) int64 {
			fmt.Fprintln(&w.out, "bump", x.value(w))
			w.g++
			w.a[0] = w.g
			return w.g
		}},
	}
	return choices[min(r.IntN(len(choices)+2), len(choices)-1)]
}

// statement writes a statement with expressions that HexiScript forbids, and plays it in the world.
func statement(r *rand.Rand, w *world) string {
	x, y := generate(r, 3), generate(r, 3)
	say := func(values ...any) { fmt.Fprintln(&w.out, values...) }
	switch r.IntN(6) {
	case 0:
		say(x.value(w))
		return "v = " + x.text + "\nprintln(v)\n"
	case 1:
		first := x.value(w)
		say(first, y.value(w))
		return "println(" + x.text + ", " + y.text + ")\n"
	case 2:
		if x.value(w) != 0 {
			say(1)
		} else if y.value(w) != 0 {
			say(2)
		} else {
			say(3)
		}
		return "if (" + x.text + ") then\nprintln(1)\nelse if (" + y.text + ") then\nprintln(2)\nelse\nprintln(3)\nend if\n"
	case 3:
		for n := 0; x.value(w) != 0 && n < 3; n++ {
			say(n)
		}
		return "n = 0\nwhile (" + x.atLeast(2) + " and n < 3) do\nprintln(n)\nn += 1\nend while\n"
	case 4:
		before := w.g
		w.g = before - x.value(w)&7
		return "g -= " + x.atLeast(6) + " & 7\n"
	}
	first := x.value(w) & 1
	for i, last := first, y.value(w)&3; i <= last; i++ {
		say(i)
	}
	return "for (i = " + x.atLeast(6) + " & 1 to " + y.atLeast(6) + " & 3) do\nprintln(i)\nend for\n"
}

// FuzzMeaningIsKept runs a generated program after its fixes, after formatting and after a rename.
func FuzzMeaningIsKept(f *testing.F) {
	for seed := range uint64(300) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		r, w := rand.New(rand.NewPCG(seed, 0)), &world{g: 1, a: [3]int64{4, 0, -2}}
		written := prelude + statement(r, w) + statement(r, w) + statement(r, w) + "println(g)\n"
		fmt.Fprintln(&w.out, w.g)
		expect := func(stage, source string) {
			program, errs := interp.Compile(source, interp.Core())
			if len(errs) > 0 {
				t.Fatalf("%s\n%s: %v\n%s", written, stage, errs, source)
			}
			if got := program.Run(0, 1e6); got.Output != w.out.String() || got.Error != nil {
				t.Fatalf("%s\n%s: printed %q and %v, want %q\n%s", written, stage, got.Output, got.Error, w.out.String(), source)
			}
		}
		source := written
		for range 10 {
			if _, errs := check.Compile(source, interp.Core()); len(errs) > 0 && errs[0].Fix != nil {
				source = syntax.Apply(source, errs[0].Fix.Edits)
			}
		}
		expect("fixed", source)
		source, _ = format.Source(source)
		expect("formatted", source)
		edits, _ := assist.At(source, r.IntN(len(source)), interp.Core()).Rename([]string{"fresh", "n", "g", "t1", "end", "bump", "max"}[r.IntN(7)])
		expect("renamed", syntax.Apply(source, edits))
	})
}
