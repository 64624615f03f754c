package hexidor

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// String writes an action in notation.
func (a Action) String() string {
	if a.IsWall() {
		return a.Wall().String()
	}
	return "m0m1m2m3m4m5"[2*a : 2*a+2]
}

// String writes a wall in notation, under the name that it has.
func (w Wall) String() string {
	return "w" + strconv.Itoa(w.Q) + "," + strconv.Itoa(w.R) + "," + strconv.Itoa(w.Side) + "," + strconv.Itoa(w.Orientation)
}

var errNotation = errors.New("it is not an action; write a move as m4 and a wall as w-1,2,0,1")

// attempt is an action as it was asked for, legal or not.
type attempt struct {
	isWall    bool
	direction int
	wall      Wall
}

func parseAttempt(text string) (attempt, error) {
	if text == "" {
		return attempt{}, errNotation
	}
	var numbers [4]int
	count := 0
	for part := range strings.SplitSeq(text[1:], ",") {
		n, err := strconv.ParseInt(part, 10, 32)
		if err != nil || count == len(numbers) {
			return attempt{}, errNotation
		}
		numbers[count] = int(n)
		count++
	}
	switch {
	case text[0] == 'm' && count == 1:
		return attempt{direction: numbers[0]}, nil
	case text[0] == 'w' && count == 4:
		return attempt{isWall: true, wall: Wall{Coord{numbers[0], numbers[1]}, numbers[2], numbers[3]}}, nil
	}
	return attempt{}, errNotation
}

func (a attempt) String() string {
	if a.isWall {
		return a.wall.String()
	}
	return "m" + strconv.Itoa(a.direction)
}

// judge returns the action, or else why the mover may not make it.
func (b *Board) judge(a attempt) (action Action, refusal string) {
	if a.isWall {
		action, _ = a.wall.Action()
		return action, b.wallRefusal(b.Mover(), a.wall)
	}
	return Move(a.direction), b.moveRefusal(b.Mover(), a.direction)
}

// Parse reads an action, under either name, and checks that the mover may make it.
func (b *Board) Parse(text string) (Action, error) {
	asked, err := parseAttempt(text)
	if err != nil {
		return 0, err
	}
	if b.Won() {
		return 0, errors.New(SeatNames[b.Mover()] + " has already won")
	}
	action, refusal := b.judge(asked)
	if refusal != "" {
		return 0, errors.New(SeatNames[b.Mover()] + " " + refusal)
	}
	return action, nil
}

// Open returns the position after an opening.
func Open(opening string) (Board, error) {
	board := NewBoard()
	_, err := board.playAll(opening)
	return board, err
}

func (b *Board) playAll(opening string) (actions []int, err error) {
	for text := range strings.FieldsSeq(opening) {
		action, err := b.Parse(text)
		if err != nil {
			return nil, fmt.Errorf("action %d of the opening, %.40q, is illegal: %w", len(actions)+1, text, err)
		}
		b.Play(action)
		actions = append(actions, int(action))
	}
	return actions, nil
}
