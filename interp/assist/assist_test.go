package assist_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/hexarena/hexarena/interp"
	"github.com/hexarena/hexarena/interp/assist"
	"github.com/hexarena/hexarena/interp/syntax"
)

func lines(source string) string { return strings.ReplaceAll(source, "; ", "\n") }

// at puts the cursor where ‸ stands.
func at(marked string) *assist.Cursor {
	before, after, _ := strings.Cut(lines(marked), "‸")
	return assist.At(before+after, len(utf16.Encode([]rune(before))), interp.Core())
}

func TestComplete(t *testing.T) {
	const above = "g = 1; function other() do; hidden = 1; end function; function f(p) do; own = 1; "
	for typed, want := range map[string]string{
		"w‸":              "while wait g p own other return -hidden -function",
		"x = a‸":          "abs other own -wait -while",
		"if (o‸":          "own g -other -abs",
		"x = own + ‸":     "own -abs",
		"end function; ‸": "function g -own -return",
		"-- w‸":           "-while",
		`print("w‸`:       "-own",
		"end w‸":          "-while",
		"if (p) t‸":       "-own",
	} {
		found := at(above + typed).Complete()
		for label := range strings.FieldsSeq(want) {
			name, absent := strings.CutPrefix(label, "-")
			if slices.ContainsFunc(found, func(c assist.Completion) bool { return c.Label == name }) == absent {
				t.Errorf("%q: want %s", typed, label)
			}
		}
	}
}

func TestDescribe(t *testing.T) {
	if d := at("-- 🎲; a = new‸Array(1, 2)").Describe(); d.Cost != "1 + n/4 ticks" || d.Source != "ours" || d.From != 10 || d.Definition != nil {
		t.Errorf("got %+v", d)
	}
	if d := at("f‸(1); x = 1 -- not this; -- Adds; -- up.; function f(n) do").Describe(); d.Title != "f(n)" || d.Doc != "Adds up." || d.Definition.Line != 5 {
		t.Errorf("got %+v", d)
	}
	if d := at("function f() do; g = 2; wait(‸g); end function; g = 1").Describe(); d.Definition.Line != 5 {
		t.Errorf("got %+v", d)
	}
	if d := at("x = 1 -- x‸").Describe(); d != nil {
		t.Errorf("got %+v", d)
	}
}

func TestRename(t *testing.T) {
	const functions = "; function f(x) do; x += 1; end function; function g() do; own = x; end function"
	for _, c := range []struct{ source, name, want string }{
		{"‸x = 1" + functions, "n", "n = 1; function f(x) do; x += 1; end function; function g() do; own = n; end function"},
		{"function f(‸x) do; x += x[x]; end function; x = 1 -- x", "n", "function f(n) do; n += n[n]; end function; x = 1 -- x"},
		{"f = 1; ‸f(f); function f(a) do; end function", "n", "f = 1; n(f); function n(a) do; end function"},
		{"for (‸to = to to to) do; end for", "i", "for (i = i to i) do; end for"},
		{"‸x = 1" + functions, "own", "already in use"},
		{"y = 1; function f() do; ‸x = 1; end function", "y", "already in use"},
		{"y = 1; function f(‸x) do; x = y; end function", "y", "already in use"},
		{"‸x = 1; function f(p) do; p = x; end function", "p", "already in use"},
		{"function ‸f() do; end function", "abs", "already in use"},
		{"x = ‸abs(1)", "n", "Only your own"},
		{"‸x = 1", "while", "cannot be a name"},
		{"‸x = 1; y = x + x + x", "n", "line 2"},
	} {
		cursor := at(c.source)
		edits, err := cursor.Rename(c.name)
		if got := syntax.Apply(cursor.File.Source, edits); err == nil && got != lines(c.want) || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %q and %v, want %q", c.source, got, err, c.want)
		}
	}
}

func FuzzCursor(f *testing.F) {
	f.Add(lines("-- a; function f(a) do; for (i = 1 to a) do; b[i], c = f(a); end for; end function; b = [1]"), 14)
	f.Add(lines("if (x) then; else i"), 19)
	f.Fuzz(func(t *testing.T, source string, offset int) {
		cursor := assist.At(source, offset, interp.Core())
		cursor.Complete()
		cursor.Describe()
		if edits, err := cursor.Rename("renamed"); err == nil {
			if _, errs := syntax.Parse(syntax.Apply(source, edits)); len(errs) > 0 {
				t.Error(errs)
			}
		}
	})
}
