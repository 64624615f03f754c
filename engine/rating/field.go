package rating

import "math"

// Rating is a bot's Elo against the average of its field, give or take Margin at 95%.
type Rating struct {
	Elo    float64 `json:"elo"`
	Margin float64 `json:"margin"`
}

// Field rates bots that played each other, where points[a][b] is what a took from b.
// It fits the Bradley-Terry model. Each bot is also given one draw against an average bot,
// which keeps a perfect score finite.
func Field(points [][]float64) []Rating {
	strengths := make([]float64, len(points))
	for i := range strengths {
		strengths[i] = 1
	}
	for range 10_000 {
		if refit(points, strengths) < 1e-9 {
			break
		}
	}
	centre := 0.0
	for _, strength := range strengths {
		centre += math.Log(strength) / float64(len(strengths))
	}
	ratings := make([]Rating, len(points))
	for a, own := range strengths {
		information := own / ((own + 1) * (own + 1))
		for b, other := range strengths {
			information += (points[a][b] + points[b][a]) * own * other / ((own + other) * (own + other))
		}
		ratings[a] = Rating{round(eloPerLogit*(math.Log(own)-centre), 1), round(z*eloPerLogit/math.Sqrt(information), 1)}
	}
	return ratings
}

// refit is one round of Newman's iteration. It gives the largest relative change.
func refit(points [][]float64, strengths []float64) (change float64) {
	for a, own := range strengths {
		won, lost := 0.5/(own+1), 0.5/(own+1)
		for b, other := range strengths {
			won += points[a][b] * other / (own + other)
			lost += points[b][a] / (own + other)
		}
		strengths[a] = won / lost
		change = max(change, math.Abs(strengths[a]/own-1))
	}
	return change
}
