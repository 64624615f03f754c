// Package hexidor holds the rules of Hexidor, its notation and the functions that its bots call.
package hexidor

import "math/bits"

// The board's measures.
const (
	Radius    = 4
	TileCount = 61
	Sides     = 6
)

// Tile numbers a tile as (14q + r) mod 61. Copies of the board tile the plane in just that way,
// so one step in a direction adds the same number everywhere, and moves a whole TileSet by one rotation.
type Tile uint8

// TileSet has one bit for each tile.
type TileSet uint64

const allTiles TileSet = 1<<TileCount - 1

// Coord is a place in axial coordinates, on the board or off it.
type Coord struct {
	Q int `json:"q"`
	R int `json:"r"`
}

var steps = [Sides]Coord{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}

// strides holds what each step adds to a tile's number.
var strides = [Sides]Tile{60, 13, 14, 1, 48, 47}

// Step returns the neighbouring place across a side.
func (c Coord) Step(side int) Coord { return Coord{c.Q + steps[side].Q, c.R + steps[side].R} }

// OnBoard reports whether the place is one of the 61 tiles.
func (c Coord) OnBoard() bool { return withinRadius(c.Q) && withinRadius(c.R) && withinRadius(c.Q+c.R) }

func withinRadius(n int) bool { return -Radius <= n && n <= Radius }

// Tile returns the number of a place on the board.
func (c Coord) Tile() Tile { return Tile((14*c.Q + c.R + TileCount) % TileCount) }

// Coord returns the tile's place.
func (t Tile) Coord() Coord { return geometry.coords[t] }

// Set returns the set of this tile alone.
func (t Tile) Set() TileSet { return 1 << (t & 63) }

// Across returns the neighbour across a side, which must not be on the rim.
func (t Tile) Across(side int) Tile { return (t + strides[side]) % TileCount }

// Has reports whether the set holds a tile.
func (s TileSet) Has(t Tile) bool { return s&t.Set() != 0 }

// First returns the lowest tile of a set that is not empty.
func (s TileSet) First() Tile { return Tile(bits.TrailingZeros64(uint64(s))) }

// Goal returns the column that a seat has to reach.
func Goal(seat int) TileSet { return geometry.goals[seat] }

func opposite(side int) int { return (side + 3) % Sides }

var geometry = func() (g struct {
	coords [TileCount]Coord
	inner  Edges
	goals  [2]TileSet
}) {
	for q := -Radius; q <= Radius; q++ {
		for r := max(-Radius, -Radius-q); r <= min(Radius, Radius-q); r++ {
			place := Coord{q, r}
			g.coords[place.Tile()] = place
			for side := range Sides {
				if place.Step(side).OnBoard() {
					g.inner[side] |= place.Tile().Set()
				}
			}
			for seat := range g.goals {
				if q == goalColumn(seat) {
					g.goals[seat] |= place.Tile().Set()
				}
			}
		}
	}
	return g
}()

func goalColumn(seat int) int { return (2*seat - 1) * Radius }
