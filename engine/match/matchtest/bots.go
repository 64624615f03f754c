// Package matchtest makes random Hexidor bots for tests of the scheduler and the debugger.
package matchtest

import (
	"fmt"
	"strings"

	"github.com/hexarena/hexarena/interp"
)

const helpers = `function step(tries) do
  dir = rand(7)
  if (dir > 5) then
    _start, dir = getStartInfo()
  end if
  ok = canMove(dir)
  if (ok) then
    moveInDirection(dir)
  else
    tries += 1
    tries = step(tries)
  end if
  return tries
end function
function wall() do
  q = rand(-3, 3)
  side = rand(5)
  ok = canPlaceWall(q, 0, side, 1)
  if (ok) then
    placeWall(q, 0, side, 1)
  end if
  markTile(q, 0, side)
  return ok
end function
function look() do
  tick = getTick()
  blue = getTimeLeft(0)
  orange = getTimeLeft(1)
  turn = getTurnNumber()
  println("é", tick, blue, orange, turn)
  push(seen, tick)
end function
seen = []
`

// Bot returns a bot that watches the game, idles or spins, mostly plays legally, and may lose in any way.
func Bot(seed uint64) string {
	rng := interp.Rand(seed)
	pick := func(choices ...string) string { return choices[rng.Intn(len(choices))] }
	pause := func() string {
		return pick(fmt.Sprintf("wait(%d)", rng.Intn(1500)), "wait(1)", "", "x = newArray(900, 0)",
			fmt.Sprintf("for (i = 1 to %d) do\nx = i\nend for", rng.Intn(700)), "look()")
	}
	mistake := pick("x = 1 / 0", "moveInDirection(0)", "placeWall(0, 0, 0, 0)", "going = 0", "wait(290000)", "x, y = step(0)",
		"while (1) do\nx = 1\ny = x\nend while", "x = getWalls(2)", "", "", "")
	return helpers + strings.Join([]string{
		"going = 1", "while (going) do", "mine = isMyTurn()", "look()", "now = getTick()",
		fmt.Sprintf("if (now > %d) then", rng.Intn(1+rng.Intn(30_000))), mistake, "end if",
		"if (mine) then", pause(), "placed = wall()", "if (placed == 0) then", "step(0)", "end if", "end if",
		pause(), "end while", "",
	}, "\n")
}
