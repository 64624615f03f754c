package rating

import (
	"fmt"
	"math"
)

// Bounds are the two claims that a sequential test decides between, in normalized Elo:
// that a bot leads by no more than Low, and that it leads by at least High.
type Bounds struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// The default bounds settle most changes to a bot within a few thousand games.
const (
	DefaultLow  = 0
	DefaultHigh = 20
)

// MaxBound is the largest bound, either side of 0.
const MaxBound = 200

// Threshold is the log-likelihood ratio, either side of 0, at which a test stops:
// ln(0.95 / 0.05), for a 5% risk of each wrong answer.
const Threshold = 2.9444389791664403

// Check reports bounds that no test can use.
func (b Bounds) Check() error {
	if -MaxBound <= b.Low && b.Low < b.High && b.High <= MaxBound {
		return nil
	}
	return fmt.Errorf("the SPRT bounds are %g and %g, but must rise, and lie between -%d and %d", b.Low, b.High, MaxBound, MaxBound)
}

// LLR is the log-likelihood ratio of High against Low for counts of pairs, by Michel Van den Bergh's
// generalized SPRT: each claim is represented by the likeliest distribution that satisfies it.
func (b Bounds) LLR(pairs Counts) float64 {
	// A trace of every result keeps both claims possible.
	seen := pairs.frequencies(1e-3)
	low, high := likeliest(seen, b.Low/normalizedPerSigma), likeliest(seen, b.High/normalizedPerSigma)
	ratio := 0.0
	for k, frequency := range seen {
		ratio += frequency * math.Log(high[k]/low[k])
	}
	return round(ratio*float64(pairs.Rounds()), 4)
}

// likeliest fits a distribution to what was seen, given that its mean is lead standard
// deviations above ½. That constraint is made linear around the last fit, until the fit settles.
func likeliest(seen []float64, lead float64) []float64 {
	fit, excess := make([]float64, len(seen)), make([]float64, len(seen))
	for k := range fit {
		fit[k] = 1 / float64(len(fit))
	}
	for range 50 {
		mean, variance := moments(fit)
		for k := range excess {
			score := float64(k) / float64(len(fit)-1)
			excess[k] = score - 0.5 - lead*math.Sqrt(variance)*(1+(score-mean)*(score-mean)/variance)/2
		}
		lambda, change := multiplier(seen, excess), 0.0
		for k := range fit {
			next := seen[k] / (1 + lambda*excess[k])
			change, fit[k] = max(change, math.Abs(next-fit[k])), next
		}
		if change < 1e-10 {
			break
		}
	}
	return fit
}

// multiplier finds, by bisection, the Lagrange multiplier that brings the expected excess to 0.
func multiplier(seen, excess []float64) float64 {
	least, most := -1e-9, 1e-9
	for _, e := range excess {
		least, most = min(least, e), max(most, e)
	}
	low, high := -1/most, -1/least
	for range 56 {
		middle, sum := (low+high)/2, 0.0
		for k, e := range excess {
			sum += seen[k] * e / (1 + middle*e)
		}
		if sum > 0 {
			low = middle
		} else {
			high = middle
		}
	}
	return (low + high) / 2
}
