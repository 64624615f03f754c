package interp_test

import (
	"fmt"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"testing"

	"github.com/hexarena/hexarena/interp"
)

func run(t *testing.T, source string) interp.Result {
	t.Helper()
	return compile(t, source).Run(0, interp.DefaultTicks)
}

func TestScripts(t *testing.T) {
	text, err := os.ReadFile("testdata/behaviour.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, script := range strings.Split(string(text), "\n# ")[1:] {
		name, script, _ := strings.Cut(script, "\n")
		source, expected, _ := strings.Cut(script, "=>")
		want := strings.Split(strings.TrimRight(expected, "\n"), " | ")
		result := run(t, source)
		if output := strings.ReplaceAll(strings.TrimPrefix(want[0], " "), `\n`, "\n"); result.Output != output || fmt.Sprint(result.Ticks) != want[1] {
			t.Errorf("%s: got %q in %d ticks, want %q in %s", name, result.Output, result.Ticks, output, want[1])
		}
		if len(want) == 2 {
			expectError(t, name, result, "", "")
		} else {
			line, message, _ := strings.Cut(want[2], ": ")
			expectError(t, name, result, line, message)
		}
	}
}

// expectError wants no error when the line is "".
func expectError(t *testing.T, name string, result interp.Result, line, message string) {
	t.Helper()
	if got := result.Error; (got == nil) != (line == "") || got != nil && (fmt.Sprint(got.Line) != line || !strings.Contains(got.Message, message)) {
		t.Errorf("%s: got the error %v, want %q on line %q", name, got, message, line)
	}
}

func TestAnErrorCarriesItsCallStack(t *testing.T) {
	result := run(t, "function inner() do\nx = 1 / 0\nend function\nfunction outer() do\ninner()\nend function\nouter()")
	if want := []interp.Call{{"inner", 2}, {"outer", 5}, {"", 7}}; !reflect.DeepEqual(result.Error.Stack, want) {
		t.Errorf("got %v", result.Error.Stack)
	}
}

// recursion makes that many calls of a function with that many variables, which must survive the inner calls.
func recursion(calls, variables int) string {
	var assignments strings.Builder
	for i := range variables - 1 {
		fmt.Fprintf(&assignments, "v%d = n\n", i)
	}
	return fmt.Sprintf("function f(n) do\nn -= 1\nif (n) then\nf(n)\nend if\n%sif (n > %d) then\nprint(n)\nend if\nend function\nf(%d)",
		&assignments, calls-3, calls)
}

func TestLimitsOnCalls(t *testing.T) {
	if result := run(t, recursion(1000, 40)); result.Output != "998999" || result.Error != nil {
		t.Errorf("1,000 calls: %+v", result)
	}
	expectError(t, "1,001 calls", run(t, recursion(1001, 2)), "4", "more than 1000 calls")
	expectError(t, "262,144 variables", run(t, recursion(64, 4096)), "", "")
	expectError(t, "more variables", run(t, recursion(65, 4096)), "4", "more than 262144 variables")
}

func TestALongChainOfFunctionsCompiles(t *testing.T) {
	var source strings.Builder
	for i := range 20_000 {
		fmt.Fprintf(&source, "function f%d() do\nf%d()\nend function\n", i, (i+1)%20_000)
	}
	expectError(t, "chain", run(t, source.String()+"f0()"), "2999", "more than 1000 calls")
}

func TestLimitOnElements(t *testing.T) {
	const hundredMillion = "for (i = 1 to 100) do\na = newArray(1000000, 0)\nend for\nb = []\n"
	expectError(t, "at the limit", run(t, hundredMillion), "", "")
	for _, oneMore := range []string{"push(b, 0)", "b = [0]", "b = newArray(1, 0)", "b = arrayCopy(a)"} {
		expectError(t, oneMore, run(t, hundredMillion+oneMore), "5", "more than 100000000 array elements")
	}
}

func TestLimitOnTicks(t *testing.T) {
	program := compile(t, "x = 1\nwait(9)\nprint(x)")
	if result := program.Run(0, 10); result.Output != "1" || result.Error != nil {
		t.Errorf("at the limit: %+v", result)
	}
	expectError(t, "past the limit", program.Run(0, 9), "2", "limit of 9 ticks")
	if result := compile(t, "while (1) do\nend while").Run(0, 1_000_001); result.Ticks != 1_000_001 || result.Error == nil {
		t.Errorf("an endless loop: %+v", result)
	}
}

func TestLimitsOnPrinting(t *testing.T) {
	if result := run(t, "for (i = 1 to 100002) do\nprint()\nend for"); result.Ticks != 100_003+2 {
		t.Errorf("two prints past the free ones took %d ticks", result.Ticks)
	}
	almostFull := fmt.Sprintf("for (i = 1 to 1025) do\nprint(%q)\nend for\n", strings.Repeat("x", 1023))
	if result := run(t, almostFull+`print("y")`); len(result.Output) != interp.MaxOutput || result.OutputCut {
		t.Errorf("a full output: %d bytes, cut %v", len(result.Output), result.OutputCut)
	}
	if result := run(t, almostFull+"print(\"é\")\nprint(1)"); len(result.Output) != interp.MaxOutput-1 || !result.OutputCut {
		t.Errorf("a character over the limit: %d bytes, cut %v", len(result.Output), result.OutputCut)
	}
	for length, ending := range map[int]string{64: "7]", 65: "7, ...]"} {
		if result := run(t, fmt.Sprintf("a = newArray(%d, 7)\nprint(a)", length)); result.Output != "["+strings.Repeat("7, ", 63)+ending {
			t.Errorf("%d elements: %s", length, result.Output)
		}
	}
}

func TestTheLoopIsUpToDate(t *testing.T) {
	generated, err := exec.Command("go", "run", "./loopgen").Output()
	if err != nil {
		t.Fatal(err)
	}
	if current, _ := os.ReadFile("loop.go"); string(current) != string(generated) {
		t.Error("loop.go is stale: run go generate ./interp")
	}
}
