package hexidor

import "fmt"

// SeatNames are what people call the two seats.
var SeatNames = [2]string{"Blue", "Orange"}

// moveRefusal says what is wrong with a move, as the words that follow the seat's name; "" for a legal one.
func (b *Board) moveRefusal(seat, direction int) string {
	if direction < 0 || direction >= Sides {
		return fmt.Sprintf("moved in direction %d, which is not one of 0 to 5", direction)
	}
	if _, ok := b.Destination(seat, direction); ok {
		return ""
	}
	next := b.Pawns[seat].Coord().Step(direction)
	switch {
	case !next.OnBoard():
		return "walked off the board"
	case !b.Open.Has(b.Pawns[seat], direction):
		return "walked into a wall"
	case !next.Step(direction).OnBoard():
		return "leapt over " + SeatNames[1-seat] + " and off the board"
	}
	return "leapt over " + SeatNames[1-seat] + " into a wall"
}

// wallRefusal is moveRefusal for a wall.
func (b *Board) wallRefusal(seat int, wall Wall) string {
	action, fits := wall.Action()
	switch {
	case !wall.wellFormed():
		return fmt.Sprintf("placed a wall with side %d and orientation %d (sides are 0 to 5, orientations 0 or 1)",
			wall.Side, wall.Orientation)
	case b.WallsLeft[seat] == 0:
		return "placed a wall with none left"
	case !fits:
		return "placed a wall that does not fit on the board"
	case !b.Open.Holds(action.Edges()):
		return "placed a wall that overlaps another"
	}
	for shut, name := range SeatNames {
		if b.shutsIn(shut, action) {
			return "placed a wall that leaves " + name + " no route to the goal"
		}
	}
	return ""
}
