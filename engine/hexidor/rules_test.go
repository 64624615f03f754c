package hexidor

import (
	"slices"
	"strings"
	"testing"

	"github.com/hexarena/hexarena/interp"
)

func open(t testing.TB, opening string) Board {
	t.Helper()
	board, err := Open(opening)
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func TestIllegalActionsSayWhy(t *testing.T) {
	for opening, reason := range map[string]string{
		"m1":                 "Blue walked off the board",
		"m6":                 "direction 6",
		"w4,-2,4,0 m1 m4":    "Blue walked into a wall",
		"w4,0,2,0":           "does not fit",
		"w0,-4,2,1":          "does not fit",
		"w0,0,0,2":           "orientation 2",
		"w0,0,0,0 w0,0,1,0":  "Orange placed a wall that overlaps",
		"w0,0,0,0 w0,-1,3,0": "overlaps",
		"x4":                 "not an action",
		"w1,2,3":             "not an action",
		"w1,2,3,0,0":         "not an action",
		"m":                  "not an action",
		"m4,":                "not an action",
		"w99999999999,0,0,0": "not an action",
		"w-2147483648,0,0,0": "does not fit",
	} {
		if _, err := Open(opening); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%s: got %v, want %q", opening, err, reason)
		}
	}
}

func TestAWallHasTwoNamesAndOneSpelling(t *testing.T) {
	board := NewBoard()
	for name, canonical := range map[string]string{"w0,0,4,1": "w-1,1,1,1", "w-1,1,1,1": "w-1,1,1,1", "w0,0,3,0": "w0,1,0,0"} {
		if action, err := board.Parse(name); err != nil || action.String() != canonical {
			t.Errorf("%s: got %v, %v", name, action, err)
		}
	}
}

func place(blue, orange Coord, walls ...Wall) Board {
	board := NewBoard()
	board.Pawns = [2]Tile{blue.Tile(), orange.Tile()}
	for _, wall := range walls {
		action, _ := wall.Action()
		board.Open = board.Open.Without(action.Edges())
	}
	return board
}

func TestLeapfrog(t *testing.T) {
	board := place(Coord{1, -1}, Coord{0, 0})
	board.Play(Move(4))
	if board.Pawns[0].Coord() != (Coord{-1, 1}) || board.Facing[0] != 4 || board.Turn != 1 {
		t.Errorf("a leapfrog gave %+v", board)
	}
	for reason, board := range map[string]Board{
		"into a wall":        place(Coord{1, -1}, Coord{0, 0}, Wall{Coord{0, 0}, 4, 0}),
		"off the board":      place(Coord{0, 3}, Coord{-1, 4}),
		"walked into a wall": place(Coord{1, -1}, Coord{0, 0}, Wall{Coord{1, -1}, 4, 0}),
	} {
		if _, err := board.Parse("m4"); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
	}
}

func TestTheWinningMoveEndsTheGameWithoutRaisingTheTurn(t *testing.T) {
	race := strings.Repeat("m4 m0 m4 m3 ", 3) + "m5 m0 m5"
	if board := open(t, race); !board.Won() || board.Mover() != 0 || board.Turn != 14 || board.Perft(1) != 0 {
		t.Errorf("got %+v", board)
	}
	if _, err := Open(race + " m1"); err == nil || !strings.Contains(err.Error(), "already won") {
		t.Errorf("an action after the goal: %v", err)
	}
}

func TestSixteenWallsEach(t *testing.T) {
	board := NewBoard()
	for range 2 * WallsEach {
		legal := board.AppendLegal(nil)
		board.Play(legal[len(legal)-1])
	}
	if len(board.Placed()) != 32 || slices.ContainsFunc(board.AppendLegal(nil), Action.IsWall) {
		t.Errorf("%d walls placed, and more on offer", len(board.Placed()))
	}
}

func TestWallLegalityAllocatesNothing(t *testing.T) {
	board := open(t, "w0,0,0,0 w2,0,1,1")
	room := make([]Action, 0, ActionCount)
	if allocations := testing.AllocsPerRun(10, func() {
		board.CanPlace(0, Walls()[40])
		board.AppendLegal(room)
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// plainBoard is the rules again, in coordinates and maps.
type plainBoard struct {
	pawns [2]Coord
	walls map[[2]Coord]bool
}

func (p plainBoard) passes(from Coord, side int) bool {
	return from.Step(side).OnBoard() && !p.walls[[2]Coord{from, from.Step(side)}]
}

func (p plainBoard) distance(seat int) int {
	distances := map[Coord]int{p.pawns[seat]: 0}
	for queue := []Coord{p.pawns[seat]}; len(queue) > 0; queue = queue[1:] {
		if queue[0].Q == [2]int{-4, 4}[seat] {
			return distances[queue[0]]
		}
		for side := range 6 {
			if _, seen := distances[queue[0].Step(side)]; !seen && p.passes(queue[0], side) {
				distances[queue[0].Step(side)] = distances[queue[0]] + 1
				queue = append(queue, queue[0].Step(side))
			}
		}
	}
	return -1
}

func (p plainBoard) moves(seat int) (moves []string) {
	for side := range 6 {
		next := p.pawns[seat].Step(side)
		if p.passes(p.pawns[seat], side) && (next != p.pawns[1-seat] || p.passes(next, side)) {
			moves = append(moves, Move(side).String())
		}
	}
	return moves
}

// set walls a zigzag in or clears it, and reports whether its edges were all free.
func (p plainBoard) set(w Wall, walled bool) (free bool) {
	turns := [2][2]int{{1, 4}, {5, 2}}[w.Orientation]
	edges := []Edge{{w.Coord, w.Side}, {w.Coord, (w.Side + turns[0]) % 6}, {w.Step(w.Side), (w.Side + turns[1]) % 6}}
	if walled && slices.ContainsFunc(edges, func(e Edge) bool { return !e.OnBoard() || !p.passes(e.Coord, e.Side) }) {
		return false
	}
	for _, e := range edges {
		p.walls[[2]Coord{e.Coord, e.Step(e.Side)}], p.walls[[2]Coord{e.Step(e.Side), e.Coord}] = walled, walled
	}
	return true
}

func (p plainBoard) legalWalls() (walls []string) {
	for n := range 9 * 9 * 6 {
		if wall := (Wall{Coord{n%9 - 4, n/9%9 - 4}, n / 81 % 3, n / 243}); p.set(wall, true) {
			if p.distance(0) >= 0 && p.distance(1) >= 0 {
				walls = append(walls, wall.String())
			}
			p.set(wall, false)
		}
	}
	return walls
}

func TestRandomGamesAgreeWithPlainRules(t *testing.T) {
	for seed := range 12 {
		rng, board, plain := interp.Rand(seed), NewBoard(), plainBoard{walls: map[[2]Coord]bool{}}
		for ply := 0; !board.Won() && ply < 400; ply++ {
			seat := board.Mover()
			plain.pawns = [2]Coord{board.Pawns[0].Coord(), board.Pawns[1].Coord()}
			want := plain.moves(seat)
			moves := len(want)
			if board.WallsLeft[seat] > 0 {
				want = append(want, plain.legalWalls()...)
			}
			var got []string
			for _, action := range board.AppendLegal(nil) {
				got = append(got, action.String())
			}
			if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) ||
				board.Distance(seat) != plain.distance(seat) || len(board.Route(seat)) != plain.distance(seat)+1 {
				t.Fatalf("seed %d, turn %d:\n got %v\nwant %v", seed, board.Turn, got, want)
			}
			action, err := board.Parse(want[rng.Intn([]int{moves, len(want)}[rng.Intn(2)])])
			if err != nil {
				t.Fatal(err)
			}
			if board.Play(action); action.IsWall() {
				plain.set(action.Wall(), true)
			}
			plain.pawns[seat] = board.Pawns[seat].Coord()
			if stuck := len(plain.moves(1-seat)) == 0; !board.Won() && stuck != (board.Mover() == seat) {
				t.Fatalf("seed %d, turn %d: stuck is %v", seed, board.Turn, stuck)
			}
		}
	}
}

func TestAPlayerWhoCannotMoveIsSkipped(t *testing.T) {
	// Orange is in the corner (-4, 4), whose one way out Blue is about to take, with a wall behind it.
	board := place(Coord{-3, 3}, Coord{-4, 4})
	var shut Edges
	shut.add(Coord{-4, 4}.Tile(), 0)
	shut.add(Coord{-4, 4}.Tile(), 1)
	shut.add(Coord{-3, 4}.Tile(), 2)
	board.Open = board.Open.Without(&shut)
	if board.Play(Move(3)); board.Mover() != 0 || board.Turn != 2 {
		t.Errorf("turn %d, mover %d", board.Turn, board.Mover())
	}
}

func TestAWallMayNotShutAPlayerIn(t *testing.T) {
	board := place(Coord{4, -4}, Coord{0, 0})
	var shut Edges
	shut.add(Coord{4, -4}.Tile(), 5)
	board.Open = board.Open.Without(&shut)
	if _, err := board.Parse("w4,-4,4,1"); err == nil || !strings.Contains(err.Error(), "leaves Blue no route") {
		t.Errorf("got %v", err)
	}
}

func FuzzOpening(f *testing.F) {
	f.Add("m4 m1 w-1,2,0,1 w0,0,5,0")
	f.Add("w+1,-0,2,1\tm4 m-1")
	f.Fuzz(func(t *testing.T, opening string) {
		board := NewBoard()
		actions, err := board.playAll(opening)
		if err != nil {
			return
		}
		var written []string
		for _, action := range actions {
			written = append(written, board.Write(action))
		}
		if again := open(t, strings.Join(written, " ")); again != board {
			t.Errorf("%q was written as %q", opening, written)
		}
		if _, err := ChoicesAfter(opening); err != nil {
			t.Error(err)
		}
	})
}
