package series

import (
	"math"

	"github.com/hexarena/hexarena/engine/rating"
)

// ReportVersion is the version of the Report format that this build writes.
const ReportVersion = 1

// The verdicts on the first of two bots. Only SPRT gives NotBetter, and it never gives Worse.
const (
	Better    = "better"
	Worse     = "worse"
	NotBetter = "not-better"
	Undecided = "undecided"
)

// A bot has beaten another when it is Better over at least BeatenGames games.
const BeatenGames = 100

// Report is the result of a series so far. Its size does not grow with the number of games.
// Lists by bot are in the order in which the bots were given.
type Report struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
	Seed    uint64 `json:"seed"`
	Planned int    `json:"planned"`
	Games   int    `json:"games"`
	// Done is false while there are games to play, and in a series that was stopped.
	Done bool  `json:"done"`
	Wins []int `json:"wins"`
	// Draws counts the games that nobody won.
	Draws int `json:"draws"`
	// WinsBySeat is by bot, then by seat. Each bot had each seat equally often.
	WinsBySeat [][]int `json:"winsBySeat"`
	// Rounds counts, for each bot, the rounds in which it won 0, 1, 2… games.
	Rounds []rating.Counts `json:"rounds"`
	// Shares are each bot's wins as a fraction of the games.
	Shares []rating.Share `json:"shares"`
	// Losses says why each bot lost, and Faults what it did wrong without losing by it. The commonest come first.
	Losses []Cause `json:"losses"`
	Faults []Cause `json:"faults"`

	// The rest is for two bots, and speaks of the first. Pairs counts the pairs in which it took 0, ½, 1, 1½ and 2 points.
	Pairs   rating.Counts `json:"pairs,omitempty"`
	Elo     *rating.Elo   `json:"elo,omitempty"`
	SPRT    *Test         `json:"sprt,omitempty"`
	Verdict string        `json:"verdict,omitempty"`
	Beaten  bool          `json:"beaten,omitempty"`
}

// Test is the state of a sequential test, which stops when LLR is Threshold away from 0.
type Test struct {
	rating.Bounds
	LLR       float64 `json:"llr"`
	Threshold float64 `json:"threshold"`
}

// NewReport gives the report of a plan before its first game.
func NewReport(gameID string, seats int, plan Plan) *Report {
	r := &Report{
		Version: ReportVersion, Game: gameID, Seed: plan.Seed, Planned: plan.Rounds(seats) * seats,
		Wins: make([]int, seats), Shares: make([]rating.Share, seats), Losses: []Cause{}, Faults: []Cause{},
	}
	for range seats {
		r.WinsBySeat = append(r.WinsBySeat, make([]int, seats))
		r.Rounds = append(r.Rounds, make(rating.Counts, seats+1))
	}
	if seats == 2 {
		r.Pairs = make(rating.Counts, 5)
	}
	if plan.SPRT != nil {
		r.SPRT = &Test{Bounds: *plan.SPRT, Threshold: rating.Threshold}
	}
	r.conclude()
	return r
}

// Add counts the next round. Once the report is done it ignores any more.
func (r *Report) Add(round []Outcome) {
	if r.Done {
		return
	}
	wins := make([]int, len(r.Wins))
	for _, outcome := range round {
		r.addGame(outcome)
		if outcome.Winner != nil {
			wins[*outcome.Winner]++
		}
	}
	for bot, won := range wins {
		r.Rounds[bot][won]++
	}
	if len(wins) == 2 {
		r.Pairs[2+wins[0]-wins[1]]++
	}
	r.conclude()
}

func (r *Report) addGame(outcome Outcome) {
	if outcome.Winner == nil {
		r.Draws++
	}
	for seat, bot := range Seating(len(r.Wins), r.Games) {
		lost := outcome.Winner != nil && *outcome.Winner != bot
		loss := Cause{Bot: bot, Reason: outcome.Reason, Count: 1, Game: r.Games}
		for _, fault := range outcome.Faults {
			switch {
			case fault.Bot != bot:
			case lost && fault.Reason == outcome.Reason:
				loss.Line, loss.Message = fault.Line, fault.Message
			default:
				r.Faults = count(r.Faults, fault)
			}
		}
		if lost {
			r.Losses = count(r.Losses, loss)
		} else if outcome.Winner != nil {
			r.Wins[bot]++
			r.WinsBySeat[bot][seat]++
		}
	}
	r.Games++
}

// conclude brings the statistics up to date with the counts.
func (r *Report) conclude() {
	r.Done = r.Games >= r.Planned
	for bot, rounds := range r.Rounds {
		r.Shares[bot] = rounds.Share()
	}
	if len(r.Wins) != 2 {
		return
	}
	r.Elo, r.Verdict = new(r.Pairs.Elo()), Undecided
	switch {
	case r.SPRT != nil:
		r.SPRT.LLR = r.SPRT.Bounds.LLR(r.Pairs)
		if math.Abs(r.SPRT.LLR) >= r.SPRT.Threshold {
			r.Done, r.Verdict = true, NotBetter
			if r.SPRT.LLR > 0 {
				r.Verdict = Better
			}
		}
	case r.Elo.Low != nil && *r.Elo.Low > 0:
		r.Verdict = Better
	case r.Elo.High != nil && *r.Elo.High < 0:
		r.Verdict = Worse
	}
	r.Beaten = r.Done && r.Verdict == Better && r.Games >= BeatenGames
}
