package format_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/hexarena/hexarena/interp/format"
	"github.com/hexarena/hexarena/interp/syntax"
)

var layouts = map[string]string{
	"":                                      "",
	" \n\n":                                 "",
	"\n\nx=1\n\n\n\ny  =  - x ":             "x = 1\n\ny = -x\n",
	"x=a -1\nx=- -1\nx=a- - 1":              "x = a - 1\nx = - -1\nx = a - -1\n",
	"a [ i ],b=f ( - 1 ,\"a  b\" )--c  ":    "a[i], b = f(-1, \"a  b\") --c\n",
	"a=[\n1,--one\n  2\n  ]":                "a = [\n    1, --one\n    2\n]\n",
	"for(to=to to-1)do\nend=-to\nend   for": "for (to = to to -1) do\n    end = -to\nend for\n",
	"function f(a)do\nif(a)then\n--why\nreturn-1\nelse if(!a)then\nelse\nreturn\nend if\nend function": "function f(a) do\n    if (a) then\n        --why\n        return -1\n    else if (!a) then\n    else\n        return\n    end if\nend function\n",
	"\ufeffif\u00a0(a) then\r\n\tprint(\"🎲\u00a0é\") --\u00a0é\r\nend if":                              "if (a) then\n    print(\"🎲 é\") -- é\nend if\n",
}

func TestLayout(t *testing.T) {
	for source, want := range layouts {
		if got, err := format.Source(source); got != want || err != nil {
			t.Errorf("%q: got %q and %v, want %q", source, got, err, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	if got, err := format.Source("x=1\nif(x)then"); got != "x=1\nif(x)then" || !strings.Contains(err.Error(), "line 2") {
		t.Errorf("got %q and %v", got, err)
	}
	deep := strings.Repeat("if (1) then\n", 100) + strings.Repeat("x=1\n", 3000) + strings.Repeat("end if\n", 100)
	if _, err := format.Source(deep); !errors.Is(err, format.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func words(source string) (all []string) {
	tokens, comments := syntax.Scan(source)
	for i, token := range tokens {
		if i > 0 && token.Line > tokens[i-1].Line {
			all = append(all, "\n")
		}
		all = append(all, syntax.PlainSpaces(token.In(source)))
	}
	for _, comment := range comments {
		all = append(all, strings.FieldsFunc(source[comment.Start:comment.End], syntax.IsBlank)...)
	}
	return all
}

func FuzzFormat(f *testing.F) {
	for source := range layouts {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		once, err := format.Source(source)
		if err != nil {
			return
		}
		if twice, err := format.Source(once); twice != once || err != nil || !slices.Equal(words(source), words(once)) {
			t.Errorf("became %q, then %q and %v", once, twice, err)
		}
	})
}
