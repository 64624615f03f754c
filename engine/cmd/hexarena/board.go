package main

import (
	"fmt"
	"strings"

	"github.com/hexarena/hexarena/engine/hexidor"
)

// A tile is drawn four columns wide and two rows high, and shares its sides with its neighbours:
//
//	 ___
//	/ B \
//	\___/
var sideMarks = [hexidor.Sides]struct {
	x, y       int
	open, wall string
}{{-1, -1, "___", "###"}, {2, 0, `\`, "#"}, {2, 1, "/", "#"}, {-1, 1, "___", "###"}, {-2, 1, `\`, "#"}, {-2, 0, "/", "#"}}

// drawBoard draws a Hexidor position in plain ASCII, with q under each column.
func drawBoard(position hexidor.Position) string {
	const radius = hexidor.Radius
	rows := make([][]byte, 4*radius+4)
	for y := range rows {
		rows[y] = []byte(strings.Repeat(" ", 8*radius+9))
	}
	write := func(tile hexidor.Coord, dx, dy int, text string) {
		copy(rows[2*tile.R+tile.Q+2*radius+1+dy][4*(tile.Q+radius)+6+dx:], text)
	}
	for tile := range hexidor.Tile(hexidor.TileCount) {
		for _, mark := range sideMarks {
			write(tile.Coord(), mark.x, mark.y, mark.open)
		}
	}
	for _, wall := range position.Walls {
		for _, edge := range wall.Edges {
			mark := sideMarks[edge.Side]
			write(edge.Coord, mark.x, mark.y, mark.wall)
		}
	}
	for seat, pawn := range position.Pawns {
		write(pawn.Coord, 0, 0, hexidor.SeatNames[seat][:1])
	}
	legend := "q ="
	for q := -radius; q <= radius; q++ {
		legend += fmt.Sprintf("%4d", q)
	}
	rows[len(rows)-1] = []byte(legend)
	var drawing strings.Builder
	for _, row := range rows {
		drawing.WriteString(strings.TrimRight(string(row), " ") + "\n")
	}
	return drawing.String()
}
