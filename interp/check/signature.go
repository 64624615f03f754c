// Package check finds what is wrong, risky or unportable in a program that parses.
package check

// Source says where a rule or a built-in comes from.
type Source string

// The three sources.
const (
	Tutorial Source = "tutorial"
	Family   Source = "family"
	Ours     Source = "ours"
)

// Signature is all that is known of a built-in without running it.
type Signature struct {
	Name     string   `json:"name"`
	Params   []string `json:"params"`
	Optional int      `json:"optional,omitempty"` // how many of Params a call may leave out
	Variadic bool     `json:"variadic,omitempty"` // takes any number of arguments, text among them
	Results  []string `json:"results"`
	Cost     string   `json:"cost"` // in ticks, such as "20" or "1 + n/4"
	Source   Source   `json:"source"`
	Doc      string   `json:"doc"`
	// Guesses names our own choices that a caller leans on, such as the shape of a wall.
	Guesses []string `json:"guesses,omitempty"`
}

// Builtins finds the built-ins that a program may call.
type Builtins interface {
	// Signature returns nil for an unknown name.
	Signature(name string) *Signature
	Signatures() []*Signature
}
