package statement

import (
	"reflect"
	"slices"

	"egebot/solvers/russian"
	"egebot/solvers/stones/game"
)

// draft is a move with what is known of its wording.
type draft struct {
	game.Move
	from fact
	// aimed is set if the words say which pile; rounded if they say how to round.
	aimed, rounded bool
	// removes marks «убрать половину», where «округляется вниз» is ambiguous.
	removes bool
}

func (d draft) fractional() bool { return d.Op == game.Scale && d.Den > 1 }

// placed reports a move for the first, the second or the third pile.
func (d draft) placed() bool { return game.OnFirst <= d.On && d.On <= game.OnThird }

// readMove reads one phrase, which may offer several amounts.
func readMove(f, previous fact) ([]draft, bool) {
	base := draft{from: f, rounded: f.Has("floor") || f.Has("ceil")}
	if !base.aim(f) || leftOpen(f) || slashedFraction(f) {
		return nil, false
	}
	down := f.Has("down")
	if f.Has("same") {
		// In «увеличить в два раза, если…, или в полтора» the verb is the one before.
		if f.Has("portion") {
			// «Убрать 3 камня или, если чётно, половину» borrows only the verb «убрать».
			if down = true; !previous.Has("down") || !previous.says("убра убир убер взят возьм бер забра забир") {
				return nil, false
			}
		} else if down = previous.Has("down"); !previous.Has("times") && !previous.Has("n") || previous.Has("signs") && !f.Has("times") {
			return nil, false
		}
		if f.Has("elided") && previous.Has("times") {
			return nil, false
		}
	}
	if f.Has("formula") {
		return readTerms(f)
	}
	if f.Has("divisor") {
		return byDivisors(base)
	}
	if !down && base.rounded || down && (f.Has("other") || f.Has("double") || f.Has("triple")) || !down && f.Has("removes") {
		return nil, false
	}
	var moves []draft
	add := func(m game.Move) {
		d := base
		d.Move = m
		d.On = base.On
		if d.rounded && d.fractional() {
			d.Round = wayOf(f)
		}
		moves = append(moves, d)
	}
	step := func(n int64) game.Move {
		if down {
			return game.Minus(n)
		}
		return game.Plus(n)
	}
	for i, c := range f.Captures {
		switch value := c.Token.Value; c.Name {
		case "gloss":
			if f.Captures[i-1].Token.Value != value {
				return nil, false
			}
		case "n":
			switch {
			case f.Has("anyMultiple"):
				add(game.Move{Op: game.AnyMultiple, N: value})
			case f.Has("most") && len(moves) > 0:
				moves[len(moves)-1].N = value
			default:
				add(step(value))
			}
		case "one":
			add(step(1))
		case "two":
			add(step(2))
		case "most":
			add(step(1))
			moves[len(moves)-1].UpTo = value
		case "upTo":
			moves[len(moves)-1].UpTo = value
		case "times":
			m := scale(c.Token, down)
			if f.Has("extra") {
				m.N += m.Den // what is added joins what was there
			}
			add(m)
		case "double", "triple", "quadruple":
			add(game.Times(int64(2 + slices.Index([]string{"double", "triple", "quadruple"}, c.Name))))
		case "half", "third", "quarter", "nth":
			den := int64(2 + slices.Index([]string{"half", "third", "quarter"}, c.Name))
			if c.Name == "nth" {
				den = value
			}
			if !down {
				add(game.Move{Op: game.Scale, N: den + max(f.Value("parts"), 1), Den: den})
				break
			}
			base.removes = f.Has("removes")
			kept := max(f.Value("parts"), 1)
			if !f.Has("keeps") {
				kept = den - kept
			}
			add(game.Move{Op: game.Scale, N: kept, Den: den})
		case "other":
			add(game.Move{Op: game.AddOther})
		case "own":
			add(game.Move{Op: game.AddUpToOwn})
		case "square":
			add(game.Move{Op: game.Square})
		case "pass":
			add(game.Move{Op: game.Pass})
		}
	}
	if f.Has("toward") {
		return toward(moves, f.Values("goal"))
	}
	return moves, !slices.ContainsFunc(moves, func(d draft) bool { return d.UpTo != 0 && d.UpTo <= d.N })
}

// readTerms reads «заменить S на S − 3 или на 2S», where each term has its own direction.
func readTerms(f fact) ([]draft, bool) {
	var moves []draft
	from := 0
	for i, c := range f.Captures {
		if c.Name != "term" {
			continue
		}
		term := f
		term.Captures, from = f.Captures[from:i], i+1
		term.Captures = only(term.Captures, func(c capture) bool { return c.Name != "formula" })
		read, ok := readMove(term, fact{})
		if !ok {
			return nil, false
		}
		moves = append(moves, read...)
	}
	return moves, true
}

// byDivisors reads «если число делится на k (2 ≤ k ≤ 9), можно добавить k камней» as a move for each k.
func byDivisors(base draft) ([]draft, bool) {
	f := base.from
	divisors := f.Values("k")
	for k := f.Value("low"); f.Has("low") && k <= f.Value("high") && len(divisors) <= game.MaxMoves; k++ {
		divisors = append(divisors, k)
	}
	sign := int64(1)
	if f.Has("down") {
		sign = -1
	}
	var moves []draft
	for _, k := range divisors {
		d, divides := base, game.Test{Is: game.Multiple, N: k}
		switch {
		case k < 2:
			return nil, false
		case f.Has("share"):
			d.Move = game.Move{Op: game.Scale, N: k + sign, Den: k}
		case sign > 0:
			d.Move = game.Plus(k)
		default:
			d.Move = game.Minus(k)
		}
		d.If = []game.Test{divides}
		moves = append(moves, d)
	}
	return moves, len(moves) > 0
}

// toward makes each step go up from below the goal, and down from above it.
func toward(steps []draft, goals []int64) ([]draft, bool) {
	var moves []draft
	for _, up := range steps {
		down := up
		up.If = []game.Test{{Is: game.AtMost, N: goals[0] - 1}}
		down.Op, down.If = game.Subtract, []game.Test{{Is: game.AtLeast, N: goals[0] + 1}}
		moves = append(moves, up, down)
	}
	return moves, slices.Min(goals) == slices.Max(goals)
}

func scale(factor russian.Token, down bool) game.Move {
	if down {
		return game.Move{Op: game.Scale, N: factor.Scale, Den: factor.Value}
	}
	return game.Move{Op: game.Scale, N: factor.Value, Den: factor.Scale}
}

// aim finds the pile that a move is for, and reports false if two are named.
func (d *draft) aim(f fact) bool {
	for _, c := range f.Captures {
		var on game.Target
		switch c.Name {
		case "any":
		case "first":
			on = game.OnFirst
		case "second":
			on = game.OnFirst + 1
		case "smaller":
			on = game.OnSmaller
		case "bigger":
			on = game.OnBigger
		case "all":
			on = game.OnAll
		case "pile":
			on = game.OnFirst + game.Target(pileIndex(c))
		default:
			continue
		}
		if d.aimed && d.On != on {
			return false
		}
		d.On, d.aimed = on, true
	}
	return true
}

// ofKind reports whether a move is one that «умножение» or «делить на 3» speaks of.
func ofKind(f fact, m game.Move) bool {
	of, named := f.Get("of")
	switch {
	case f.Has("ofAdd"), f.Has("ofTake"):
		return (m.Op == game.Add && f.Has("ofAdd") || m.Op == game.Subtract && f.Has("ofTake")) && (!named || m.N == of.Token.Value && m.UpTo == 0)
	case m.Op != game.Scale || (m.N < m.Den) != f.Has("ofDivide"):
		return false
	case f.Has("halving"):
		return m.N == 1 && m.Den == 2
	case f.Has("double"), f.Has("triple"):
		return m.Den == 1 && (m.N == 2 && f.Has("double") || m.N == 3 && f.Has("triple"))
	}
	want := scale(of.Token, f.Has("ofDivide"))
	return !named || m.N == want.N && m.Den == want.Den
}

// checkMoves refuses a list in which a move is said twice, or has no clear pile.
func checkMoves(moves []draft, piles int) ([]game.Move, *fault) {
	var checked []game.Move
	particular := slices.ContainsFunc(moves, func(d draft) bool { return d.On != game.OnAny })
	for i, d := range moves {
		if d.from.Has("ofTwo") && piles != 2 || takesQuotient(d, moves) || piles > 1 && d.On != game.OnAll && onSeveral(d.from) {
			return nil, misread(d.from)
		}
		if (particular || d.from.Has("several")) && !d.aimed && piles > 1 && d.Op != game.Pass {
			return nil, blame("stones/reading.which-pile", d.from)
		}
		for _, earlier := range moves[:i] {
			a, b := earlier.Move, d.Move
			if len(a.If) == 0 || len(b.If) == 0 {
				a.If, b.If = nil, nil
			}
			if reflect.DeepEqual(a, b) && (earlier.from.sentence != d.from.sentence || reflect.DeepEqual(earlier.If, d.If)) && !d.from.Has("signs") && d.from.pause != semicolon {
				return nil, conflict(earlier.from, d.from)
			}
		}
		if !slices.ContainsFunc(checked, func(m game.Move) bool { return reflect.DeepEqual(m, d.Move) }) {
			checked = append(checked, d.Move)
		}
	}
	if piles == 2 {
		checked = joinTwins(checked)
	}
	return checked, nil
}

// joinTwins makes one move for any pile of the same move for the first and for the second.
func joinTwins(moves []game.Move) []game.Move {
	for i := 0; i < len(moves); i++ {
		twin := moves[i]
		twin.On++
		at := slices.IndexFunc(moves, func(m game.Move) bool { return reflect.DeepEqual(m, twin) })
		if moves[i].On == game.OnFirst && at > i {
			moves[i].On = game.OnAny
			moves = slices.Delete(moves, at, at+1)
		}
	}
	return moves
}
