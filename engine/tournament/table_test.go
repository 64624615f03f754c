package tournament

import (
	"strings"
	"testing"
)

func TestTheCrossTableRanksRatesAndKeepsTextAsText(t *testing.T) {
	table := NewTable([]string{"=SUM(A1)", " @x", "a,\"b\"\x1b[2J", "broken", "-gone"})
	table.Add(0, 1, Score{Wins: 5, Losses: 5})
	table.Add(2, 0, Score{Wins: 8, Draws: 1, Losses: 1})
	table.Add(1, 2, Score{Wins: 1, Draws: 1, Losses: 8})
	table.Forfeit(3, 10, "+why\u202e")
	table.Forfeit(4, 10, "late")
	var got strings.Builder
	if err := WriteCSV(&got, table.Standings()); err != nil {
		t.Fatal(err)
	}
	const want = `rank,bot,points,games,wins,draws,losses,elo,margin,forfeit,"vs a,""b""�[2J",vs =SUM(A1),vs  @x,vs broken,vs -gone
1,"a,""b""�[2J",37,40,36,2,2,189.7,199.6,,,8.5,8.5,10,10
2,'=SUM(A1),26.5,40,26,1,13,-94.9,168.2,,1.5,,5,10,10
2,' @x,26.5,40,26,1,13,-94.9,168.2,,1.5,5,,10,10
4,broken,0,40,0,0,40,,,'+why�,0,0,0,,0
4,'-gone,0,40,0,0,40,,,late,0,0,0,0,
`
	if got.String() != want {
		t.Errorf("got\n%s\nwant\n%s", got.String(), want)
	}
}
