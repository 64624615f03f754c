package house

import (
	"slices"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/bot"
	"github.com/hexarena/hexarena/engine/hexidor"
)

// masterFuel is the number of distances that master may measure for one action.
const masterFuel = 20_000

// Master is the strongest house bot.
var Master = bot.Bot{
	Profile: engine.Profile{
		ID: "master", Name: "Master", Difficulty: engine.Hard,
		Description: "Written in Go with the SDK: an alpha-beta search that goes deeper until its fuel runs out. Its thinking costs no ticks.",
	},
	Choose: func(turn *bot.Turn, rng *bot.Rand) int {
		// Its own search over the bitboards looks at many more positions than Simulate could.
		best := (&search{turn: turn}).deepen(&turn.Seen.(*State).Board, rng)
		return slices.IndexFunc(turn.Offers, func(offer engine.Offer) bool { return offer.Action.Command == int(best) })
	},
}

const maxDepth = 16

// Scores, in hundredths of a step.
const (
	stepWorth = 100
	wallWorth = 60
	raceWorth = 1000 // a lead that no wall can take away
	won       = 100_000
)

// line is an action with the distances that it leaves each seat.
type line struct {
	action    hexidor.Action
	distances [2]int
	promise   int
}

type search struct {
	turn  *bot.Turn
	spent bool
	lines [maxDepth + 1][]line
	// history credits the actions that refuted others, to try them early elsewhere.
	history [2][hexidor.ActionCount]int
}

// distance charges for each measurement. Once the fuel is spent the search unwinds.
func (s *search) distance(open *hexidor.Edges, from hexidor.Tile, seat int) int {
	if s.spent = s.turn.Fuel() == 0; !s.spent {
		s.turn.Charge(1)
	}
	return open.Distance(from, hexidor.Goal(seat))
}

// deepen searches one action further at a time, with the best so far first, so that even
// an unfinished round can only improve on the last.
func (s *search) deepen(board *hexidor.Board, rng *bot.Rand) hexidor.Action {
	lines := s.expand(board, [2]int{board.Distance(0), board.Distance(1)}, 0)
	for i := range lines {
		lines[i].promise += rng.Intn(stepWorth)
	}
	slices.SortStableFunc(lines, byPromise)
	for depth := 1; depth <= maxDepth && !s.spent; depth++ {
		best, highest := 0, -2*won
		for i, line := range lines {
			score := s.worth(board, line, depth-1, 1, highest, 2*won)
			if s.spent {
				break
			}
			if score > highest {
				best, highest = i, score
			}
		}
		first := lines[best]
		copy(lines[1:], lines[:best])
		lines[0] = first
		if highest > won/2 || highest < -won/2 {
			break
		}
	}
	return lines[0].action
}

func byPromise(a, b line) int { return b.promise - a.promise }

// worth plays a line and scores it for the mover. It is exact only between floor and ceiling.
func (s *search) worth(before *hexidor.Board, played line, depth, ply, floor, ceiling int) int {
	seat, board := before.Mover(), *before
	board.Play(played.action)
	if board.Won() {
		return won - ply
	}
	if board.Mover() == seat {
		return s.best(&board, played.distances, depth, ply, floor, ceiling)
	}
	return -s.best(&board, played.distances, depth, ply, -ceiling, -floor)
}

// best scores a position for its mover.
func (s *search) best(board *hexidor.Board, distances [2]int, depth, ply, floor, ceiling int) int {
	seat := board.Mover()
	if depth == 0 {
		return judge(board, distances)
	}
	lines := s.expand(board, distances, ply)
	slices.SortStableFunc(lines, byPromise)
	for _, line := range lines {
		if floor = max(floor, s.worth(board, line, depth-1, ply+1, floor, ceiling)); floor >= ceiling || s.spent {
			s.history[seat][line.action] += depth * depth
			break
		}
	}
	return floor
}

// judge scores a position for its mover without looking ahead.
func judge(board *hexidor.Board, distances [2]int) int {
	seat := board.Mover()
	lead := distances[1-seat] - distances[seat]
	mine, theirs := int(board.WallsLeft[seat]), int(board.WallsLeft[1-seat])
	score := stepWorth*lead + stepWorth/2 + wallWorth*(mine-theirs)
	switch {
	case distances[seat] == 1 || theirs == 0 && lead >= 0:
		score += raceWorth
	case mine == 0 && lead < 0:
		score -= raceWorth
	}
	return score
}

// expand lists the best steps and the walls that lengthen the rival's route. At the root it lists every
// wall, since one that slows nobody may still guard master's own route. It never lists a retreat:
// with free thinking, master would hold a passage until the rival's clock ran out.
func (s *search) expand(board *hexidor.Board, distances [2]int, ply int) []line {
	seat, rival := board.Mover(), 1-board.Mover()
	lines := s.lines[ply][:0]
	add := func(action hexidor.Action, mine, theirs int) {
		l := line{action: action, promise: stepWorth*(theirs-mine) + min(s.history[seat][action], 2*stepWorth)}
		l.distances[seat], l.distances[rival] = mine, theirs
		lines = append(lines, l)
	}
	nearest := hexidor.TileCount
	for direction := range hexidor.Sides {
		if to, ok := board.Destination(seat, direction); ok {
			mine := s.distance(&board.Open, to, seat)
			if mine < nearest {
				nearest, lines = mine, lines[:0]
			}
			if mine == nearest {
				add(hexidor.Move(direction), mine, distances[rival])
			}
		}
	}
	if board.WallsLeft[seat] > 0 {
		myRoute, theirRoute := board.RouteEdges(seat), board.RouteEdges(rival)
		for _, wall := range hexidor.Walls() {
			edges := wall.Edges()
			if !theirRoute.Meets(edges) && ply > 0 || !board.Open.Holds(edges) {
				continue
			}
			open := board.Open.Without(edges)
			mine, theirs := distances[seat], distances[rival]
			if theirRoute.Meets(edges) {
				theirs = s.distance(&open, board.Pawns[rival], rival)
			}
			if theirs < 0 || theirs == distances[rival] && ply > 0 {
				continue
			}
			if myRoute.Meets(edges) {
				mine = s.distance(&open, board.Pawns[seat], seat)
			}
			if mine > 0 {
				add(wall, mine, theirs)
			}
		}
	}
	s.lines[ply] = lines
	return lines
}
