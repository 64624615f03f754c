package manual

import (
	"fmt"
	"html"
	"math"
	"strings"

	"github.com/hexarena/hexarena/engine/hexidor"
)

// A drawing is an SVG around the tile 0,0. Its colours come from the site's CSS.
type drawing struct {
	strings.Builder
	reachX, reachY float64
}

const tileSize = 32

func centre(c hexidor.Coord) (x, y float64) {
	return tileSize * 1.5 * float64(c.Q), tileSize * math.Sqrt(3) * (float64(c.R) + float64(c.Q)/2)
}

// corner gives the point where a side starts, going clockwise.
func corner(c hexidor.Coord, side int) string {
	x, y := centre(c)
	sin, cos := math.Sincos(float64(side-2) * math.Pi / 3)
	return fmt.Sprintf("%.1f %.1f", x+tileSize*cos, y+tileSize*sin)
}

func (d *drawing) tile(c hexidor.Coord, class string) {
	var corners []string
	for side := range hexidor.Sides {
		corners = append(corners, corner(c, side))
	}
	fmt.Fprintf(d, `<polygon class="tile %s" points="%s"/>`, class, strings.Join(corners, " "))
	x, y := centre(c)
	d.reachX, d.reachY = max(d.reachX, math.Abs(x)+tileSize+4), max(d.reachY, math.Abs(y)+tileSize)
}

func (d *drawing) label(c hexidor.Coord, text, class string) {
	x, y := centre(c)
	fmt.Fprintf(d, `<text class="%s" x="%.0f" y="%.0f">%s</text>`, class, x, y, text)
}

func (d *drawing) pawn(c hexidor.Coord, seat int, text string) {
	x, y := centre(c)
	fmt.Fprintf(d, `<circle class="seat-%d" cx="%.0f" cy="%.0f" r="19"/>`, seat, x, y)
	d.label(c, text, "on-pawn")
}

func (d *drawing) wall(w hexidor.Wall) {
	for _, edge := range w.Zigzag() {
		fmt.Fprintf(d, `<path class="wall" d="M%sL%s"/>`, corner(edge.Coord, edge.Side), corner(edge.Coord, edge.Side+1))
	}
}

// arrow covers a part of the way between two centres.
func (d *drawing) arrow(from, to hexidor.Coord, start, end float64) {
	x, y := centre(from)
	toX, toY := centre(to)
	dx, dy := toX-x, toY-y
	fmt.Fprintf(d, `<path class="arrow" d="M%.1f %.1fL%.1f %.1f"/>`, x+dx*start, y+dy*start, x+dx*end, y+dy*end)
	d.head(x+dx*end, y+dy*end, math.Atan2(dy, dx))
}

func (d *drawing) head(x, y, angle float64) {
	fmt.Fprintf(d, `<path class="arrow" d="M-6 -4L0 0L-6 4" transform="translate(%.1f %.1f) rotate(%.0f)"/>`, x, y, angle*180/math.Pi)
}

func (d *drawing) figure(caption string) string {
	return fmt.Sprintf(`<figure><svg aria-hidden="true" width="%.0f" viewBox="%.0f %.0f %.0f %.0f">%s</svg><figcaption>%s</figcaption></figure>`,
		2.4*d.reachX, -d.reachX, -d.reachY, 2*d.reachX, 2*d.reachY, d.String(), html.EscapeString(caption))
}
