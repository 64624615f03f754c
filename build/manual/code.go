package manual

import (
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/hexarena/hexarena/interp/syntax"
)

func (f fence) isHexiScript() bool { return f.info == "hexi" || strings.HasPrefix(f.info, "hexi ") }

func codeHTML(f fence) string {
	code := html.EscapeString(f.code)
	if f.isHexiScript() {
		code = highlight(f.code)
	}
	return fmt.Sprintf(`<pre tabindex="0" data-kind="%s"><code>%s</code></pre>`+"\n", html.EscapeString(f.info), code)
}

// highlight gives each token the class that it has in the editor.
func highlight(source string) string {
	type piece struct {
		syntax.Span
		class string
	}
	var pieces []piece
	tokens, comments := syntax.Scan(source)
	for _, comment := range comments {
		pieces = append(pieces, piece{comment, "comment"})
	}
	for i, token := range tokens {
		if class := classOf(tokens, i, source); class != "" {
			pieces = append(pieces, piece{token.Span(), class})
		}
	}
	slices.SortFunc(pieces, func(a, b piece) int { return int(a.Start - b.Start) })
	var out strings.Builder
	done := int32(0)
	for _, p := range pieces {
		fmt.Fprintf(&out, `%s<span class="syntax-%s">%s</span>`, html.EscapeString(source[done:p.Start]), p.class, html.EscapeString(source[p.Start:p.End]))
		done = p.End
	}
	return out.String() + html.EscapeString(source[done:])
}

func classOf(tokens []syntax.Token, i int, source string) string {
	token := tokens[i]
	switch text := token.In(source); {
	case token.Kind.Reserved(), text == "end", text == "to":
		return "keyword"
	case token.Kind == syntax.Integer:
		return "number"
	case token.Kind == syntax.Quoted:
		return "string"
	case token.Kind != syntax.Word || i+1 == len(tokens) || tokens[i+1].Kind != syntax.OpenParen:
		return ""
	case i > 0 && tokens[i-1].Kind == syntax.KeyFunction && tokens[i-1].Line == token.Line:
		return "function"
	}
	return "builtin"
}
