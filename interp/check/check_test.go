package check_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/hexarena/hexarena/interp"
	"github.com/hexarena/hexarena/interp/check"
	"github.com/hexarena/hexarena/interp/syntax"
)

// lines turns "a; b" into two lines.
func lines(source string) string { return strings.ReplaceAll(source, "; ", "\n") }

func expect(t *testing.T, source string, got []syntax.Diagnostic, want string) {
	t.Helper()
	if want == "" && len(got) == 0 {
		return
	}
	line, says, _ := strings.Cut(want, ": ")
	if len(got) != 1 || fmt.Sprint(got[0].Line) != line || !strings.Contains(got[0].Message, says) {
		t.Errorf("%.200q: want %q, got %.300v", source, want, fmt.Sprint(got))
	}
}

func TestErrors(t *testing.T) {
	for source, want := range map[string]string{
		"y = x; x = 1": "",
		"x += 1":       "",
		"function f() do; y = g; end function; if (0) then; g = 1; end if":   "",
		"function abs(a, b) do; end function; x, y, z = abs(1, 2)":           "",
		"abs = 1; abs = abs(abs); f(); function f() do; f = 1; end function": "",
		"x = rand(); x = rand(1); x = rand(1, 2); abs(x); println()":         "",
		"x = 1; y = z":     "2: Nothing assigns `z`",
		"a[0] = 1":         "1: Nothing assigns `a`",
		"a = []; a[i] = 1": "2: Nothing assigns `i`",
		"println(; 1,; z)": "3: Nothing assigns `z`",
		"function f() do; v = 1; end function; x = v":                             "4: local to the function `f`",
		"function f(v) do; end function; function g() do; return v; end function": "4: local to the function `f`",
		"count = 1; x = cuont": "2: Did you mean `count`?",
		"x = true":             "1: write `1`",
		"x = rand":             "1: is a function",
		"x = arraylen(1)":      "1: case sensitive: write `arrayLen`",
		"x = len(1)":           "1: `arrayLen`",
		"x = 1; x()":           "2: no function `x`",
		"x = abs()":            "1: takes 1 argument",
		"x = rand(1, 2, 3)":    "1: takes 0 to 2 arguments",
		"x, y = abs(1)":        "1: returns 1 value",
		"x = println()":        "1: returns no values",
		`wait("a")`:            "1: Text can only",
		`function print(a) do; end function; print("a")`:               "3: Text can only",
		"function f(a) do; end function; f()":                          "3: takes 1 argument",
		"function f(a, a) do; end function":                            "1: already has a parameter",
		"function f() do; end function; function f() do; end function": "3: on line 1",
		"a = 1; x = a + a + a; println(x)":                             "2: two operands",
		"x = $; println(x)":                                            "1: no meaning",
		"function f(a b) do; return b; end function; f(1)":             "1: Expected",
		"for i in 3 do; println(i); end for":                           "1: counting loop",
	} {
		_, errs := check.Compile(lines(source), interp.Core())
		expect(t, source, errs, want)
	}
}

func numbered(pattern string, n int, separator string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(pattern, "#", fmt.Sprint(i))
	}
	return strings.Join(items, separator)
}

func TestBothSidesOfEachLimit(t *testing.T) {
	nested := func(n int) string {
		return strings.Repeat("if (1) then\nelse if (1) then\n", n) + strings.Repeat("end if\n", n)
	}
	inFunction := func(body string) string { return "function f(p) do\n" + body + "\nend function\n" }
	for _, limit := range []struct {
		most    int
		program func(n int) string
		want    string
	}{
		{1 << 20, func(n int) string { return strings.Repeat("-", n) }, "1: 1 MiB"},
		{100, nested, "201: 100 deep"},
		{99, func(n int) string { return inFunction(nested(n)) }, "200: 100 deep"},
		{4095, func(n int) string { return inFunction(numbered("v# = p", n, "\n")) }, "4097: 4,096"},
		{250, func(n int) string { return "print(" + numbered("#", n, ",\n") + ")" }, "251: 250 arguments"},
		{250, func(n int) string { return inFunction("return " + numbered("#", n, ",")) }, "2: 250 results"},
		{250, func(n int) string { return inFunction("") + numbered("v#", n, ",") + " = f(1)" }, "4: 250 results"},
	} {
		for over, want := range []string{"", limit.want} {
			source := limit.program(limit.most + over)
			_, errs := check.Compile(source, interp.Core())
			expect(t, source, errs, want)
		}
	}
}

// Allocation stands in for time, which a test cannot measure reliably: BenchmarkWorstCase has that.
func TestCostGrowsWithTheSource(t *testing.T) {
	allocated := func(source string) float64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		check.Bot(source, interp.Core())
		runtime.ReadMemStats(&after)
		return float64(after.TotalAlloc - before.TotalAlloc)
	}
	for name, program := range worstCases {
		if small, large := allocated(program(1000)), allocated(program(4000)); large > 7*small+1e5 {
			t.Errorf("%s: four times the source takes %.1f times the memory", name, large/small)
		}
	}
}

func repeated(piece string) func(int) string {
	return func(n int) string { return strings.Repeat(piece, n*40/len(piece)) }
}

// Each gives about 40 bytes for each n.
var worstCases = map[string]func(n int) string{
	"stray marks": repeated("$@"), "brackets": repeated("("), "open brackets": repeated("f(\n"), "blocks": repeated("if (1) then\n"),
	"ends": repeated("end\n"), "splits": repeated("x = 1 + 2 + 3\n"), "one line": repeated("x = 1 "), "quotes": repeated("“a” "),
	"open quotes": repeated("'\""), "block comments": repeated("/**/"), "headers": repeated("function f(a do "), "fors": repeated("for (i = 1 to 2) do "),
	"compound": repeated("x %= 1;"), "dashes": repeated("x = a – 1) "), "statements": repeated("x = 1\n"),
	"sum":     func(n int) string { return "x = 1" + strings.Repeat("+1", n*20) },
	"array":   func(n int) string { return "x = [1" + strings.Repeat(",1", n*20) + "]" },
	"unknown": func(n int) string { return numbered("variable# = variabl#\nfn#()", n, "\n") },
	"unread":  func(n int) string { return numbered("v# = 1", n*3, "\n") },
	"chain": func(n int) string {
		var b strings.Builder
		for i := range n / 2 {
			fmt.Fprintf(&b, "function f%d() do\nf%d()\nend function\nfor (i = 1 to 2) do\nf0()\nend for\n", i, (i+1)%(n/2))
		}
		return b.String()
	},
}

func BenchmarkWorstCase(b *testing.B) {
	for name, program := range worstCases {
		source := program(25_000)
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				check.Bot(source, interp.Core())
			}
		})
	}
}

func TestWarnings(t *testing.T) {
	const forever = "; while (1 == 1) do; end while"
	for source, want := range map[string]string{
		"":                                       "1: can end",
		"wait(1); wait(2)":                       "2: can end",
		"wait(1)" + forever:                      "",
		"going = 1; while (going) do; end while": "",
		"going = 1; while (going) do; going = 0; end while":                   "2: can end",
		"function main() do" + forever + "; end function; main()":             "",
		"function main() do" + forever + "; end function":                     "1: never calls `main`",
		"function f() do; while (1) do; return; end while; end function; f()": "6: can end",
		"x = rand(); if (x) then" + forever + "; end if":                      "2: can end",
		"x = rand(); if (x) then" + forever + "; else" + forever + "; end if": "",
		"x = 1" + forever: "1: `x` is assigned but never read",
		"_x = 1; for (i = 1 to 2) do; end for" + forever:                                                                        "",
		"function f(p) do; wait(g); end function; g = 1" + forever:                                                              "",
		"function f() do; i = 0; end function; function g() do; f(); end function; for (i = 1 to 2) do; g(); end for" + forever: "2: loop on line 7",
		"function f() do; i = 0; end function; i = 0; while (i < 3) do; f(); i += 1; end while" + forever:                       "2: loop on line 5",
		"function f() do; done = 1; end function; done = 0; while (done == 0) do; f(); end while" + forever:                     "",
		"function f(i) do; i = 0; end function; for (i = 1 to 2) do; f(1); end for" + forever:                                   "",
		"function f() do; for (i = 1 to 2) do; f(); end for; end function" + forever:                                            "",
	} {
		expect(t, source, check.Bot(lines(source), interp.Core()), want)
	}
}

func TestFixesLeaveNothingToReport(t *testing.T) {
	const main = "function main() do; while (1) do; end while; end function"
	for source, want := range map[string]string{
		main:                                 main + "; main(); ",
		"x = 1; x = 2; " + main + "; main()": "_x = 1; _x = 2; " + main + "; main()",
		main + "; Main()":                    main + "; main()",
		"while (1) do -- caf\ufffd; end while --\ufffd": "while (1) do -- caf?; end while --?",
		"while (true) do; end while":                    "while (1) do; end while",
	} {
		fixed := syntax.Apply(lines(source), check.Bot(lines(source), interp.Core())[0].Fix.Edits)
		if fixed != lines(want) || len(check.Bot(fixed, interp.Core())) > 0 {
			t.Errorf("%q became %q", source, fixed)
		}
	}
}

func TestPortable(t *testing.T) {
	for source, want := range map[string]string{
		"a = [1, -2]; n = arrayLen(a); if (n > 0) then; n = n - 1; end if": "",
		"x = 0x1; x += 007; x = ~x":                                        "family hexadecimal and binary numbers, family `+=`, ours a number with leading zeros, family unary `~`, ",
		"a = [1,; 2]; push(a, a[0])":                                       "ours a line break inside brackets, ours `push`, ours indexing, as in `a[i]`, ",
		`println("a")`:                                                     "family `println`, ours text in quotes, ",
		"function abs() do; abs(); end function":                           "ours a function that hides a built-in, family recursion, ",
		"for (to = 1 to 2) do; end for":                                    "family the form of a `for` loop, family `end` or `to` as a name, ",
	} {
		found, got := check.Portable(lines(source), interp.Core()), ""
		for _, use := range found.Uses {
			got += string(use.Source) + " " + use.What + ", "
		}
		if got != want || !strings.HasPrefix(found.Guesses[0].What, "tick costs") || !strings.Contains(found.Caveat, "no promise") {
			t.Errorf("%q: got %q, want %q", source, got, want)
		}
	}
	if check.Portable("x = y", interp.Core()) != nil {
		t.Error("a bot with an error was surveyed")
	}
}
