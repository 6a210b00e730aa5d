package stones

import (
	"testing"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/game/gametest"
	"egebot/solvers/stones/wording"
)

// race makes the rules of a game that ends when the total reaches a bound.
func race(piles int, is game.Relation, bound int64, moves ...game.Move) game.Rules {
	return game.Rules{Piles: piles, Moves: moves, End: []game.Test{{Of: game.Total, Is: is, N: bound}}}
}

// posed makes a question with an unbounded S in the last pile.
func posed(form game.Form, report game.Report, fixed ...int64) game.Question {
	start := game.Start{Unknowns: []game.Unknown{{Name: "S", Range: game.Range{Min: 1, Max: game.Infinity}}}}
	for _, n := range fixed {
		start.Piles = append(start.Piles, game.Fixed(n))
	}
	start.Piles = append(start.Piles, game.Free(0))
	return game.Question{Start: start, Conditions: form.Conditions(), Report: report}
}

var (
	theLeast    = game.Report{Pick: game.Least}
	theGreatest = game.Report{Pick: game.Greatest}
	theTwoLeast = game.Report{Pick: game.Least, N: 2}

	doubling   = race(1, game.AtLeast, 41, game.Plus(1), game.Times(2))
	twoPiles   = race(2, game.AtLeast, 87, game.Plus(3), game.Times(2))
	quartering = race(1, game.AtMost, 22, game.Minus(2), game.Minus(5), game.Divide(4, game.Down))
)

func taskOf(t testing.TB, rules game.Rules, asked ...game.Question) *gameTask {
	t.Helper()
	questions := make([]question, len(asked))
	for i, q := range asked {
		questions[i] = question{Question: q, label: labelOf(q.Form())}
	}
	read, err := newTask(rules, wording.DefaultCast(), questions)
	if err != nil {
		t.Fatal(err)
	}
	return read
}

func solutionOf(t testing.TB, rules game.Rules, asked ...game.Question) *solution {
	t.Helper()
	solved, err := taskOf(t, rules, asked...).Solve(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return solved.(*solution)
}

// forRandomQuestions calls try for each answered question of some random games.
// It leaves out those that take long to solve to the end.
func forRandomQuestions(t *testing.T, games uint64, try func(seed uint64, s *solution, index int)) {
	for seed := range games {
		rules, questions := gametest.Random(seed)
		probe := game.NewSearch(t.Context(), rules)
		probe.Budget = 30_000
		if _, err := probe.Starts(questions[0].Start, game.P(game.AnyDepth)); err != nil {
			continue
		}
		solved, err := taskOf(t, rules, questions...).Solve(t.Context())
		if err != nil {
			continue
		}
		for index, answer := range solved.Answers() {
			if answer.Refusal == nil {
				try(seed, solved.(*solution), index)
			}
		}
	}
}
