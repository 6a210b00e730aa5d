package statement

import (
	"slices"

	"egebot/solvers/stones/game"
)

// round applies what is said of rounding: to the move before it, and to the
// others too if the statement names only one way.
func round(moves []draft, facts []fact) *fault {
	said := only(facts, func(f fact) bool { return f.is(rounding) })
	for _, f := range said {
		nearest := -1
		for i, d := range moves {
			if d.fractional() && (d.from.span.Start < f.span.Start || nearest < 0) {
				nearest = i
			}
		}
		if nearest < 0 || moves[nearest].removes && !f.Has("remains") && !f.Has("whole") && !f.Has("taken") || f.Has("taken") && (!moves[nearest].removes || f.Has("remains")) {
			return misread(f)
		}
		if !fitsDivisor(f, moves[nearest]) {
			return misread(f)
		}
		if d := &moves[nearest]; d.rounded && d.Round != wayOf(f) {
			return conflict(d.from, f)
		}
		moves[nearest].Round, moves[nearest].rounded = wayOf(f), true
	}
	oneWay := len(said) > 0 && !slices.ContainsFunc(said, func(f fact) bool { return wayOf(f) != wayOf(said[0]) || f.Has("taken") })
	for i := range moves {
		d := &moves[i]
		if !d.settleDivision() && d.fractional() && !d.rounded {
			if !oneWay || d.removes {
				return unrounded(*d)
			}
			d.Round = wayOf(said[0])
		}
	}
	return nil
}

// fitsDivisor reports that the numbers in a remark on rounding are those of the division.
func fitsDivisor(f fact, d draft) bool {
	// «…, если нечётно, с округлением вниз» is a condition on the move as well.
	if f.says("нечетн") && d.Den != 2 || f.tokens[0].Is("если") && f.pause < bracket && f.holds("с") && f.says("нечетн") {
		return false
	}
	spare := f.Values("spare")
	return (!f.Has("halves") || d.N == 1 && d.Den == 2) && (len(spare) == 0 || slices.Max(spare) == d.Den-1) &&
		every(f.Values("times"), func(n int64) bool { return n == d.Den && d.N == 1 })
}

// wayOf is how what remains is rounded: the other way from what is taken.
func wayOf(f fact) game.Rounding {
	switch {
	case !f.Has("floor") && !f.Has("ceil"):
		return game.Exact
	case f.Has("floor") != f.Has("taken"):
		return game.Down
	}
	return game.Up
}

// settleDivision reports a division that its guard makes exact. The model needs no such guard.
func (d *draft) settleDivision() bool {
	for i := range d.If {
		t := &d.If[i]
		if !d.fractional() || t.Is != game.Multiple || t.Not || t.Of != game.Pile || t.Rem != 0 || t.N == 0 || t.N%d.Den != 0 {
			continue
		}
		if d.Round = game.Exact; t.N == d.Den {
			if d.If = slices.Delete(d.If, i, i+1); len(d.If) == 0 {
				d.If = nil
			}
		}
		return true
	}
	return false
}

func unrounded(d draft) *fault {
	whole := offer("stones/reading.whole-label", "stones/reading.whole", nil)
	if d.removes {
		return lacking("stones/reading.rounding", whole)
	}
	return lacking("stones/reading.rounding",
		offer("stones/reading.down-label", "stones/reading.down", nil), offer("stones/reading.up-label", "stones/reading.up", nil), whole)
}
