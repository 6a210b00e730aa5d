package stones

import (
	"math/rand/v2"
	"slices"

	"egebot/solvers/stones/game"
)

const (
	// mostStarts is how many starts one is picked from.
	mostStarts = 60
	// startsReach is how far into an endless range a start is looked for, if the
	// rules give no bound.
	startsReach = 1000
)

// The starts to play from, the most preferred first: those that take some thought,
// and for a game too large for those, the ones near its end.
var (
	trickyStarts = [][]game.Condition{
		{game.P(3), game.P(2).Negated()}, {game.V(3), game.V(2).Negated()},
		game.FormP2.Conditions(), game.FormV2.Conditions(), game.FormV1.Conditions(), game.FormP1.Conditions(), {},
	}
	shortStarts = [][]game.Condition{game.FormP2.Conditions(), game.FormV1.Conditions(), game.FormP1.Conditions()}
)

// goodStart picks a start that is none of the answers, by the first of the
// conditions that some start meets. The first two have equal chances.
func (c *coach) goodStart(start game.Start, seed uint64, preferred [][]game.Condition) []int64 {
	random, secret := rand.New(rand.NewPCG(seed, 0)), c.secret()
	if preferred = slices.Clone(preferred); random.IntN(2) == 0 {
		preferred[0], preferred[1] = preferred[1], preferred[0]
	}
	for _, conditions := range preferred {
		starts := slices.DeleteFunc(c.someStarts(start, conditions), func(v game.Values) bool { return secret.Contains(v[0]) })
		if len(starts) > 0 {
			return starts[random.IntN(len(starts))][:]
		}
	}
	values := c.someStart(start, nil)
	return values[:]
}

// someStarts lists a few starts that meet the conditions, or none if they are hard to find.
func (c *coach) someStarts(start game.Start, conditions []game.Condition) (starts []game.Values) {
	search := c.allowance.Search(c.Rules, game.HelpWork/16)
	blocks, err := search.Blocks(start, conditions...)
	if err != nil {
		start.Unknowns = slices.Clone(start.Unknowns)
		for i := range start.Unknowns {
			start.Unknowns[i].Max = min(start.Unknowns[i].Max, start.Unknowns[i].Min+startsReach)
		}
		blocks, _ = search.Blocks(start, conditions...)
	}
	for _, block := range blocks {
		for _, first := range (game.Set{block[0]}).Least(mostLines) {
			for _, second := range (game.Set{block[1]}).Least(mostLines) {
				starts = append(starts, game.Values{first, second})
			}
		}
		if len(starts) >= mostStarts {
			return starts[:mostStarts]
		}
	}
	return starts
}

// someStart gives a start that meets the conditions, or else the least values.
func (c *coach) someStart(start game.Start, conditions []game.Condition) (values game.Values) {
	if starts := c.someStarts(start, conditions); len(starts) > 0 {
		return starts[len(starts)/2]
	}
	for i, unknown := range start.Unknowns {
		values[i] = unknown.Min
	}
	return values
}
