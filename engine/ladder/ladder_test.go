package ladder

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

type simulated struct {
	Candidate
	Rating
	strength float64
	games    int
}

type field struct {
	bots  []*simulated
	seats int
	rng   *rand.Rand
}

func (f *field) match(anchor *simulated, regular bool) {
	others := slices.DeleteFunc(slices.Clone(f.bots), func(b *simulated) bool { return b == anchor })
	slices.SortFunc(others, func(a, b *simulated) int { return cmp.Compare(a.Mean, b.Mean) })
	at, _ := slices.BinarySearchFunc(others, anchor.Mean, func(b *simulated, m float64) int { return cmp.Compare(b.Mean, m) })
	var near []Candidate
	for _, b := range others[max(0, at-Reach):min(len(others), at+Reach)] {
		near = append(near, Candidate{ID: b.ID, Turns: b.Turns})
	}
	rivals := Rivals(near, f.seats-1, regular, f.rng)
	if rivals == nil {
		return
	}
	for _, seating := range Rotations(append(rivals, anchor.ID)) {
		ratings, winner, best := make([]Rating, f.seats), 0, math.Inf(-1)
		for seat, id := range seating {
			ratings[seat] = f.bots[id].Rating
			// Gumbel noise gives the Elo model's odds.
			if form := f.bots[id].strength/pointsPerLogit - math.Log(f.rng.ExpFloat64()); form > best {
				winner, best = seat, form
			}
		}
		for seat, rating := range Update(ratings, &winner) {
			f.bots[seating[seat]].Rating = rating
			f.bots[seating[seat]].games++
		}
		if regular {
			f.bots[seating[0]].Turns++
		}
	}
}

func (f *field) join(strength float64) *simulated {
	bot := &simulated{Candidate: Candidate{ID: int64(len(f.bots))}, Rating: Newcomer(), strength: strength}
	if len(f.bots) > 0 {
		bot.Turns = f.next().Turns
	}
	f.bots = append(f.bots, bot)
	for range PlacementGames / f.seats {
		f.match(bot, false)
	}
	return bot
}

func (f *field) next() *simulated {
	return slices.MinFunc(f.bots, func(a, b *simulated) int { return cmp.Compare(a.Turns, b.Turns) })
}

func (f *field) play(gamesEach int) {
	for range gamesEach * len(f.bots) / (f.seats * f.seats) {
		f.match(f.next(), true)
	}
}

// spearman compares the order of the standings with the order of true strength.
func (f *field) spearman() float64 {
	byScore, byStrength := slices.Clone(f.bots), slices.Clone(f.bots)
	slices.SortFunc(byScore, func(a, b *simulated) int { return cmp.Compare(a.Mean-2*a.Deviation, b.Mean-2*b.Deviation) })
	slices.SortFunc(byStrength, func(a, b *simulated) int { return cmp.Compare(a.strength, b.strength) })
	sum, n := 0.0, float64(len(f.bots))
	for rank, b := range byScore {
		sum += math.Pow(float64(rank-slices.Index(byStrength, b)), 2)
	}
	return 1 - 6*sum/(n*(n*n-1))
}

func newField(seats int) *field {
	f := &field{seats: seats, rng: rand.New(rand.NewPCG(1, uint64(seats)))}
	for range 200 {
		f.join(1500 + 200*f.rng.NormFloat64())
	}
	return f
}

func TestSimulatedLadderFindsTheTrueOrder(t *testing.T) {
	for _, seats := range []int{2, 4} {
		f := newField(seats)
		placed := f.spearman()
		f.play(100)
		most := slices.MaxFunc(f.bots, func(a, b *simulated) int { return cmp.Compare(a.Turns, b.Turns) })
		spread := most.Turns - f.next().Turns
		t.Logf("| %d | %.3f | %.3f | %d |", seats, placed, f.spearman(), spread)
		if f.spearman() < 0.95 || spread > 3 {
			t.Errorf("%d seats: rank correlation %.3f, turns differ by %d", seats, f.spearman(), spread)
		}
	}
}

func TestRatingsKeepMoving(t *testing.T) {
	f := newField(2)
	f.play(600)
	bot := slices.MinFunc(f.bots, func(a, b *simulated) int { return cmp.Compare(a.strength, b.strength) })
	before := bot.Mean
	bot.strength += 400
	f.play(300)
	if bot.Mean-before < 300 {
		t.Errorf("400 points of strength moved a settled rating by %.0f", bot.Mean-before)
	}
}

func TestPlacementMeetsEveryNeighbourAndARegularMatchTheLeastPlayed(t *testing.T) {
	neighbours, rng := []Candidate{{0, 5}, {1, 4}, {2, 5}}, rand.New(rand.NewPCG(1, 2))
	var placement, regular [3]int
	for range 300 {
		placement[Rivals(neighbours, 1, false, rng)[0]]++
		regular[Rivals(neighbours, 1, true, rng)[0]]++
	}
	if slices.Min(placement[:]) < 70 || regular != [3]int{0, 300, 0} {
		t.Errorf("placement met %v, and regular matches %v", placement, regular)
	}
}

func TestUpdate(t *testing.T) {
	first := 0
	pair := []Rating{Newcomer(), Newcomer()}
	after := Update(pair, &first)
	if math.Abs(after[0].Mean+after[1].Mean-3000) > 0.002 || after[0].Mean <= 1500 || after[0].Deviation >= 350 {
		t.Errorf("after one game between newcomers: %v", after)
	}
	if got := Update(pair, nil); !slices.Equal(got, pair) {
		t.Errorf("a game with no winner gave %v", got)
	}
}
