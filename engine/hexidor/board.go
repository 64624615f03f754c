package hexidor

// WallsEach is how many walls a player starts with.
const WallsEach = 16

// Board is a position. It holds no pointers, so assigning it copies it.
type Board struct {
	Open      Edges // the edges between two tiles that have no wall
	Pawns     [2]Tile
	Facing    [2]uint8
	WallsLeft [2]uint8
	Turn      int
	placed    [2 * WallsEach]Action
}

// NewBoard returns the starting position.
func NewBoard() Board {
	return Board{
		Open:      geometry.inner,
		Pawns:     [2]Tile{Coord{4, -2}.Tile(), Coord{-4, 2}.Tile()},
		Facing:    [2]uint8{uint8(goalSide(0)), uint8(goalSide(1))},
		WallsLeft: [2]uint8{WallsEach, WallsEach},
	}
}

func goalSide(seat int) int { return 4 - 3*seat }

// Mover returns the seat to move or, once the game is won, the winner.
func (b *Board) Mover() int { return b.Turn & 1 }

// Won reports whether the mover has reached its goal.
func (b *Board) Won() bool { return Goal(b.Mover()).Has(b.Pawns[b.Mover()]) }

// Placed lists the walls on the board, oldest first.
func (b *Board) Placed() []Action { return b.placed[:2*WallsEach-b.WallsLeft[0]-b.WallsLeft[1]] }

// Destination returns where a seat's step or leapfrog in a direction ends, if it is legal.
func (b *Board) Destination(seat, direction int) (Tile, bool) {
	tile := b.Pawns[seat]
	for b.Open.Has(tile, direction) {
		if tile = tile.Across(direction); tile != b.Pawns[1-seat] {
			return tile, true
		}
	}
	return 0, false
}

// CanPlace reports whether a seat may place a wall that fits the board.
func (b *Board) CanPlace(seat int, wall Action) bool {
	return b.WallsLeft[seat] > 0 && b.Open.Holds(wall.Edges()) && !b.shutsIn(0, wall) && !b.shutsIn(1, wall)
}

func (b *Board) shutsIn(seat int, wall Action) bool {
	if !wall.mayEnclose(&b.Open) {
		return false
	}
	open := b.Open.Without(wall.Edges())
	return open.Distance(b.Pawns[seat], Goal(seat)) < 0
}

// Distance counts a seat's steps to its goal, with no regard to the other pawn.
func (b *Board) Distance(seat int) int { return b.Open.Distance(b.Pawns[seat], Goal(seat)) }

// Route returns one of a seat's shortest routes, from its own tile to its goal.
func (b *Board) Route(seat int) []Coord {
	route := []Coord{b.Pawns[seat].Coord()}
	b.Open.walk(b.Pawns[seat], Goal(seat), goalSide(seat), func(from Tile, side int) {
		route = append(route, from.Across(side).Coord())
	})
	return route
}

// RouteEdges returns the edges that Route crosses. Only a wall on one of them can lengthen it.
func (b *Board) RouteEdges(seat int) (route Edges) {
	b.Open.walk(b.Pawns[seat], Goal(seat), goalSide(seat), route.add)
	return route
}

// AppendLegal appends the mover's legal actions: the moves, then the walls.
func (b *Board) AppendLegal(actions []Action) []Action {
	if b.Won() {
		return actions
	}
	seat := b.Mover()
	for direction := range Sides {
		if _, ok := b.Destination(seat, direction); ok {
			actions = append(actions, Move(direction))
		}
	}
	if b.WallsLeft[seat] == 0 {
		return actions
	}
	first, second := b.RouteEdges(0), b.RouteEdges(1)
	for _, wall := range Walls() {
		edges := wall.Edges()
		if b.Open.Holds(edges) && (!first.Meets(edges) || !b.shutsIn(0, wall)) && (!second.Meets(edges) || !b.shutsIn(1, wall)) {
			actions = append(actions, wall)
		}
	}
	return actions
}

// Play makes a legal action for the mover and passes the turn, skipping a player who cannot move.
func (b *Board) Play(action Action) {
	seat := b.Mover()
	if action.IsWall() {
		b.Open = b.Open.Without(action.Edges())
		b.placed[len(b.Placed())] = action
		b.WallsLeft[seat]--
	} else {
		b.Pawns[seat], _ = b.Destination(seat, action.Direction())
		b.Facing[seat] = uint8(action.Direction())
		if b.Won() {
			return
		}
	}
	b.Turn++
	if b.stuck(1 - seat) {
		b.Turn++
	}
}

func (b *Board) stuck(seat int) bool {
	for direction := range Sides {
		if _, ok := b.Destination(seat, direction); ok {
			return false
		}
	}
	return true
}
