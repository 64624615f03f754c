package manual

import (
	"fmt"
	"math"
	"strings"

	"github.com/hexarena/hexarena/engine/hexidor"
)

// diagram draws a figure of the rules from the engine's own geometry, so the two cannot disagree.
func diagram(name string) (string, error) {
	var figures []string
	switch name {
	case "coordinates":
		figures = []string{coordinates()}
	case "directions":
		figures = []string{directions()}
	case "walls":
		figures = []string{wallShape(0), wallShape(1)}
	case "leapfrog":
		figures = []string{leapfrog(false), leapfrog(true)}
	default:
		return "", fmt.Errorf("there is no diagram %q", name)
	}
	return `<div class="diagrams">` + strings.Join(figures, "") + "</div>\n", nil
}

var middle hexidor.Coord

func coordinates() string {
	var d drawing
	for tile := range hexidor.Tile(hexidor.TileCount) {
		class := ""
		for seat := range 2 {
			if hexidor.Goal(seat).Has(tile) {
				class = fmt.Sprint("goal-", seat)
			}
		}
		c := tile.Coord()
		d.tile(c, class)
		d.label(c, fmt.Sprintf("%d,%d", c.Q, c.R), "")
	}
	d.pawn(hexidor.Coord{Q: 4, R: -2}, 0, "4,-2")
	d.pawn(hexidor.Coord{Q: -4, R: 2}, 1, "-4,2")
	return d.figure("Each tile's q,r. Blue starts on the right and runs for the left column; Orange does the reverse.")
}

func flower(d *drawing, centre string) {
	for side := range hexidor.Sides {
		d.tile(middle.Step(side), "")
	}
	d.tile(middle, centre)
}

func directions() string {
	var d drawing
	flower(&d, "marked")
	for side := range hexidor.Sides {
		d.arrow(middle, middle.Step(side), 0.2, 0.72)
		d.label(middle.Step(side), fmt.Sprint(side), "large")
	}
	return d.figure("Directions and sides, clockwise from the top")
}

func wallShape(orientation int) string {
	var d drawing
	flower(&d, "marked")
	d.label(middle, "T", "large")
	d.label(middle.Step(0), "N", "large")
	d.wall(hexidor.Wall{Coord: middle, Orientation: orientation})
	return d.figure(fmt.Sprint("Side 0 of T, orientation ", orientation))
}

func leapfrog(blocked bool) string {
	var d drawing
	flower(&d, "")
	from, to := middle.Step(1), middle.Step(4)
	d.pawn(from, 0, "B")
	d.pawn(middle, 1, "O")
	if blocked {
		d.wall(hexidor.Wall{Coord: middle, Side: 4})
		d.label(to, "✕", "large")
		return d.figure("A wall behind Orange: direction 4 is illegal")
	}
	x1, y1 := centre(from)
	x2, y2 := centre(to)
	fmt.Fprintf(&d, `<path class="arrow" d="M%.0f %.0fQ-30 -50 %.0f %.0f"/>`, x1-20, y1-6, x2+4, y2-14)
	d.head(x2+4, y2-14, math.Atan2(y2+36, x2+34))
	return d.figure("Blue moves in direction 4 and leaps over Orange")
}
