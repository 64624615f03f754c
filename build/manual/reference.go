package manual

import (
	"fmt"
	"strings"

	"github.com/hexarena/hexarena/engine/hexidor"
	"github.com/hexarena/hexarena/interp"
	"github.com/hexarena/hexarena/interp/check"
)

// expandReference writes the built-in tables out where a page's comments ask for them.
func expandReference(text string) string {
	if !strings.Contains(text, "<!-- functions: ") {
		return text
	}
	var game, core strings.Builder
	for _, signature := range hexidor.Library().Signatures() {
		if interp.Core().Signature(signature.Name) == nil {
			writeEntry(&game, signature)
		} else {
			writeEntry(&core, signature)
		}
	}
	return strings.NewReplacer("<!-- functions: game -->", game.String(), "<!-- functions: core -->", core.String()).Replace(text)
}

func writeEntry(w *strings.Builder, s *check.Signature) {
	fmt.Fprintf(w, "### %s\n\n`%s`\\\n%s\\\n*Costs %s. Source: %s.", s.Name, s.Usage(), s.Doc, s.Ticks(), s.Source)
	if len(s.Guesses) > 0 {
		fmt.Fprintf(w, " Our guess: %s.", strings.Join(s.Guesses, "; "))
	}
	w.WriteString("*\n\n")
}
