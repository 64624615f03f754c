// Package ladder rates and pairs the entries of an open-ended competition, for any number of seats.
package ladder

import "math"

const (
	// pointsPerLogit puts ratings on the Elo scale: 400 points are odds of ten to one.
	pointsPerLogit = 400 / math.Ln10
	// drift is the doubt that each game adds, so that a rating follows a field that changes.
	drift = 4.0
)

// Rating is a normal belief about an entry's strength, on the Elo scale.
type Rating struct {
	Mean      float64 `json:"rating"`
	Deviation float64 `json:"deviation"`
}

// Newcomer is the rating of an entry that has not played.
func Newcomer() Rating { return Rating{Mean: 1500, Deviation: 350} }

// Update gives each seat's rating after a game. A game with no winner changes nothing.
//
// It is the Plackett-Luce update of Weng and Lin (2011) for a game that shows its winner alone. Results are
// rounded to thousandths, so that storing them between games does not change what later games give.
func Update(seats []Rating, winner *int) []Rating {
	after := make([]Rating, len(seats))
	copy(after, seats)
	if winner == nil {
		return after
	}
	variances, doubt := make([]float64, len(seats)), 0.0
	for i, seat := range seats {
		variances[i] = seat.Deviation*seat.Deviation + drift*drift
		doubt += variances[i]
	}
	// Doubt about the seats flattens the odds, as in Glicko.
	scale := math.Sqrt(pointsPerLogit*pointsPerLogit + doubt*(2/float64(len(seats)))*math.Pi/8)
	weights, total := make([]float64, len(seats)), 0.0
	for i, seat := range seats {
		weights[i] = math.Exp((seat.Mean - seats[0].Mean) / scale)
		total += weights[i]
	}
	for i, seat := range seats {
		chance, won := weights[i]/total, 0.0
		if i == *winner {
			won = 1
		}
		variance := 1 / (1/variances[i] + chance*(1-chance)/(scale*scale))
		after[i] = Rating{
			Mean:      thousandths(seat.Mean + variance/scale*(won-chance)),
			Deviation: thousandths(math.Sqrt(variance)),
		}
	}
	return after
}

func thousandths(x float64) float64 { return math.Round(x*1000) / 1000 }
