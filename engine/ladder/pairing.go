package ladder

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

const (
	// Reach is how many entries above an entry's rating, and how many below, may be its rivals.
	Reach = 6
	// PlacementGames is how many games a new entry plays without waiting for its turn.
	PlacementGames = 20
)

// Candidate is an entry that could be given a match.
type Candidate struct {
	ID int64 `json:"id"`
	// Turns counts the entry's regular matches. A newcomer starts level with the entry that has fewest.
	Turns int `json:"turns"`
}

// Rivals picks count of the neighbours by lot, or gives nil when there are too few. A regular match takes those with the
// fewest turns first. A placement match does not, as it counts no turn and so would meet the same rival every time.
func Rivals(neighbours []Candidate, count int, regular bool, rng *rand.Rand) []int64 {
	if len(neighbours) < count {
		return nil
	}
	order := slices.Clone(neighbours)
	rng.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	if regular {
		slices.SortStableFunc(order, func(a, b Candidate) int { return cmp.Compare(a.Turns, b.Turns) })
	}
	rivals := make([]int64, count)
	for i := range rivals {
		rivals[i] = order[i].ID
	}
	return rivals
}

// Rotations gives the seatings of one match, in which each entry takes each seat once.
func Rotations(entries []int64) [][]int64 {
	seatings := make([][]int64, len(entries))
	for i := range entries {
		seatings[i] = slices.Concat(entries[i:], entries[:i])
	}
	return seatings
}
