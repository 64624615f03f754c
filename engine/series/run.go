package series

import (
	"context"
	"sync"

	"github.com/hexarena/hexarena/engine"
)

// Run plays a series on jobs goroutines. After each round, in order, it calls onRound, which may be nil.
// When ctx ends it gives the report of the rounds so far.
func Run(ctx context.Context, game engine.Game, bots []engine.Player, plan Plan, jobs int, onRound func(*Report, []Outcome)) (*Report, error) {
	if err := plan.Check(game.Info(), len(bots)); err != nil {
		return nil, err
	}
	report := NewReport(game.Info().ID, len(bots), plan)
	err := Pool{
		Game: game, Jobs: jobs, Rounds: plan.Rounds(len(bots)),
		Play: func(table engine.Table, round int) ([]Outcome, error) { return plan.Play(game, table, bots, round) },
		Fold: func(_ int, outcomes []Outcome) bool {
			report.Add(outcomes)
			if onRound != nil {
				onRound(report, outcomes)
			}
			return !report.Done
		},
	}.Run(ctx)
	return report, err
}

// roundsAhead bounds, for each job, the rounds that may wait for a slow one, and so the memory.
const roundsAhead = 64

// Pool plays rounds side by side, on one table a job, and folds them strictly in order.
type Pool struct {
	Game         engine.Game
	Jobs, Rounds int
	Play         func(table engine.Table, round int) ([]Outcome, error)
	// Fold answers whether to go on. Calls do not overlap.
	Fold func(round int, outcomes []Outcome) bool
}

// Run returns when every round is folded, Fold says to stop, ctx ends or a round fails.
// Once ctx ends it does not wait for the rounds in play, which may take minutes; they finish unheard.
func (p Pool) Run(ctx context.Context) error {
	jobs := max(1, min(p.Jobs, p.Rounds))
	q := queue{Pool: p, window: jobs * roundsAhead, waiting: map[int]played{}}
	q.moved.L = &q.lock
	var workers sync.WaitGroup
	for range jobs {
		workers.Go(func() {
			table := p.Game.NewTable()
			defer table.Close()
			for round, ok := q.take(ctx); ok; round, ok = q.take(ctx) {
				outcomes, err := p.Play(table, round)
				q.give(round, played{outcomes, err})
			}
		})
	}
	idle := make(chan struct{})
	go func() {
		workers.Wait()
		close(idle)
	}()
	select {
	case <-idle:
	case <-ctx.Done():
	}
	return q.stop()
}

type played struct {
	outcomes []Outcome
	err      error
}

type queue struct {
	Pool
	window int

	lock          sync.Mutex
	moved         sync.Cond
	taken, folded int
	waiting       map[int]played
	stopped       bool
	err           error
}

func (q *queue) stop() error {
	q.lock.Lock()
	defer q.lock.Unlock()
	q.stopped = true
	q.moved.Broadcast()
	return q.err
}

func (q *queue) take(ctx context.Context) (round int, ok bool) {
	q.lock.Lock()
	defer q.lock.Unlock()
	for !q.stopped && q.taken-q.folded >= q.window {
		q.moved.Wait()
	}
	if q.stopped || q.taken == q.Rounds || ctx.Err() != nil {
		return 0, false
	}
	q.taken++
	return q.taken - 1, true
}

func (q *queue) give(round int, result played) {
	q.lock.Lock()
	defer q.lock.Unlock()
	q.waiting[round] = result
	for next, ok := q.waiting[q.folded]; ok && !q.stopped; next, ok = q.waiting[q.folded] {
		delete(q.waiting, q.folded)
		q.err = next.err
		q.stopped = next.err != nil || !q.Fold(q.folded, next.outcomes)
		q.folded++
	}
	q.moved.Broadcast()
}
