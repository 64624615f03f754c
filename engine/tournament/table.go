// Package tournament plays round robins, and turns their results into a cross table with ratings.
package tournament

import (
	"cmp"
	"slices"

	"github.com/hexarena/hexarena/engine/rating"
)

// Pairings lists every two of so many entrants, once.
func Pairings(entrants int) [][2]int {
	var pairings [][2]int
	for a := range entrants {
		for b := a + 1; b < entrants; b++ {
			pairings = append(pairings, [2]int{a, b})
		}
	}
	return pairings
}

// Score counts games from one entrant's side. A game that nobody won is a draw.
type Score struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// Games is the number of games counted.
func (s Score) Games() int { return s.Wins + s.Draws + s.Losses }

// Points gives 1 for a win and ½ for a draw.
func (s Score) Points() float64 { return float64(s.Wins) + float64(s.Draws)/2 }

func (s *Score) add(other Score) {
	s.Wins, s.Draws, s.Losses = s.Wins+other.Wins, s.Draws+other.Draws, s.Losses+other.Losses
}

// Table collects the results of a round robin. Entrants are numbered as their names were given.
type Table struct {
	names    []string
	forfeits []string
	scores   [][]Score
}

// NewTable gives a table with no results.
func NewTable(names []string) *Table {
	t := &Table{names: names, forfeits: make([]string, len(names))}
	for range names {
		t.scores = append(t.scores, make([]Score, len(names)))
	}
	return t
}

// Add counts games between a and b, scored from a's side.
func (t *Table) Add(a, b int, score Score) {
	t.scores[a][b].add(score)
	t.scores[b][a].add(Score{Wins: score.Losses, Draws: score.Draws, Losses: score.Wins})
}

// Forfeit makes an entrant lose so many games to each of the others, for the reason given.
// Those games count for points, but not for ratings. When both sides forfeit, both lose.
func (t *Table) Forfeit(entrant, games int, reason string) {
	t.forfeits[entrant] = reason
	for other := range t.names {
		if other == entrant {
			continue
		}
		t.scores[entrant][other], t.scores[other][entrant] = Score{Losses: games}, Score{Wins: games}
		if t.forfeits[other] != "" {
			t.scores[other][entrant] = Score{Losses: games}
		}
	}
}

// Standing is one row of a cross table.
type Standing struct {
	// Rank starts at 1. Entrants with equal points share one.
	Rank    int    `json:"rank"`
	Entrant int    `json:"entrant"`
	Name    string `json:"name"`
	Score
	Games  int     `json:"games"`
	Points float64 `json:"points"`
	// Rating is nil, and Forfeit says why, for an entrant that could not play.
	Rating  *rating.Rating `json:"rating"`
	Forfeit string         `json:"forfeit,omitempty"`
	// Against has a score for each row of the table, in the table's order.
	Against []Score `json:"against"`
}

// Standings gives the cross table, best first.
func (t *Table) Standings() []Standing {
	rows := make([]Standing, len(t.names))
	for a, name := range t.names {
		row := Standing{Entrant: a, Name: name, Forfeit: t.forfeits[a]}
		for _, score := range t.scores[a] {
			row.add(score)
		}
		row.Games, row.Points = row.Score.Games(), row.Score.Points()
		rows[a] = row
	}
	t.rate(rows)
	slices.SortStableFunc(rows, func(a, b Standing) int { return cmp.Compare(b.Points, a.Points) })
	for i := range rows {
		if rows[i].Rank = i + 1; i > 0 && rows[i].Points == rows[i-1].Points {
			rows[i].Rank = rows[i-1].Rank
		}
		for _, other := range rows {
			rows[i].Against = append(rows[i].Against, t.scores[rows[i].Entrant][other.Entrant])
		}
	}
	return rows
}

func (t *Table) rate(rows []Standing) {
	var rated []int
	for entrant, forfeit := range t.forfeits {
		if forfeit == "" {
			rated = append(rated, entrant)
		}
	}
	points := make([][]float64, len(rated))
	for i, a := range rated {
		for _, b := range rated {
			points[i] = append(points[i], t.scores[a][b].Points())
		}
	}
	for i, result := range rating.Field(points) {
		rows[rated[i]].Rating = &result
	}
}
