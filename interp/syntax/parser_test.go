package syntax

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
)

func TestOddButLegalPrograms(t *testing.T) {
	for _, source := range []string{
		"", "\n\n", "-- only a comment", "end = 1\nto = end\nend += to\nend[to] = end\nend, to = f()",
		"for (to = to to to) do\nend for", "for (i = -1 to -1) do\nend for", "for (\ni = 1\nto 2\n) do\nend for",
		"x = a -1", "x = - 5", "x = - -5", "x = -5 - -5", "x = !-5", "x = ~a[-1]", "x = +a", "x=a<-1", "x=-1",
		"x = 007\ny = 0x1a\nz = 0b101\nw = -9007199254740991\nv = 0x1FFFFFFFFFFFFF", "x = 1--1",
		"a = [\n1, -- one\n\n2\n]", "f(\n)", "x = a[\ni\n]", "if (\na\n<\nb\n) then\nend if", "function f(\na,\nb\n) do\nend function",
		"break = 1\ncontinue = and\nnot = or\nelseif = not\nx = not - 1\nlocal = step\ntrue = 1", "break()\nend()\ndef(1)\nIf(x)\nendif[0] = 1",
		"for (int = not to step) do\nend for", "if (a) then -- why\nelse -- so\nif (b) then\nend if\nend  if -- done",
		"function end(to) do\nreturn\nreturn end, -1\nend function", `println("a -- b", "", "it's “so” \")`, "x = 1\ry = 2\r",
		"\ufeffx\u00a0=\u20071\u202f-- café 🎲\r\n\tf(x)", "a[0], b[i] = f(a[0])", "f (1)\nx = a [0]",
	} {
		if _, errs := Parse(source); len(errs) > 0 {
			t.Errorf("%q: %s", source, errs[0].Message)
		}
	}
}

// Each has exactly one error: no trap may set off a second.
var traps = []struct {
	source     string
	line       int
	says, cure string
}{
	{"x = a + b + c", 1, "Write `t1 = a + b`, then `x = t1 + c`", "t1 = a + b\nx = t1 + c"},
	{"x = t1 + b * c", 1, "two operands", "t2 = b * c\nx = t1 + t2"},
	{"x = (a + b) * c", 1, "Brackets", "t1 = a + b\nx = t1 * c"},
	{"x = (a)", 1, "Brackets", "x = a"},
	{"x = -a + 1", 1, "a sign", "t1 = -a\nx = t1 + 1"},
	{"x = a * -b", 1, "a sign", "t1 = -b\nx = a * t1"},
	{"x = -(-1)", 1, "Brackets", "x = - -1"},
	{"x = a[i + 1]", 1, "an index", "t1 = i + 1\nx = a[t1]"},
	{"x = a[b[0]]", 1, "An index", "t1 = b[0]\nx = a[t1]"},
	{"a[i][j] = 1", 1, "one index", "t1 = a[i]\nt1[j] = 1"},
	{"a = [[1], 2]", 1, "An array cannot", "t1 = [1]\na = [t1, 2]"},
	{"f(g(1))", 1, "another call", "t1 = g(1)\nf(t1)"},
	{"f(\n1,\n-x)", 3, "an argument", "t1 = -x\nf(1, t1)"},
	{"x = f(1) + 1", 1, "A call", "t1 = f(1)\nx = t1 + 1"},
	{"x += a + b", 1, "`+=`", "t1 = a + b\nx += t1"},
	{"x %= 2", 1, "no `%=`", "x = x % 2"},
	{"a, b = b, a", 1, "Only a call", "t1 = b\nt2 = a\na = t1\nb = t2"},
	{"a, b = 1", 1, "Only a call", ""},
	{"x = a < b < c", 1, "two operands", ""},
	{"if (a <\nb +\nc) then\nend if", 2, "two operands", "t1 = b + c\nif (a < t1) then\nend if"},
	{"while (f() > 0) do\n    g()\nend while", 1, "before `end while`", "t1 = f()\nwhile (t1 > 0) do\n    g()\n    t1 = f()\nend while"},
	{"if (a) then\nelse if (f()) then\n    g()\nelse\n    h()\nend if", 2, "inside an `else`",
		"if (a) then\nelse\n    t1 = f()\n    if (t1) then\n        g()\n    else\n        h()\n    end if\nend if"},
	{"if (a > 0 && b) then\nend if", 1, "no `and`", "t1 = a > 0\nif (t1 == 1) then\n    t1 = b != 0\nend if\nif (t1 == 1) then\nend if"},
	{"if (a) or (b) then\nend if", 1, "no `or`", "t1 = a != 0\nif (t1 == 0) then\n    t1 = b != 0\nend if\nif (t1 == 1) then\nend if"},
	{"for (i = 0 to n - 1) do\nend for", 1, "a bound", "t1 = n - 1\nfor (i = 0 to t1) do\nend for"},
	{"function f() do\r\n\treturn a + 1\r\nend function", 2, "`return`", "function f() do\r\n\tt1 = a + 1\r\n\treturn t1\r\nend function"},
	{"if (not a) then\nend if", 1, "no `not`", "if (! a) then\nend if"},
	{"if (a = 1) then\nend if", 1, "To compare", "if (a == 1) then\nend if"},
	{"x == 1", 1, "To assign", "x = 1"},
	{"if (a ~= 1) then\nend if", 1, "`!=`", "if (a != 1) then\nend if"},
	{"if a > 1 then\nend if", 1, "in brackets", "if (a > 1) then\nend if"},
	{"if (a)\nend if", 1, "ends with `then`", "if (a) then\nend if"},
	{"if (a)\nthen\nend if", 1, "move it up", "if (a) then\nend if"},
	{"while (a) then\nend while", 1, "ends with `do`", "while (a) do\nend while"},
	{"if (a) then f()\nend if", 1, "`then` ends its line", "if (a) then\n    f()\nend if"},
	{"if (a) then\nelse x = 1\nend if", 2, "`else` ends its line", "if (a) then\nelse\n    x = 1\nend if"},
	{"if (a) then\nelseif (b) then\nend if", 2, "`else if`", "if (a) then\nelse if (b) then\nend if"},
	{"if (a) then\nelse\nelse\nend if", 3, "already has its `else`", ""},
	{"x = 1\nelse", 2, "no open `if`", ""},
	{"If (a) then\nend if", 1, "case sensitive", "if (a) then\nend if"},
	{"if (a) then\nend", 2, "`end if`", "if (a) then\nend if"},
	{"if (a) then\nendif", 2, "`end if`", "if (a) then\nend if"},
	{"if (a) then\nend while", 2, "`end if`", "if (a) then\nend if"},
	{"x = 1\nend if", 2, "no open block", "x = 1\n"},
	{"while (a) do\n    f()\ng()", 1, "missing its `end while`", "while (a) do\n    f()\nend while\ng()"},
	{"while (a) do\n    if (b) then\n        f()\n    g()\nend while", 5, "`if` on line 2", "while (a) do\n    if (b) then\n        f()\n    end if\n    g()\nend while"},
	{"if (a) then\n    if (b) then\n        f()\nend if", 2, "`if` on line 2", "if (a) then\n    if (b) then\n        f()\n    end if\nend if"},
	{"function f() do\n    g()\n\nfunction g() do\nend function", 4, "`function` on line 1", "function f() do\n    g()\nend function\n\nfunction g() do\nend function"},
	{"if (a) then\nfunction g() do\nend function\nend if", 2, "top level", ""},
	{"if (a) then\nx = 1\nfunction g() do\nend function\nend if", 3, "top level", ""},
	{"function f do\nend function", 1, "in brackets", "function f() do\nend function"},
	{"function f(a,) do\nend function", 1, "no comma", "function f(a) do\nend function"},
	{"function if() do\nend function", 1, "reserved", ""},
	{"for (i = 1, 9) do\nend for", 1, "counting loop", "for (i = 1 to 9) do\nend for"},
	{"for (i = 9 to 1 step 2) do\nend for", 1, "counts up", ""},
	{"for (a[0] = 1 to 2) do\nend for", 1, "counting loop", ""},
	{"return 1", 1, "inside a function", ""},
	{"break", 1, "no `break`", ""},
	{"continue", 1, "no `continue`", ""},
	{"do = 1", 1, "reserved", ""},
	{"x = then", 1, "found `then`", ""},
	{"x++", 1, "no `++`", "x += 1"},
	{"x--", 1, "starts a comment", "x -= 1"},
	{"x = --1", 1, "the line ends", ""},
	{"x = a +\nf()", 1, "the line ends", ""},
	{"local x = 1", 1, "not declared", "x = 1"},
	{"x = 1;", 1, "without `;`", "x = 1"},
	{"x = 1 y = 2", 1, "line of its own", "x = 1\ny = 2"},
	{"f(1\ny = 2", 2, "on line 1 is never closed", "f(1)\ny = 2"},
	{"a = [1,\n2,\n]", 3, "no comma", "a = [1,\n2\n]"},
	{"a = [1\n2]", 2, "Expected `,`", ""},
	{"x = 1_000", 1, "separators", "x = 1000"},
	{"x = 1.5", 1, "whole", ""},
	{"x = 0x", 1, "not a number", ""},
	{"x = 0b2", 1, "not a number", ""},
	{"x = -9007199254740992", 1, "too large", ""},
	{"x = 0x20000000000000", 1, "too large", ""},
	{`x = "a"`, 1, "Text can only", ""},
	{`println("a" + x)`, 1, "Text can only", ""},
	{"println(\"a)\nx = 1", 1, "no closing", ""},
	{"println('a')", 1, "double quotes", `println("a")`},
	{"println(“it’s”)", 1, "curly quotes", `println("it’s")`},
	{"x = 1 – count the walls", 1, "word processor", "x = 1 -- count the walls"},
	{"— note", 1, "word processor", "-- note"},
	{"x = a – 1", 1, "minus sign", "x = a - 1"},
	{"x = 1 // the count", 1, "`--`", "x = 1 -- the count"},
	{"```hexi\nx = 1", 1, "Markdown fence", "\nx = 1"},
	{"x =\u200b 1", 1, "U+200B", "x = 1"},
	{"x = 1\x1b", 1, "U+001B", "x = 1"},
	{"x = \ufffd1", 1, "UTF-8", "x = 1"},
	{"café = 1", 1, "letters A to Z", ""},
	{"x = 1\n-- caf\xe9", 2, "not UTF-8", ""},
	{"\xff\xfex\x00=\x001\x00", 1, "UTF-16", ""},
	{"\ufffd\ufffdx\x00 \x00=\x00 \x001\x00", 1, "UTF-16", "x = 1"},
}

func TestTraps(t *testing.T) {
	for _, trap := range traps {
		_, errs := Parse(trap.source)
		if len(errs) != 1 || errs[0].Line != trap.line || !strings.Contains(errs[0].Message, trap.says) {
			t.Errorf("%q: want %q on line %d, got %v", trap.source, trap.says, trap.line, errs)
			continue
		}
		cured := ""
		if errs[0].Fix != nil {
			cured = Apply(trap.source, errs[0].Fix.Edits)
		}
		if _, left := Parse(cured); cured != trap.cure || len(left) > 0 {
			t.Errorf("%q: fixed to %q with errors %v, want %q", trap.source, cured, left, trap.cure)
		}
	}
}

func TestEveryErrorIsReported(t *testing.T) {
	_, errs := Parse("x = a + b + c\nif (f()) then\n    break\n    y = $\nend if\ng(1,)\n")
	var lines []int
	for _, e := range errs {
		lines = append(lines, e.Line)
	}
	if fmt.Sprint(lines) != "[1 2 3 4 6]" {
		t.Errorf("got %v", errs)
	}
}

func TestABrokenEndIsReportedOnItsOwnLine(t *testing.T) {
	for _, end := range []string{"edn while", "end whlie", "end while $", "$ while"} {
		if _, errs := Parse("while (1) do\nx = 1\n" + end + "\ny = 2"); errs[0].Line != 3 {
			t.Errorf("%s: got %v", end, errs)
		}
	}
}

func TestAFloodOfErrorsKeepsTheFirst(t *testing.T) {
	_, errs := Parse("break\n" + strings.Repeat("$\n", 5*MaxDiagnostics))
	if last := errs[len(errs)-1]; len(errs) != MaxDiagnostics+1 || errs[0].Line != 1 || last.Line != MaxDiagnostics+1 || !strings.Contains(last.Message, "more") {
		t.Errorf("got %d errors, from %v to %v", len(errs), errs[0], last)
	}
}

func TestSignsBelongToNumbers(t *testing.T) {
	for source, want := range map[string]string{"-5": "-5  0", "- 5": "-5  0", "- -5": "-5 - 0", "7 -1": "7 - 1", "-7 - -0x10": "-7 - -16", "+007": "7 + 0"} {
		e, errs := ParseExpr(source)
		if got := fmt.Sprint(e.Left.Value, " ", e.Op, " ", cmp.Or(e.Right, &Operand{}).Value); got != want || len(errs) > 0 {
			t.Errorf("%s: got %q and %v, want %q", source, got, errs, want)
		}
	}
	for _, source := range []string{"", "a + b + c", "f()", "a b", `"a"`, "a = 1", "(a"} {
		if _, errs := ParseExpr(source); len(errs) != 1 {
			t.Errorf("%q: got %v", source, errs)
		}
	}
}

func TestRangesCountAsReadersDo(t *testing.T) {
	for source, want := range map[string]Range{
		"\ufeffx = $":                             {1, 5, 1, 6, 5, 6},
		"-- 🎲é\r\nf(\"🎲\", $)":                    {2, 8, 2, 9, 16, 17},
		"f(\"" + strings.Repeat("🎲", 99) + "\"$)": {1, 104, 1, 105, 202, 203},
	} {
		if _, errs := Parse(source); errs[0].Range != want {
			t.Errorf("%q: got %v, want %v", source, errs[0].Range, want)
		}
	}
}

// FuzzParse checks that any text gives ranges inside it, and fixes that can be applied.
func FuzzParse(f *testing.F) {
	for _, trap := range traps {
		f.Add(trap.source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		ParseExpr(source)
		_, errs := Parse(source)
		end := NewReport(source).Range(Between(len(source), len(source))).To
		for _, e := range errs {
			if e.From > e.To || e.To > end || e.Line < 1 || strings.ContainsAny(e.Message, "\x1b\r\n") {
				t.Fatalf("bad diagnostic %v", e)
			}
			if e.Fix == nil {
				continue
			}
			done := 0
			for _, edit := range e.Fix.Edits {
				if edit.From < done || edit.To < edit.From || edit.To > end {
					t.Fatalf("bad edits %v", e.Fix)
				}
				done = edit.To
			}
		}
	})
}
