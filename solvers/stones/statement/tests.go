package statement

import (
	"slices"

	"egebot/solvers/stones/game"
)

// test is a statement about a position as it was worded.
type test struct {
	game.Test
	// stated is set if the words name the measure, and single if they speak of «куча».
	stated, single bool
	// plural is set if they speak of «кучи», and both if of «обе кучи».
	plural, both bool
	// bare is a number with no comparison; reach is «до 50» or «достигнет 50».
	bare, reach bool
	// letter names an unknown bound.
	letter string
}

// readTests reads each run of captures that ends in the mark "test".
func readTests(captures []capture) ([]test, bool) {
	var tests []test
	from := 0
	for i, c := range captures {
		if c.Name != "test" {
			continue
		}
		t, ok := readTest(captures[from:i])
		if !ok {
			return nil, false
		}
		// In «сумма не менее 5, но не более 9» both are about the sum.
		if len(tests) > 0 && !t.stated {
			last := tests[len(tests)-1]
			if t.single && last.Of != game.Pile || t.plural && last.Of != game.Total {
				return nil, false
			}
			t.Of, t.stated = last.Of, last.stated
		}
		tests, from = append(tests, t), i+1
	}
	return tests, true
}

func marked(captures []capture, name string) bool {
	return slices.ContainsFunc(captures, func(c capture) bool { return c.Name == name })
}

func readTest(captures []capture) (test, bool) {
	t := test{Test: game.Test{Is: game.Exactly}, bare: true}
	if !t.measure(captures) {
		return t, false
	}
	negated, strict := false, int64(1)
	if marked(captures, "orEqual") {
		strict = 0
	}
	for _, c := range captures {
		switch c.Name {
		case "not":
			negated = !negated
		case "n":
			t.N = c.Token.Value
		case "again":
			if c.Token.Value != t.N {
				return t, false
			}
		case "unknown":
			t.Unknown, t.letter = true, letterOf(c)
		case "reach":
			t.reach = true
		case "exact", "empty":
			t.bare = false
		case "more":
			t.Is, t.bare = game.AtLeast, false
		case "less":
			t.Is, t.bare = game.AtMost, false
		case "even", "odd":
			t.Is, t.N, t.bare, negated = game.Multiple, 2, false, negated != (c.Name == "odd")
		case "divides", "multiple":
			t.Is, t.N, t.bare = game.Multiple, c.Token.Value, false
		case "digit":
			t.Is, t.N, t.Rem, t.bare = game.Multiple, 10, c.Token.Value, false
		case "prime":
			t.Is, t.bare = game.Prime, false
		case "equal":
			t.Test, t.stated, t.bare = game.EqualPiles(), true, false
		}
	}
	switch {
	case t.Is == game.AtLeast:
		t.N += strict
	case t.Is == game.AtMost:
		t.N -= strict
	case marked(captures, "empty"):
		t.Is = game.AtMost
	}
	if negated {
		t.Test = opposite(t.Test)
	}
	if t.both && !t.stated && t.Is > game.Exactly {
		return t, false // «в обеих кучах чётное число» may be said of each or of the total
	}
	// The model has no «one of the piles is odd», only «none is even».
	return t, !t.Not || !quantified(t.Test) || t.reach
}

// measure finds what the test is about, and reports false if the words disagree.
func (t *test) measure(captures []capture) bool {
	for _, c := range captures {
		var of game.Measure
		switch c.Name {
		case "total":
			of = game.Total
		case "product":
			of = game.Product
		case "difference":
			of = game.Difference
		case "some":
			of = game.SomePile
		case "largest":
			// The biggest pile is at least N when some pile is.
			if of = game.SomePile; marked(captures, "less") != marked(captures, "not") || !marked(captures, "less") && !marked(captures, "more") {
				return false
			}
		case "every":
			of = game.EveryPile
		case "pile":
			of = game.FirstPile + game.Measure(pileIndex(c))
		default:
			t.single = t.single || c.Name == "single"
			continue
		}
		if t.stated && t.Of != of {
			return false
		}
		t.Of, t.stated = of, true
	}
	if !t.stated && marked(captures, "piles") {
		t.Of, t.single, t.plural, t.both = game.Total, false, true, marked(captures, "both")
	}
	return !marked(captures, "notTotal") || t.stated && t.Of != game.Total
}

// opposite negates what a test says of its measure, and keeps a plain bound plain.
func opposite(t game.Test) game.Test {
	switch {
	case t.Not:
	case t.Is == game.AtLeast:
		t.Is, t.N = game.AtMost, t.N-1
		return t
	case t.Is == game.AtMost:
		t.Is, t.N = game.AtLeast, t.N+1
		return t
	}
	return t.Negated()
}

// contrary negates a whole test: if not every pile is below 50, some pile is not.
func contrary(t game.Test) game.Test {
	if t.Is == game.AtLeast || t.Is == game.AtMost {
		switch t.Of {
		case game.SomePile:
			t.Of = game.EveryPile
		case game.EveryPile:
			t.Of = game.SomePile
		}
	}
	return opposite(t)
}

func quantified(t game.Test) bool { return t.Of == game.SomePile || t.Of == game.EveryPile }

// pileIndex counts from 0 the pile that «первая», «вторая» or «третья» names.
func pileIndex(c capture) int { return int(c.Token.Value) - 1 }

// letterOf gives an unknown's name in Latin capitals.
func letterOf(c capture) string {
	switch c.Token.Text {
	case "к":
		return "K"
	case "м":
		return "M"
	case "х":
		return "X"
	case "у":
		return "Y"
	case "n":
		return "N"
	}
	return "S"
}
