package stones

import (
	"context"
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

// goodStart picks a start that takes some thought, and is none of the answers.
func (s *solution) goodStart(start game.Start, seed uint64) game.Values {
	random, secret := rand.New(rand.NewPCG(seed, 0)), s.secret()
	wishes := [][]game.Condition{
		{game.P(3), game.P(2).Negated()}, {game.V(3), game.V(2).Negated()},
		game.FormP2.Conditions(), game.FormV2.Conditions(), game.FormV1.Conditions(), game.FormP1.Conditions(), {},
	}
	if random.IntN(2) == 0 {
		wishes[0], wishes[1] = wishes[1], wishes[0]
	}
	for _, wish := range wishes {
		starts := slices.DeleteFunc(s.someStarts(start, wish), func(values game.Values) bool { return secret.Contains(values[0]) })
		if len(starts) > 0 {
			return starts[random.IntN(len(starts))]
		}
	}
	return s.someStart(start, nil)
}

// someStarts lists a few starts that meet the conditions, or none if they are hard to find.
func (s *solution) someStarts(start game.Start, conditions []game.Condition) (starts []game.Values) {
	search := game.NewSearch(context.Background(), s.Rules)
	search.Budget = game.MaxWork / 30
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
func (s *solution) someStart(start game.Start, conditions []game.Condition) (values game.Values) {
	if starts := s.someStarts(start, conditions); len(starts) > 0 {
		return starts[len(starts)/2]
	}
	for i, unknown := range start.Unknowns {
		values[i] = unknown.Min
	}
	return values
}
