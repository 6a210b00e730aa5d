package game_test

import (
	"slices"
	"testing"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/game/gametest"
)

func TestSetAlgebra(t *testing.T) {
	t.Parallel()
	a, b := game.Set{{Min: 0, Max: 3}, {Min: 8, Max: game.Infinity}}, game.Set{{Min: 0, Max: 0}, {Min: 3, Max: 4}, {Min: 7, Max: 9}}
	for _, pair := range [][2]game.Set{{a, b}, {b, a}, {a, nil}, {nil, b}, {a, a}} {
		x, y := pair[0], pair[1]
		for _, n := range []int64{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, game.Infinity} {
			inX, inY := x.Contains(n), y.Contains(n)
			if x.Union(y).Contains(n) != (inX || inY) || x.Intersect(y).Contains(n) != (inX && inY) ||
				x.Except(y).Contains(n) != (inX && !inY) {
				t.Errorf("%v and %v at %d", x, y, n)
			}
		}
	}
}

func TestRegionsAgreeWithSinglePositions(t *testing.T) {
	t.Parallel()
	for seed := range uint64(200) {
		rules, questions := gametest.Random(seed)
		start, search, after := questions[0].Start, game.NewSearch(t.Context(), rules), game.P(1+int(seed%2))
		if len(start.Unknowns) == 2 {
			continue
		}
		live, liveErr := search.Starts(start)
		among, amongErr := search.Among(start, live, after)
		leading, leadingErr := search.Leading(start, live, 1, rules.Piles-1, after)
		if liveErr != nil || amongErr != nil || leadingErr != nil {
			t.Fatal(seed, liveErr, amongErr, leadingErr)
		}
		meets := func(p game.Position) bool {
			met, err := search.Meets(p, after)
			return met && err == nil
		}
		for _, value := range live.Least(100) {
			p := start.At(game.Values{value})
			leads := slices.ContainsFunc(rules.Steps(p), func(step game.Step) bool {
				return step.Move == 1 && step.Pile == rules.Piles-1 && meets(step.To)
			})
			if among.Contains(value) != meets(p) || leading.Contains(value) != leads {
				t.Fatalf("seed %d, value %d: among %v, leading %v", seed, value, among, leading)
			}
		}
	}
}
