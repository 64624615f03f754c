package referee

import "testing"

func TestCapacityIsTheLargestFieldThatFitsARound(t *testing.T) {
	for gamesPerPair, want := range map[int]int{2: 100, 4: 100, 24: 41, 100: 20} {
		if got := Capacity(gamesPerPair); got != want {
			t.Errorf("Capacity(%d) = %d, want %d", gamesPerPair, got, want)
		}
	}
}
