package rating

import "math"

// eloPerLogit turns the natural logarithm of the odds into Elo.
const eloPerLogit = 400 / math.Ln10

// normalizedPerSigma turns a pair's lead in standard deviations into normalized Elo, which is defined per game.
const normalizedPerSigma = 2 * eloPerLogit / math.Sqrt2

// Elo is how much stronger one bot is than another, with its 95% interval.
type Elo struct {
	// Value is finite even after a clean sweep, which counts as if one more game had been drawn.
	Value float64 `json:"value"`
	// A clean sweep bounds the difference on one side only. It has no Margin, and no Low or no High.
	Low    *float64 `json:"low"`
	High   *float64 `json:"high"`
	Margin *float64 `json:"margin"`
	// Normalized measures the lead against the spread of the results; nil when they had none.
	Normalized *float64 `json:"normalized"`
}

// Elo reads the counts as pairs of games that gave 0, ½, 1, 1½ and 2 points.
func (c Counts) Elo() Elo {
	if c.Rounds() == 0 {
		return Elo{}
	}
	share := c.share()
	halfGame := 0.5 / float64(2*c.Rounds()+1)
	elo := Elo{Value: round(eloOf(min(max(share.Value, halfGame), 1-halfGame)), 2)}
	if share.Value > 0 {
		elo.Low = new(round(eloOf(share.Low), 2))
	}
	if share.Value < 1 {
		elo.High = new(round(eloOf(share.High), 2))
	}
	if elo.Low != nil && elo.High != nil {
		elo.Margin = new(round((eloOf(share.High)-eloOf(share.Low))/2, 2))
	}
	if mean, variance := moments(c.frequencies(0)); variance > 0 {
		elo.Normalized = new(round((mean-0.5)/math.Sqrt(variance)*normalizedPerSigma, 2))
	}
	return elo
}

func eloOf(score float64) float64 { return eloPerLogit * math.Log(score/(1-score)) }
