package series

import (
	"errors"
	"fmt"
	"slices"
)

// Fold adds a batch of whole rounds to a report. Both may have been stored or sent since they were made.
func (r *Report) Fold(outcomes []Outcome) error {
	if r.Version != ReportVersion {
		return fmt.Errorf("the series is in format %d, but this version of hexarena reads format %d", r.Version, ReportVersion)
	}
	if !r.wellFormed() {
		return errors.New("the series is damaged")
	}
	seats := len(r.Wins)
	stranger := func(o Outcome) bool { return o.Winner != nil && (*o.Winner < 0 || *o.Winner >= seats) }
	if len(outcomes)%seats != 0 || slices.ContainsFunc(outcomes, stranger) {
		return errors.New("the outcomes are not whole rounds of this series")
	}
	for round := range slices.Chunk(outcomes, seats) {
		r.Add(round)
	}
	return nil
}

func (r *Report) wellFormed() bool {
	seats := len(r.Wins)
	if seats == 0 || r.Games < 0 || len(r.Shares) != seats || len(r.Rounds) != seats || len(r.WinsBySeat) != seats {
		return false
	}
	for bot := range seats {
		if len(r.Rounds[bot]) != seats+1 || len(r.WinsBySeat[bot]) != seats {
			return false
		}
	}
	return (seats != 2 || len(r.Pairs) == 5) && (r.SPRT == nil || r.SPRT.Check() == nil)
}
