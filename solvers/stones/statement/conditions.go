package statement

import (
	"slices"

	"egebot/solvers/stones/game"
)

// negated gives the opposite test, and keeps a bound a bound.
func negated(t game.Test) game.Test {
	switch {
	case t.Not || t.Is > game.AtMost:
		return t.Negated()
	case t.Is == game.AtLeast:
		t.Is, t.N = game.AtMost, t.N-1
	default:
		t.Is, t.N = game.AtLeast, t.N+1
	}
	t.Of = otherQuantifier(t.Of)
	return t
}

func otherQuantifier(of game.Measure) game.Measure {
	switch of {
	case game.SomePile:
		return game.EveryPile
	case game.EveryPile:
		return game.SomePile
	}
	return of
}

func isBound(t game.Test) bool { return t.Is <= game.AtMost }

// isVague reports a condition that does not itself say what it measures in several piles.
func (c condition) isVague() bool {
	return c.Fold == noFold && c.Place <= bothPiles && c.Tests[0].Test != game.EqualPiles() &&
		c.Tests[0].Test != game.EqualPiles().Negated()
}

// tests gives a condition's tests. A vague one is taken to be about the given measure.
func (c condition) tests(piles int, vague game.Measure) ([]game.Test, bool) {
	tests := make([]game.Test, len(c.Tests))
	for i, r := range c.Tests {
		t := r.Test
		switch {
		case piles == 1 && (c.Fold > totalFold || c.Place > firstPlace || t.Of == game.Difference),
			c.Place > bothPiles && (c.Fold != noFold || t.Of == game.Difference):
			return nil, false
		case t.Of == game.Difference:
		case piles == 1 || c.isVague():
			t.Of = vague
		case c.Fold != noFold:
			t.Of = [...]game.Measure{totalFold: game.Total, productFold: game.Product,
				differenceFold: game.Difference}[c.Fold]
		case c.Place >= firstPlace:
			t.Of = game.FirstPile + game.Measure(c.Place-firstPlace)
		case c.Place >= biggestPile && !isBound(t):
			return nil, false
		case c.Place == somePile, c.Place == biggestPile && t.Is == game.AtLeast, c.Place == smallestPile &&
			t.Is == game.AtMost:
			t.Of = game.SomePile
		default:
			t.Of = game.EveryPile
		}
		// «В каждой куче нечётно» denies the relation, and Test.Not denies the whole test.
		if t.Not {
			t.Of = otherQuantifier(t.Of)
		}
		tests[i] = t
	}
	return tests, true
}

// moveTests gives the tests that limit a move. They look at the pile that it
// changes, unless they say otherwise.
func (a *assembly) moveTests(about phrase, conditions []condition) ([]game.Test, error) {
	var all []game.Test
	for _, c := range conditions {
		tests, ok := c.tests(a.piles, game.Pile)
		switch {
		case !ok || slices.ContainsFunc(c.Tests, func(r relation) bool { return r.Unknown || r.Reached }):
			return nil, misread(about)
		case a.piles > 1 && c.isVague() && c.Place > thePile:
			return nil, blame("stones/reading.which-measure", about)
		}
		all = append(all, tests...)
	}
	return all, nil
}

// looksAhead reports whether conditions are about the position after the move.
func (a *assembly) looksAhead(conditions []condition) bool {
	if slices.ContainsFunc(conditions, func(c condition) bool { return c.Later }) {
		return true
	}
	return slices.ContainsFunc(conditions, func(c condition) bool { return c.MayBeLater }) && a.either()
}
