package hexidor

import "math/bits"

// Action is a move in one of the six directions, or a wall under its canonical name.
type Action uint16

// ActionCount is one more than the largest Action.
const ActionCount = Sides + TileCount*3*2

// Move returns the step or leapfrog in a direction.
func Move(direction int) Action { return Action(direction) }

// IsWall tells a wall from a move.
func (a Action) IsWall() bool { return a >= Sides }

// Direction returns a move's direction.
func (a Action) Direction() int { return int(a) }

// Wall returns a wall's canonical name.
func (a Action) Wall() Wall {
	n := int(a - Sides)
	return Wall{Tile(n / 6).Coord(), n / 2 % 3, n % 2}
}

// Edges returns the three edges of a wall that fits the board.
func (a Action) Edges() *Edges { return &wallTable.walls[a].edges }

// Walls lists every wall that fits the empty board. Callers must not change it.
func Walls() []Action { return wallTable.fitting }

// Wall is either name of a wall, which need not fit the board.
type Wall struct {
	Coord
	Side, Orientation int
}

// Edge is a side of a place.
type Edge struct {
	Coord
	Side int `json:"side"`
}

// wellFormed reports whether the side and orientation are in range.
func (w Wall) wellFormed() bool {
	return 0 <= w.Side && w.Side < Sides && 0 <= w.Orientation && w.Orientation <= 1
}

// Zigzag returns the edges of a well-formed wall: an end, the middle and the other end.
func (w Wall) Zigzag() [3]Edge {
	bend := (w.Side + 1 + 4*w.Orientation) % Sides
	return [3]Edge{{w.Coord, bend}, {w.Coord, w.Side}, {w.Step(w.Side), opposite(bend)}}
}

// Action returns the wall as an action, if all its edges lie between two tiles.
func (w Wall) Action() (Action, bool) {
	if !w.wellFormed() || !w.OnBoard() {
		return 0, false
	}
	if w.Side >= 3 {
		w = Wall{w.Step(w.Side), w.Side - 3, w.Orientation}
		if !w.OnBoard() {
			return 0, false
		}
	}
	action := Action(Sides + int(w.Tile())*6 + w.Side*2 + w.Orientation)
	return action, action.Edges()[w.Side] != 0
}

// fittedWall is a wall's place among the edges.
type fittedWall struct {
	edges   Edges // empty where the wall does not fit
	touches Edges // the other edges that meet it
	rimEnds int
}

var wallTable = func() (table struct {
	walls   [ActionCount]fittedWall
	fitting []Action
}) {
	inner := func(e Edge) bool { return e.OnBoard() && e.Step(e.Side).OnBoard() }
	for action := Action(Sides); action < ActionCount; action++ {
		zigzag, wall := action.Wall().Zigzag(), &table.walls[action]
		if !inner(zigzag[0]) || !inner(zigzag[1]) || !inner(zigzag[2]) {
			continue
		}
		for _, edge := range zigzag {
			wall.edges.add(edge.Tile(), edge.Side)
			// At each of its ends, an edge meets the two edges of a third tile.
			for _, turn := range [2]int{1, 5} {
				if side := (edge.Side + turn) % Sides; inner(Edge{edge.Coord, side}) {
					wall.touches.add(edge.Tile(), side)
					wall.touches.add(edge.Tile().Across(edge.Side), (side+turn)%Sides)
				} else {
					wall.rimEnds++
				}
			}
		}
		wall.touches = wall.touches.Without(&wall.edges)
		table.fitting = append(table.fitting, action)
	}
	return table
}()

// mayEnclose is false for a wall that meets the rim and other walls at one point at most, and so closes nothing off.
func (a Action) mayEnclose(open *Edges) bool {
	wall := &wallTable.walls[a]
	closed := func(side int) int { return bits.OnesCount64(uint64(wall.touches[side] &^ open[side])) }
	return wall.rimEnds+closed(0)+closed(1)+closed(2) > 1
}
