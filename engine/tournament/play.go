package tournament

import (
	"context"
	"fmt"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/series"
)

// MaxEntrants is the size of the largest round robin.
const MaxEntrants = 500

// CheckSize reports a field that is too small or too large.
func CheckSize(entrants int) error {
	if entrants < 2 || entrants > MaxEntrants {
		return fmt.Errorf("a tournament takes 2 to %d bots, not %d", MaxEntrants, entrants)
	}
	return nil
}

// Entrant is a bot in a tournament. One that cannot play has no Player, and Forfeit says why.
type Entrant struct {
	Name    string
	Player  engine.Player
	Forfeit string
}

// Result is a round robin, played to its end or as far as it got.
type Result struct {
	Game string `json:"game"`
	Seed uint64 `json:"seed"`
	// Planned and Games count the games to be played and those played. Forfeits are in neither.
	Planned   int        `json:"planned"`
	Games     int        `json:"games"`
	Done      bool       `json:"done"`
	Standings []Standing `json:"standings"`
}

// Play has every two entrants play the same series. In a game of four seats each takes two.
// It calls progress, which may be nil, after each round. When ctx ends it gives the result so far,
// in which no pairing is more than a round ahead of another.
func Play(ctx context.Context, game engine.Game, entrants []Entrant, plan series.Plan, jobs int, progress func(games, planned int)) (*Result, error) {
	info := game.Info()
	seats := len(info.Seats)
	if err := CheckSize(len(entrants)); err != nil {
		return nil, err
	}
	if err := plan.Check(info, seats); err != nil {
		return nil, err
	}
	table, pairings := draw(entrants, plan.Rounds(seats)*seats)
	rounds := len(pairings) * plan.Rounds(seats)
	result := &Result{Game: info.ID, Seed: plan.Seed, Planned: rounds * seats}
	err := series.Pool{
		Game: game, Jobs: jobs, Rounds: rounds,
		Play: func(at engine.Table, round int) ([]series.Outcome, error) {
			bots := make([]engine.Player, seats)
			for i := range bots {
				bots[i] = entrants[pairings[round%len(pairings)][i%2]].Player
			}
			return plan.Play(game, at, bots, round/len(pairings))
		},
		Fold: func(round int, outcomes []series.Outcome) bool {
			pairing := pairings[round%len(pairings)]
			table.Add(pairing[0], pairing[1], scoreOf(outcomes))
			if result.Games += seats; progress != nil {
				progress(result.Games, result.Planned)
			}
			return true
		},
	}.Run(ctx)
	result.Done, result.Standings = result.Games == result.Planned, table.Standings()
	return result, err
}

// draw enters the forfeits, and gives the pairings that are left to play.
func draw(entrants []Entrant, games int) (*Table, [][2]int) {
	names := make([]string, len(entrants))
	for i, entrant := range entrants {
		names[i] = entrant.Name
	}
	table := NewTable(names)
	for i, entrant := range entrants {
		if entrant.Forfeit != "" {
			table.Forfeit(i, games, entrant.Forfeit)
		}
	}
	var playable [][2]int
	for _, pairing := range Pairings(len(entrants)) {
		if entrants[pairing[0]].Forfeit == "" && entrants[pairing[1]].Forfeit == "" {
			playable = append(playable, pairing)
		}
	}
	return table, playable
}

// scoreOf scores a round for the entrant that played as the even-numbered bots.
func scoreOf(outcomes []series.Outcome) (score Score) {
	for _, outcome := range outcomes {
		switch {
		case outcome.Winner == nil:
			score.Draws++
		case *outcome.Winner%2 == 0:
			score.Wins++
		default:
			score.Losses++
		}
	}
	return score
}
