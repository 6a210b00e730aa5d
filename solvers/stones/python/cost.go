package python

import (
	"slices"

	"egebot/solvers/stones/game"
)

const (
	// callBudget is about a second of Python: a unit is a call or a listed move.
	callBudget = 2_500_000
	// samples is how many starts are tried to estimate the cost of them all.
	samples = 200
	// deepest keeps within what Python's recursion can take.
	deepest = 400
)

// rehearsal makes the calls that the program would, to count them.
type rehearsal struct {
	game.Rules
	spent, budget float64
	// known is the program's cache, or nil if it has none.
	known map[call]bool
	// open are the positions whose search to the end has not returned.
	open map[game.Position]bool
}

type call struct {
	position game.Position
	plies    int
	forced   bool
}

// endless stands for the plies of a search to the end of the game.
const endless = -2

// rehearse reports whether a window is quick enough, and if only with a cache.
func (w *writer) rehearse(group []Question, tried window) (fits, cached bool) {
	const mostCachedStarts = 20_000
	needsCache := slices.ContainsFunc(group, func(q Question) bool {
		return slices.ContainsFunc(q.Essential(), func(c game.Condition) bool { return c.Moves == game.AnyDepth })
	})
	// An odd stride meets both parities.
	stride := int(tried.size()/samples) | 1
	if !needsCache && w.try(rehearsal{budget: callBudget / float64(stride)}, group, tried, stride) {
		return true, false
	}
	full := rehearsal{budget: callBudget, known: map[call]bool{}, open: map[game.Position]bool{}}
	return tried.size() <= mostCachedStarts && w.try(full, group, tried, 1), true
}

// try runs a rehearsal as far as the allowance goes, and counts its work.
func (w *writer) try(r rehearsal, group []Question, tried window, stride int) bool {
	// A call with its list of steps takes about as long as two moves of the search.
	const callWork = 2
	r.Rules, r.budget = w.Rules, min(r.budget, float64(w.allowance.Left()/callWork))
	inTime := r.run(group, tried, stride)
	return w.allowance.Spend(int64(r.spent)*callWork) && inTime
}

func (r *rehearsal) run(group []Question, tried window, stride int) bool {
	for _, q := range group {
		conditions, count := q.Essential(), 0
		for values := range tried.all() {
			if count++; count%stride != 0 || !r.Allows(q.Start, values) {
				continue
			}
			for _, c := range conditions {
				if r.claim(c, q.Start.At(values)) == c.Not {
					break
				}
			}
			if r.spent > r.budget {
				return false
			}
		}
	}
	return true
}

func (r *rehearsal) claim(c game.Condition, p game.Position) bool {
	if c.Moves == game.AnyDepth {
		return r.wins(call{p, endless, true}) == (c.Claim == game.FirstWins)
	}
	return r.wins(call{p, c.Plies(), c.Claim.Forced()})
}

// wins need only be right enough to cut the search short where the program does.
func (r *rehearsal) wins(c call) bool {
	r.spent++
	if result, found := r.known[c]; found || r.spent > r.budget {
		return result
	}
	if outcome, over := r.Over(c.position); over {
		return (outcome.Result == game.Loss) == (c.plies != endless && c.plies%2 == 0) && (c.forced || c.plies == 0)
	}
	if c.plies == -1 || (c.plies == 0 && !r.StuckLoses && !winsIdle(r.Rules)) {
		return false
	}
	steps := r.Steps(c.position)
	r.spent += float64(len(steps))
	var result bool
	if c.plies == endless {
		result = r.winsEver(c.position, steps)
	} else {
		every := c.forced && c.plies%2 == 0
		result = every != slices.ContainsFunc(steps, func(step game.Step) bool {
			return r.wins(call{step.To, c.plies - 1, c.forced}) != every
		})
	}
	if r.known != nil {
		r.known[c] = result
	}
	return result
}

// winsEver gives up on a game that goes round in circles or on for too long.
func (r *rehearsal) winsEver(p game.Position, steps []game.Step) bool {
	if r.open[p] || len(r.open) > deepest {
		r.spent += r.budget
		return false
	}
	r.open[p] = true
	defer delete(r.open, p)
	return slices.ContainsFunc(steps, func(step game.Step) bool { return !r.wins(call{step.To, endless, true}) })
}
