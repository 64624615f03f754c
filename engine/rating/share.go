// Package rating turns the results of games into shares, Elo and sequential tests.
package rating

import "math"

// z is the number of standard errors in a two-sided 95% interval.
const z = 1.959963984540054

// fewRounds is the least that tells how much rounds vary. Below it each counts as all or nothing.
const fewRounds = 30

// Counts is a histogram of rounds: Counts[k] rounds gave k of len(Counts)-1 points.
// The games of a round share an opening or dice, so the round is the unit that varies independently.
type Counts []int

// Share is a fraction from 0 to 1, with its 95% interval.
type Share struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Rounds is the number of rounds counted.
func (c Counts) Rounds() int {
	rounds := 0
	for _, count := range c {
		rounds += count
	}
	return rounds
}

// Share gives the fraction of the points that was won.
func (c Counts) Share() Share {
	share := c.share()
	return Share{round(share.Value, 6), round(share.Low, 6), round(share.High, 6)}
}

// share is Wilson's interval at the effective sample size. Over many rounds that is the usual
// mean ± z standard errors; over few, or when all rounds went alike, it stays honestly wide.
func (c Counts) share() Share {
	rounds := float64(c.Rounds())
	if rounds == 0 {
		return Share{0, 0, 1}
	}
	mean, variance := moments(c.frequencies(0))
	// Rounds that all went alike do not prove that a few more could not go to either extreme.
	variance = max(variance, z*z/4/(rounds+z*z))
	spread := z * z / rounds
	if rounds >= fewRounds {
		spread /= max(1, mean*(1-mean)/variance)
	}
	centre := (mean + spread/2) / (1 + spread)
	half := math.Sqrt(spread*mean*(1-mean)+spread*spread/4) / (1 + spread)
	return Share{mean, max(0, centre-half), min(1, centre+half)}
}

// frequencies scales the counts to a sum of 1, after raising each to at least floor.
func (c Counts) frequencies(floor float64) []float64 {
	frequencies, total := make([]float64, len(c)), 0.0
	for k, count := range c {
		frequencies[k] = max(float64(count), floor)
		total += frequencies[k]
	}
	for k := range frequencies {
		frequencies[k] /= total
	}
	return frequencies
}

// moments takes the probabilities of evenly spaced scores from 0 to 1.
func moments(probabilities []float64) (mean, variance float64) {
	top := float64(len(probabilities) - 1)
	for k, p := range probabilities {
		mean += p * float64(k) / top
	}
	for k, p := range probabilities {
		deviation := float64(k)/top - mean
		variance += p * deviation * deviation
	}
	return mean, variance
}

// round drops the digits in which processors may differ, and the sign of a zero.
func round(x float64, digits int) float64 {
	scale := math.Pow10(digits)
	if x = math.Round(x*scale) / scale; x == 0 {
		return 0
	}
	return x
}
