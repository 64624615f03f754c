package series

import (
	"fmt"
	"slices"

	"github.com/hexarena/hexarena/engine"
)

// Outcome is what a series keeps of a game. It numbers bots as the series does, whatever their seats.
type Outcome struct {
	Winner *int   `json:"winner"`
	Reason string `json:"reason"`
	Turn   int    `json:"turn"`
	// Faults are grouped by bot, kind and line.
	Faults []Cause `json:"faults,omitempty"`
}

// Cause counts the times that a bot lost, or went wrong, in one way.
type Cause struct {
	Bot    int    `json:"bot"`
	Reason string `json:"reason"`
	Line   int    `json:"line,omitempty"`
	Count  int    `json:"count"`
	// Game is the index of the first game in which it happened, and Message what was said then.
	Game    int    `json:"game"`
	Message string `json:"message,omitempty"`
}

// Play plays one round, and gives an outcome for each of its games.
func (p Plan) Play(game engine.Game, table engine.Table, bots []engine.Player, round int) ([]Outcome, error) {
	setup, seats := p.Setup(game, round), len(bots)
	outcomes, seated := make([]Outcome, seats), make([]engine.Player, seats)
	for i := range outcomes {
		index := round*seats + i
		seating := Seating(seats, index)
		for seat, bot := range seating {
			seated[seat] = bots[bot]
		}
		record, err := table.Play(seated, setup)
		if err != nil {
			return nil, fmt.Errorf("game %d: %w", index+1, err)
		}
		if record.Waiting != nil {
			return nil, fmt.Errorf("a series is for bots, but bot %d is a person", seating[*record.Waiting]+1)
		}
		outcomes[i] = outcomeOf(record, seating, index)
	}
	return outcomes, nil
}

func outcomeOf(record *engine.Record, seating []int, index int) Outcome {
	outcome := Outcome{Reason: record.Reason, Turn: record.Turn}
	if record.Winner != nil {
		outcome.Winner = &seating[*record.Winner]
	}
	for _, fault := range record.Faults {
		outcome.Faults = count(outcome.Faults, Cause{
			Bot: seating[fault.Seat], Reason: fault.Kind, Line: fault.Line, Count: 1, Game: index, Message: fault.Message,
		})
	}
	return outcome
}

// count adds a cause to those of its kind.
func count(causes []Cause, cause Cause) []Cause {
	known := slices.IndexFunc(causes, func(c Cause) bool {
		return c.Bot == cause.Bot && c.Reason == cause.Reason && c.Line == cause.Line
	})
	if known < 0 {
		return append(causes, cause)
	}
	causes[known].Count += cause.Count
	// Keep the commonest first.
	for ; known > 0 && causes[known].Count > causes[known-1].Count; known-- {
		causes[known], causes[known-1] = causes[known-1], causes[known]
	}
	return causes
}
