package rating

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"testing"
)

func TestStatisticsMatchPublishedFastchessResults(t *testing.T) {
	for _, c := range []struct {
		pairs  Counts
		bounds Bounds
		want   [4]float64 // Elo, margin, normalized Elo, LLR
	}{
		{Counts{177, 1629, 3083, 1780, 221}, Bounds{0, 3}, [4]float64{6.03, 3.49, 10.01, 2.91}},
		{Counts{46, 496, 1073, 640, 79}, Bounds{0, 3}, [4]float64{15.64, 5.88, 26.56, 2.89}},
		{Counts{50, 287, 610, 387, 73}, Bounds{0, 5}, [4]float64{18.04, 8.23, 28.19, 2.97}},
	} {
		elo := c.pairs.Elo()
		if got := [4]float64{elo.Value, *elo.Margin, *elo.Normalized, round(c.bounds.LLR(c.pairs), 2)}; got != c.want {
			t.Errorf("%v: got %v, want %v", c.pairs, got, c.want)
		}
	}
}

func TestNoCountsGiveNaNOrAnIntervalOfNoWidth(t *testing.T) {
	sizes := []int{0, 1, 500_000}
	for code := range 243 {
		pairs := Counts{sizes[code%3], sizes[code/3%3], sizes[code/9%3], sizes[code/27%3], sizes[code/81]}
		elo, share := pairs.Elo(), pairs.Share()
		all := []any{elo, share}
		for _, bounds := range []Bounds{{0, 20}, {-MaxBound, MaxBound}, {199, 200}, {0, 0.001}} {
			all = append(all, bounds.LLR(pairs))
		}
		if _, err := json.Marshal(all); err != nil {
			t.Fatalf("%v: %v", pairs, err)
		}
		if share.Low > share.Value || share.Value > share.High || share.Low == share.High {
			t.Errorf("%v: share %+v", pairs, share)
		}
		if elo.Low != nil && *elo.Low > elo.Value || elo.High != nil && *elo.High < elo.Value {
			t.Errorf("%v: Elo %v is outside its interval", pairs, elo.Value)
		}
	}
}

func TestACleanSweepIsBoundedOnOneSide(t *testing.T) {
	won, lost := Counts{0, 0, 0, 0, 50}.Elo(), Counts{50, 0, 0, 0, 0}.Elo()
	// Wilson's bound for 50 of 50 is odds of 50 to z².
	if want := round(400*math.Log10(50/(z*z)), 2); *won.Low != want || *lost.High != -want || won.High != nil || lost.Low != nil || won.Margin != nil {
		t.Errorf("got %+v and %+v", won, lost)
	}
}

// playPair adds a pair in which the opening decides both games half of the time.
func playPair(pairs Counts, rng *rand.Rand, sweep float64) {
	switch luck := rng.Float64(); {
	case luck < 0.5:
		pairs[2]++
	case luck < 0.5+sweep:
		pairs[4]++
	default:
		pairs[0]++
	}
}

func TestTheIntervalHoldsTheTruthNineteenTimesInTwenty(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, size := range []int{10, 50, 500} {
		held := 0
		for range 2000 {
			pairs := make(Counts, 5)
			for range size {
				playPair(pairs, rng, 0.35)
			}
			if share := pairs.Share(); share.Low <= 0.6 && 0.6 <= share.High {
				held++
			}
		}
		if held < 1870 || held > 1950 && size >= fewRounds {
			t.Errorf("over %d pairs it held %d times in 2000", size, held)
		}
	}
}

func TestSPRTErrsAboutOnceInTwenty(t *testing.T) {
	rng, bounds := rand.New(rand.NewPCG(3, 4)), Bounds{0, 70}
	// Sweeping 34.7% of the pairs is a lead of 70 normalized Elo.
	for _, sweep := range []float64{0.25, 0.347} {
		wrong := 0
		for range 150 {
			pairs, llr := make(Counts, 5), 0.0
			for ; math.Abs(llr) < Threshold; llr = bounds.LLR(pairs) {
				playPair(pairs, rng, sweep)
			}
			if llr > 0 == (sweep == 0.25) {
				wrong++
			}
		}
		if wrong == 0 || wrong > 15 {
			t.Errorf("sweeping %g of the pairs, it was wrong %d times in 150", sweep, wrong)
		}
	}
}

func TestFieldRecoversRatingsAndKeepsPerfectScoresFinite(t *testing.T) {
	truth := []float64{200, 0, -50, -150}
	points := make([][]float64, len(truth))
	for a := range truth {
		points[a] = make([]float64, len(truth))
		for b := range truth {
			if a != b {
				points[a][b] = 10_000 / (1 + math.Pow(10, (truth[b]-truth[a])/400))
			}
		}
	}
	for i, rating := range Field(points) {
		if math.Abs(rating.Elo-truth[i]) > 0.2 || rating.Margin < 3 || rating.Margin > 6 {
			t.Errorf("got %+v, want %g", rating, truth[i])
		}
	}
	if sweep := Field([][]float64{{0, 100}, {0, 0}}); sweep[0].Elo < 300 || sweep[0].Elo > 700 || sweep[1].Elo != -sweep[0].Elo {
		t.Errorf("got %+v", sweep)
	}
}
