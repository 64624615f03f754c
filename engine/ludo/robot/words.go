package robot

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/ludo"
)

func describe(piece, roll int, landing ludo.Landing) string {
	name := func(square int) string {
		switch square {
		case ludo.Corner:
			return "the corner"
		case ludo.Home:
			return "home"
		}
		return strconv.Itoa(square)
	}
	parts := []string{fmt.Sprintf("piece %d from %s to %s", piece, name(landing.From), name(landing.Reached))}
	switch {
	case landing.From+roll > ludo.Home:
		parts = append(parts, "bouncing back from home")
	case landing.End != landing.Reached:
		parts = append(parts, "then by the star to "+name(landing.End))
	}
	switch {
	case landing.Repelled:
		parts = append(parts, "where rivals send it back to its corner")
	case landing.Struck == 1:
		parts = append(parts, "sending a rival back")
	case landing.Struck > 1:
		parts = append(parts, fmt.Sprintf("sending %d rivals back", landing.Struck))
	}
	return strings.Join(parts, ", ")
}

func (p *Position) played(action string, fault engine.Fault) *Played {
	played := &Played{Action: action, Offer: -1}
	what := "chooses to pass"
	switch {
	case len(p.Offers) == 0:
		what = "has no move"
	case fault.Line > 0:
		what = fmt.Sprintf("passes: %s, on line %d", cmp.Or(fault.Message, passCause(fault.Kind)), fault.Line)
	case fault.Kind != "":
		what = "passes: " + cmp.Or(fault.Message, passCause(fault.Kind))
	}
	for i, offer := range p.Offers {
		if offer.Action == action {
			played.Offer, what = i, "moves "+offer.Description
		}
	}
	played.Description = fmt.Sprintf("%s rolls a %d and %s.", ludo.SeatNames[p.Mover], p.Roll, what)
	return played
}

// passCause explains a fault whose own message is private or was not kept.
func passCause(kind string) string {
	switch kind {
	case FaultError:
		return "threw an exception"
	case FaultAnswer:
		return "answered with no index of its moves"
	case FaultTimeout:
		return "ran out of time"
	case FaultMemory:
		return "ran out of memory"
	case FaultDepth:
		return "nested its calls too deeply"
	}
	return "is out of the game"
}
