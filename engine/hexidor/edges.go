package hexidor

// Edges is a set of edges: for each side, the tiles that have one there.
// An edge between two tiles is in the set under both its names.
type Edges [Sides]TileSet

// Has reports whether the set holds a tile's side.
func (e *Edges) Has(t Tile, side int) bool { return e[side].Has(t) }

func (e *Edges) add(t Tile, side int) {
	e[side] |= t.Set()
	e[opposite(side)] |= t.Across(side).Set()
}

// Meets reports whether two sets share an edge.
func (e *Edges) Meets(other *Edges) bool { return e[0]&other[0]|e[1]&other[1]|e[2]&other[2] != 0 }

// Holds reports whether every edge of the other set is in this one.
func (e *Edges) Holds(other *Edges) bool { return other[0]&^e[0]|other[1]&^e[1]|other[2]&^e[2] == 0 }

// Without returns the set less the other's edges.
func (e *Edges) Without(other *Edges) Edges {
	return Edges{e[0] &^ other[0], e[1] &^ other[1], e[2] &^ other[2], e[3] &^ other[3], e[4] &^ other[4], e[5] &^ other[5]}
}

// Spread returns the tiles, and those that one step over these edges reaches from them.
func (e *Edges) Spread(s TileSet) TileSet {
	return (s | rotate(s&e[0], 60) | rotate(s&e[1], 13) | rotate(s&e[2], 14) |
		rotate(s&e[3], 1) | rotate(s&e[4], 48) | rotate(s&e[5], 47)) & allTiles
}

func rotate(s TileSet, stride uint) TileSet { return s<<stride | s>>(TileCount-stride) }

// Distance counts the steps over these edges from a tile to a goal, or gives -1 when there is no way.
func (e *Edges) Distance(from Tile, goal TileSet) int {
	reached := from.Set()
	for distance := 0; ; distance++ {
		if reached&goal != 0 {
			return distance
		}
		further := e.Spread(reached)
		if further == reached {
			return -1
		}
		reached = further
	}
}

// walk visits each step of one shortest route, keeping as straight as it can to the side `ahead`.
// A route must exist.
func (e *Edges) walk(from Tile, goal TileSet, ahead int, visit func(from Tile, side int)) {
	var within [TileCount]TileSet
	distance := 0
	for within[0] = goal; !within[distance].Has(from); distance++ {
		within[distance+1] = e.Spread(within[distance])
	}
	for ; distance > 0; distance-- {
		for _, turn := range [Sides]int{0, 1, 5, 2, 4, 3} {
			side := (ahead + turn) % Sides
			if e.Has(from, side) && within[distance-1].Has(from.Across(side)) {
				visit(from, side)
				from = from.Across(side)
				break
			}
		}
	}
}
