package syntax

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The grammar once more, as plainly as it can be put: one pattern for each kind of line.
const (
	namePattern    = `(?:a|end|to|not|and|break|elif) `
	numberPattern  = `(?:- )?1 `
	targetPattern  = namePattern + `(?:\[ (?:` + numberPattern + `|` + namePattern + `)\] )?`
	operandPattern = `(?:` + numberPattern + `|` + targetPattern + `)`
	listPattern    = `(?:` + operandPattern + `(?:, ` + operandPattern + `)*)?`
	exprPattern    = `(?:(?:[-+!] )?` + operandPattern + `|` + operandPattern + `(?:[-+*<]|==) ` + operandPattern + `)`
)

var linePatterns = map[string]string{
	"statement": targetPattern + `(?:= (?:` + exprPattern + `|\[ ` + listPattern + `\] )|\+= ` + operandPattern + `)` +
		`|(?:` + targetPattern + `(?:, ` + targetPattern + `)*= )?` + namePattern + `\( ` + listPattern + `\) |return ` + listPattern,
	"if":       `if \( ` + exprPattern + `\) then `,
	"while":    `while \( ` + exprPattern + `\) do `,
	"for":      `for \( ` + namePattern + `= ` + operandPattern + `to ` + operandPattern + `\) do `,
	"function": `function ` + namePattern + `\( (?:` + namePattern + `(?:, ` + namePattern + `)*)?\) do `,
}

// The parser knows far more than the grammar, to explain mistakes. None of that may leak into what it accepts.
func TestAcceptsExactlyTheGrammar(t *testing.T) {
	words := strings.Fields("a a end to not and break elif 1 1 - - + ! * < == = += , ( ) [ ] then do")
	models := strings.Split("a = a + 1|a [ a ] = - a|a , a [ 1 ] = a ( a , - 1 )|a ( )|a += 1|a = [ 1 , a ]|return a , 1|"+
		"if ( a < 1 ) then|while ( ! a ) do|for ( a = 1 to a ) do|function a ( a , a ) do", "|")
	grammar := map[string]*regexp.Regexp{}
	for kind, pattern := range linePatterns {
		grammar[kind] = regexp.MustCompile(`^(?:` + pattern + `)$`)
	}
	r, legal := rand.New(rand.NewPCG(1, 2)), 0
	for range 100_000 {
		line := strings.Fields(models[r.IntN(len(models))])
		kind, frame := "statement", "function f() do\n#\nend function"
		if grammar[line[0]] != nil {
			kind, frame = line[0], "#\nend "+line[0]
		}
		for range 1 + r.IntN(3) {
			at := r.IntN(len(line) + 1)
			line = slices.Replace(line, at, min(at+r.IntN(2), len(line)), words[r.IntN(len(words)):][:r.IntN(2)]...)
		}
		text := strings.Join(line, " ") + " "
		if len(line) == 0 || kind != "statement" && line[0] != kind {
			continue
		}
		want := grammar[kind].MatchString(text)
		if want {
			legal++
		}
		if _, errs := Parse(strings.Replace(frame, "#", text, 1)); want != (len(errs) == 0) {
			t.Fatalf("%q: legal is %v, but the errors are %v", text, want, errs)
		}
	}
	if legal < 10_000 {
		t.Errorf("only %d lines were legal", legal)
	}
}
