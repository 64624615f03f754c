package hexidor

import (
	"fmt"
	"strings"

	"github.com/hexarena/hexarena/engine"
)

// Position is a board as a screen draws it.
type Position struct {
	Turn   int          `json:"turn"`
	Mover  int          `json:"mover"`
	Pawns  []PawnView   `json:"pawns"`
	Walls  []PlacedWall `json:"walls"`
	Last   *LastAction  `json:"last,omitempty"`
	Tick   int          `json:"tick"`
	Clocks []int        `json:"clocks"`
}

// PawnView is a player in a Position.
type PawnView struct {
	Coord
	Facing    int     `json:"facing"`
	WallsLeft int     `json:"wallsLeft"`
	Route     []Coord `json:"route"`
}

// WallView is a wall with its edges.
type WallView struct {
	Action string  `json:"action"`
	Edges  [3]Edge `json:"edges"`
}

// PlacedWall is a wall with its owner.
type PlacedWall struct {
	WallView
	Seat int `json:"seat"`
}

// MoveView is a move with both its ends.
type MoveView struct {
	Action   string `json:"action"`
	From     Coord  `json:"from"`
	To       Coord  `json:"to"`
	Leapfrog bool   `json:"leapfrog"`
}

// LastAction is what led to a Position.
type LastAction struct {
	Seat        int       `json:"seat"`
	Action      string    `json:"action"`
	Description string    `json:"description"`
	Move        *MoveView `json:"move,omitempty"`
}

// Refused is the action that lost a game.
type Refused struct {
	Seat   int       `json:"seat"`
	Reason string    `json:"reason"`
	Move   *MoveView `json:"move,omitempty"`
	Wall   *WallView `json:"wall,omitempty"`
}

// Replay is a record as a screen draws it.
type Replay struct {
	Positions []Position `json:"positions"`
	Refused   *Refused   `json:"refused,omitempty"`
}

// Choices is a position with what its mover may do.
type Choices struct {
	Position Position   `json:"position"`
	Moves    []MoveView `json:"moves"`
	Walls    []WallView `json:"walls"`
}

// ReplayOf checks a record and gives its positions.
func ReplayOf(record *engine.Record) (*Replay, error) {
	worlds, err := Rules().Timeline(record)
	if err != nil {
		return nil, err
	}
	replay := &Replay{Positions: positionsOf(worlds, record.Actions)}
	for _, fault := range record.Faults {
		if fault.Attempt != "" {
			replay.Refused = worlds[len(record.Actions)].Board.(*Board).refused(fault)
		}
	}
	return replay, nil
}

func positionsOf(worlds []engine.World, actions []string) (positions []Position) {
	var board *Board
	var walls []PlacedWall
	for i, world := range worlds {
		position := world.Board.(*Board).position()
		position.Tick, position.Clocks = world.Since, world.ClocksAt(world.Since)
		if i > 0 {
			action, _ := board.Parse(actions[i-1])
			position.Last = board.describe(action)
			if action.IsWall() {
				walls = append(walls, PlacedWall{action.Wall().view(), board.Mover()})
			}
		}
		position.Walls, board = walls, world.Board.(*Board)
		positions = append(positions, position)
	}
	return positions
}

// ChoicesAfter gives the position after an opening.
func ChoicesAfter(opening string) (*Choices, error) {
	board := NewBoard()
	actions, err := board.playAll(opening)
	if err != nil {
		return nil, err
	}
	worlds := []engine.World{engine.NewWorld(new(NewBoard()))}
	for i, action := range actions {
		worlds = append(worlds, engine.NewWorld(worlds[i].Board.Copy()))
		worlds[i+1].Land(action, 0)
	}
	choices := &Choices{Position: positionsOf(worlds, strings.Fields(opening))[len(actions)]}
	for _, action := range board.AppendLegal(nil) {
		if action.IsWall() {
			choices.Walls = append(choices.Walls, action.Wall().view())
		} else {
			choices.Moves = append(choices.Moves, *board.moveView(board.Mover(), action.Direction()))
		}
	}
	return choices, nil
}

func (b *Board) position() Position {
	position := Position{Turn: b.Turn, Mover: b.Mover()}
	for seat, tile := range b.Pawns {
		position.Pawns = append(position.Pawns, PawnView{tile.Coord(), int(b.Facing[seat]), int(b.WallsLeft[seat]), b.Route(seat)})
	}
	return position
}

func (w Wall) view() WallView { return WallView{w.String(), w.Zigzag()} }

// moveView gives where a move leads, or would have led.
func (b *Board) moveView(seat, direction int) *MoveView {
	from := b.Pawns[seat].Coord()
	move := &MoveView{Action: Move(direction).String(), From: from, To: from.Step(direction)}
	if move.To == b.Pawns[1-seat].Coord() && b.Open.Has(b.Pawns[seat], direction) {
		move.To, move.Leapfrog = move.To.Step(direction), true
	}
	return move
}

var directionNames = [Sides]string{"up", "up right", "down right", "down", "down left", "up left"}

func (b *Board) describe(action Action) *LastAction {
	seat := b.Mover()
	last := &LastAction{Seat: seat, Action: action.String()}
	if action.IsWall() {
		wall := action.Wall()
		last.Description = fmt.Sprintf("%s places a wall on side %d of (%d, %d)", SeatNames[seat], wall.Side, wall.Q, wall.R)
		return last
	}
	last.Move = b.moveView(seat, action.Direction())
	verb := "steps"
	if last.Move.Leapfrog {
		verb = "leapfrogs"
	}
	last.Description = fmt.Sprintf("%s %s %s to (%d, %d)",
		SeatNames[seat], verb, directionNames[action.Direction()], last.Move.To.Q, last.Move.To.R)
	return last
}

func (b *Board) refused(fault engine.Fault) *Refused {
	refused := &Refused{Seat: fault.Seat, Reason: fault.Message}
	asked, err := parseAttempt(fault.Attempt)
	if err != nil {
		return refused
	}
	if refused.Reason == "" { // a public record keeps no messages
		refused.Reason = SeatNames[fault.Seat] + " acted out of turn"
		if fault.Seat == b.Mover() {
			_, deed := b.judge(asked)
			refused.Reason = SeatNames[fault.Seat] + " " + deed
		}
	}
	if asked.isWall && asked.wall.wellFormed() {
		refused.Wall = new(asked.wall.view())
	} else if !asked.isWall && isDirection(asked.direction) {
		refused.Move = b.moveView(fault.Seat, asked.direction)
	}
	return refused
}
