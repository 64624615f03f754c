package hexidor

import (
	"slices"
	"sync"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/interp"
	"github.com/hexarena/hexarena/interp/check"
)

// Library holds the built-ins of a Hexidor bot.
var Library = sync.OnceValue(func() *interp.Library {
	return interp.NewLibrary(slices.Concat(tutorialFunctions(), ourFunctions())...)
})

// The choices of ours that a function of the tutorial can lean on.
const (
	shapeGuess       = "a wall is a zigzag of three edges, named by its middle one"
	orientationGuess = "which way orientations 0 and 1 bend"
	startGuess       = "which sides the players start on and face"
	turnGuess        = "turns count from 0, both players' turns together"
	costGuess        = interp.CostGuess
)

func tutorialFunctions() []interp.Builtin {
	row := func(ticks int, signature, doc string, run gameFunction, guesses ...string) interp.Builtin {
		return run.row(ticks, interp.Declare(check.Tutorial, signature, doc, guesses...))
	}
	return []interp.Builtin{
		row(1, "isMyTurn() mine", "1 in your own turn, else 0.",
			func(c call) error { return c.tell(c.board().Mover() == c.seat.Index) }),
		row(engine.ActionTicks, "moveInDirectionRel(rel)",
			"Steps or leapfrogs, rel sixths of a turn clockwise from the way you face. An illegal move loses the game.",
			func(c call) error { return c.act(attempt{direction: c.absolute(c.arg(0))}) }),
		row(20, "canMoveRel(rel) ok", "1 if moveInDirectionRel(rel) would be legal, else 0. A leapfrog counts.",
			func(c call) error { return c.tell(c.canMove(c.absolute(c.arg(0)))) }),
		row(engine.ActionTicks, "placeWall(q, r, side, orientation)",
			"Places a zigzag wall whose middle edge is that side of tile (q, r). An illegal wall loses the game.",
			func(c call) error { return c.act(attempt{isWall: true, wall: c.wall()}) }, shapeGuess, orientationGuess, costGuess),
		row(10, "canPlaceWall(q, r, side, orientation) ok", "1 if placeWall would be legal, else 0.",
			func(c call) error {
				wall, fits := c.wall().Action()
				return c.tell(fits && c.board().CanPlace(c.seat.Index, wall))
			}, shapeGuess, orientationGuess, costGuess),
		row(1, "getStartInfo() start, goal", "The directions in which your start side and your goal side lie.",
			func(c call) error { return c.give(opposite(goalSide(c.seat.Index)), goalSide(c.seat.Index)) }, startGuess, costGuess),
		row(1, "directionMeToRel(dir) rel", "An absolute direction, as seen from the way you face.",
			func(c call) error {
				if !isDirection(c.arg(0)) {
					return c.outside("a direction", Sides)
				}
				return c.give((c.arg(0) + Sides - int(c.board().Facing[c.seat.Index])) % Sides)
			}, costGuess),
		row(1, "getPlayerId() id", "0 if you are Blue, who moves first and runs to q = -4; 1 if you are Orange.",
			func(c call) error { return c.give(c.seat.Index) }, costGuess),
		row(50, "getPlayerInfo(id) alive, q, r, facing", "Where a player stands, and the direction of their last move.",
			aboutPlayer(func(c call, id int) error {
				place := c.board().Pawns[id].Coord()
				return c.give(1, place.Q, place.R, int(c.board().Facing[id]))
			}), startGuess, costGuess),
		row(1, "getWalls(id) count", "How many walls a player has left.",
			aboutPlayer(func(c call, id int) error { return c.give(int(c.board().WallsLeft[id])) }), costGuess),
		row(1, "getStepsToGoal() steps", "The columns between you and your goal. It takes no notice of walls.",
			func(c call) error {
				columns := c.board().Pawns[c.seat.Index].Coord().Q - goalColumn(c.seat.Index)
				return c.give(max(columns, -columns))
			}, costGuess),
		row(1, "getTurnNumber() turn", "The turn, from 0. Both players' turns count.",
			func(c call) error { return c.give(c.board().Turn) }, turnGuess, costGuess),
		row(1, "getTimeLeft(id) ticks", "The ticks left on a player's clock.",
			aboutPlayer(func(c call, id int) error { return c.give(c.seat.World.Clock(id, c.vm.Tick())) }), costGuess),
	}
}

func ourFunctions() []interp.Builtin {
	row := func(ticks int, signature, doc string, run gameFunction, guesses ...string) interp.Builtin {
		return run.row(ticks, interp.Declare(check.Ours, signature, doc, guesses...))
	}
	return []interp.Builtin{
		row(engine.ActionTicks, "moveInDirection(dir)",
			"Steps or leapfrogs in an absolute direction: 0 is up, and the rest run clockwise. An illegal move loses the game.",
			func(c call) error { return c.act(attempt{direction: c.arg(0)}) }),
		row(20, "canMove(dir) ok", "1 if moveInDirection(dir) would be legal, else 0. A leapfrog counts.",
			func(c call) error { return c.tell(c.canMove(c.arg(0))) }),
		row(10, "hasWall(q, r, side) walled", "1 if a wall lies on that side of the tile, else 0. The board's rim is no wall.",
			func(c call) error {
				walls := geometry.inner.Without(&c.board().Open)
				return c.tell(c.place().OnBoard() && isDirection(c.arg(2)) && walls.Has(c.place().Tile(), c.arg(2)))
			}),
		row(1, "isOnBoard(q, r) on", "1 if (q, r) is one of the 61 tiles, else 0.",
			func(c call) error { return c.tell(c.place().OnBoard()) }),
		row(1, "getTick() tick", "The tick count that both bots share.",
			func(c call) error { return c.give(c.vm.Tick()) }),
		row(1, "getPlacedWallCount() count", "How many walls are on the board.",
			func(c call) error { return c.give(len(c.board().Placed())) }),
		row(1, "getPlacedWall(i) q, r, side, orientation", "The i-th wall that was placed, from 0. Its side is 0, 1 or 2.",
			func(c call) error {
				placed := c.board().Placed()
				if c.arg(0) < 0 || c.arg(0) >= len(placed) {
					return c.outside("a placed wall's number", len(placed))
				}
				wall := placed[c.arg(0)].Wall()
				return c.give(wall.Q, wall.R, wall.Side, wall.Orientation)
			}, shapeGuess, orientationGuess),
		row(0, "markTile(q, r, n)", "Shows n on that tile of the board. It counts as a print.",
			func(c call) error {
				if c.seat.Marks != nil && c.place().OnBoard() {
					c.seat.Marks[[2]int{c.arg(0), c.arg(1)}] = c.args[2]
				}
				return nil
			}).Costing("0", interp.FreeCall),
		row(0, "clearMarks()", "Removes every number that markTile showed. It counts as a print.",
			func(c call) error { clear(c.seat.Marks); return nil }).Costing("0", interp.FreeCall),
	}
}
