// Package gametest makes small random games, with every feature of the model,
// for property tests.
package gametest

import (
	"math/rand/v2"

	"egebot/solvers/stones/game"
)

type dice struct{ *rand.Rand }

func (d dice) between(least, most int64) int64 { return least + d.Int64N(most-least+1) }

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

func pick[T any](d dice, from ...T) T { return from[d.IntN(len(from))] }

// Random makes valid rules and three valid questions. Their ranges are bounded,
// and they need not have answers. The same seed gives the same game.
func Random(seed uint64) (game.Rules, []game.Question) {
	d := dice{rand.New(rand.NewPCG(seed, 1))}
	rules := game.Rules{Piles: pick(d, 1, 1, 1, 2, 2, 3), MustChange: d.oneIn(6), StuckLoses: d.oneIn(6)}
	grows, bound := !d.oneIn(3), d.between(20, 45)
	if !grows {
		bound = d.between(2, 14)
	}
	rules.Moves = []game.Move{d.plainMove(grows)}
	for range d.between(1, 2) {
		rules.Moves = append(rules.Moves, d.move(rules.Piles, grows))
	}
	if d.oneIn(6) {
		rules.Ban = pick(d, game.BanOpponents, game.BanOwn, game.BanBoth)
	}
	d.ending(&rules, grows, bound)
	start := d.start(&rules)
	questions := make([]game.Question, 3)
	for i := range questions {
		questions[i] = game.Question{Start: start, Conditions: d.conditions(), Report: d.report()}
	}
	if last := &rules.Moves[len(rules.Moves)-1]; d.oneIn(10) {
		last.By = pick(d, game.First, game.Second)
	} else if last.Op == game.Scale && last.Den == 1 && last.On != game.OnAll && d.oneIn(6) {
		last.Op, last.Den, last.Then = game.TimesThen, 0, pick[int64](d, -1, 1, 3)
	}
	return rules, questions
}

func (d dice) plainMove(grows bool) game.Move {
	if grows {
		return game.Plus(d.between(1, 4))
	}
	return game.Minus(d.between(1, 4))
}

func (d dice) move(piles int, grows bool) game.Move {
	move := pick(d, d.plainMove(grows), game.Times(d.between(2, 3)), game.Times(2))
	if !grows {
		move = pick(d, d.plainMove(grows), game.Divide(d.between(2, 4), pick(d, game.Down, game.Down, game.Up, game.Exact)))
	}
	switch d.IntN(16) {
	case 0:
		move = d.plainMove(grows)
		move.UpTo = move.N + d.between(1, 3)
	case 1:
		move = game.Move{Op: game.Scale, N: 2, Den: 3, Round: pick(d, game.Exact, game.Down, game.Up)}
		if grows {
			move.N, move.Den = pick[int64](d, 3, 5), 2
		}
	case 2:
		move = game.Move{Op: game.Pass}
	case 3:
		if grows {
			move = pick(d, game.Move{Op: game.Square}, game.Move{Op: game.AnyMultiple, N: 12}, game.Move{
				Op: game.AddUpToOwn, If: []game.Test{{Is: game.AtMost, N: 6}},
			})
		}
	case 4:
		if piles == 2 && grows {
			move = game.Move{Op: game.AddOther}
		}
	case 5:
		move = d.plainMove(!grows)
	}
	if piles > 1 && d.oneIn(4) {
		move.On = pick(d, game.OnFirst, game.OnSecond, game.OnSmaller, game.OnBigger)
		if move.Op <= game.Scale && move.UpTo == 0 && d.oneIn(4) {
			move.On = game.OnAll
		}
	}
	if d.oneIn(6) {
		move.If = append(move.If, d.guard(piles))
	}
	if d.oneIn(10) {
		move.Result = []game.Test{d.guard(piles)}
	}
	return move
}

func (d dice) guard(piles int) game.Test {
	if piles > 1 && d.oneIn(4) {
		return game.EqualPiles().Negated()
	}
	return pick(d,
		game.Test{Is: game.Multiple, N: 2, Rem: d.between(0, 1)},
		game.Test{Is: game.Multiple, N: 3, Not: d.oneIn(2)},
		game.Test{Of: pick(d, game.Pile, game.Total), Is: game.AtMost, N: d.between(15, 50), Not: d.oneIn(4)})
}

func (d dice) ending(rules *game.Rules, grows bool, bound int64) {
	end := game.Test{Of: pick(d, game.Total, game.Total, game.Total, game.SomePile, game.Product), Is: game.AtLeast, N: bound}
	if !grows {
		end.Is = game.AtMost
	}
	if d.oneIn(12) {
		end.N, end.Unknown = d.between(0, 1), true
	}
	rules.End = []game.Test{end}
	if d.oneIn(8) {
		rules.End = append(rules.End, pick(d,
			game.Test{Is: game.Prime}, game.Test{Is: game.Multiple, N: 10}, game.Test{Of: game.FirstPile, Is: game.Exactly, N: 17},
			game.Test{Of: game.EveryPile, Is: game.AtLeast, N: 30}))
	}
	if rules.Piles > 1 && d.oneIn(12) {
		rules.End = append(rules.End, game.Test{Of: game.Difference, Is: game.Exactly, N: 7})
	}
	switch d.IntN(12) {
	case 0:
		rules.LastLoses = true
	case 1:
		rules.WinIf = []game.Test{{Of: game.Total, Is: game.Multiple, N: 2}}
	case 2, 3:
		if grows {
			rules.WinIf = []game.Test{{Of: game.Total, Is: game.AtMost, N: bound + d.between(3, 15)}}
			rules.LosingMoveCounts = d.oneIn(2)
		}
	}
}

func (d dice) start(rules *game.Rules) game.Start {
	start := game.Start{Unknowns: []game.Unknown{{Name: "S", Range: game.Range{Min: d.between(1, 2), Max: d.between(40, 70)}}}}
	for range rules.Piles {
		start.Piles = append(start.Piles, game.Fixed(d.between(2, 9)))
	}
	if rules.End[0].Unknown {
		start.Bound, start.Unknowns[0].Name = true, "N"
		return start
	}
	start.Piles[rules.Piles-1] = game.Free(0)
	switch {
	case rules.Piles == 2 && d.oneIn(6):
		start.Unknowns = []game.Unknown{{Name: "K", Range: game.Range{Min: 1, Max: 9}}, {Name: "S", Range: game.Range{Min: 1, Max: 25}}}
		start.Piles = []game.Linear{game.Free(0), game.Free(1)}
	case rules.Piles > 1 && d.oneIn(6):
		start.Piles[0] = game.Linear{Times: d.between(1, 2), Plus: d.between(-1, 1)}
	}
	if d.oneIn(15) {
		start.Only = []game.Test{{Of: game.Total, Is: game.Multiple, N: 3, Not: true}}
	}
	return start
}

func (d dice) conditions() []game.Condition {
	if !d.oneIn(3) {
		return pick(d, game.FormUnlucky, game.FormP1, game.FormV1, game.FormP2, game.FormV2).Conditions()
	}
	return pick(d, [][]game.Condition{
		{game.P(3), game.P(2).Negated()},
		{game.V(game.AnyDepth)},
		{game.P(game.AnyDepth), game.Unlucky()},
		{game.V(game.AnyDepth), game.Unlucky().Negated()},
		{game.V(2), game.V(1).Negated(), game.Unlucky()},
		{game.P(1).Negated(), game.V(1), game.V(0).Negated()},
		{game.P(1), game.Unlucky()},
		{{Claim: game.FirstMayWin, Moves: 2}},
		{{Claim: game.FirstWins, Moves: 1, Without: []int{1}}},
		{game.P(game.AnyDepth).Negated()},
		{},
	}...)
}

func (d dice) report() game.Report {
	return pick(d,
		game.Report{Pick: game.Least}, game.Report{Pick: game.Least}, game.Report{Pick: game.Greatest},
		game.Report{Pick: game.Least, N: 2}, game.Report{Pick: game.Greatest, N: 2, Descending: true},
		game.Report{Pick: game.Sole, N: pick(d, 1, 2)}, game.Report{Pick: game.Extremes}, game.Report{Pick: game.Some}, game.Report{},
		game.Report{Fold: game.Count}, game.Report{Fold: game.Sum}, game.Report{Pick: game.Extremes, Fold: game.Multiply})
}
