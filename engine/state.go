package engine

// State is a game in progress: all that the rules of a game have to provide.
// It reads no clock and draws no random numbers, since chance is an action like any other.
type State interface {
	Status() Status
	// Offers appends what the mover may do, always in the same order. When Chance is
	// to move they are its equally likely outcomes; list one twice to double its odds.
	Offers(to []Offer) []Offer
	// Apply plays an action for the mover. When it refuses one, the state stays as it was.
	Apply(action Action) error
	// Notation writes one of the actions now on offer, with no spaces.
	Notation(action Action) string
	// Clone gives a copy that shares nothing that changes.
	Clone() State
	// View gives a copy without what a seat may not know. The copy can be played on:
	// where it needs something that was left out, Chance moves and supplies it.
	View(seat int) State
}

// Movers and winners that are no seat.
const (
	Nobody = -1
	Chance = -2
)

// Status says whose move it is, or how the game ended.
type Status struct {
	// Mover is a seat or Chance, and Nobody once the game is over.
	Mover int
	// Midway is set between the steps of one decision.
	Midway bool
	// Winner, a seat or Nobody, and Reason, one word such as "goal", count once the game is over.
	Winner int
	Reason string
}

// Over reports whether the game has ended.
func (s Status) Over() bool { return s.Mover == Nobody }

// Action is one step in a game. What its numbers mean is up to the game.
type Action struct {
	Command int
	Input   int
}

// OfferKind says what part an offer plays in a decision.
type OfferKind uint8

// The kinds of offer.
const (
	// Choice picks something.
	Choice OfferKind = iota
	// Confirm commits to the choices made so far.
	Confirm
	// Cancel takes choices back. It is for people: bots are not offered it.
	Cancel
)

// Offer is something that the mover may do.
type Offer struct {
	Kind   OfferKind
	Action Action
	// Inputs, where a command takes one, are the values that Action.Input may have.
	Inputs []int
}

// Expand gives one offer for each input value. It returns offers itself when none takes an input.
func Expand(offers []Offer) []Offer {
	values := 0
	for i := range offers {
		values += len(offers[i].Inputs)
	}
	if values == 0 {
		return offers
	}
	expanded := make([]Offer, 0, len(offers)+values)
	for _, offer := range offers {
		if len(offer.Inputs) == 0 {
			expanded = append(expanded, offer)
		}
		for _, input := range offer.Inputs {
			expanded = append(expanded, Offer{Kind: offer.Kind, Action: Action{offer.Action.Command, input}})
		}
	}
	return expanded
}

// FindAction gives the action on offer that is written as notation.
func FindAction(state State, notation string) (Action, bool) {
	for _, offer := range Expand(state.Offers(nil)) {
		if state.Notation(offer.Action) == notation {
			return offer.Action, true
		}
	}
	return Action{}, false
}
