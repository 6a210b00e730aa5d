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

// readMove reads one phrase, which may offer several amounts.
func readMove(f, previous fact) ([]draft, bool) {
	base := draft{from: f, rounded: f.Has("floor")}
	if !base.aim(f) {
		return nil, false
	}
	down := f.Has("down")
	if f.Has("same") {
		// In «увеличить в два раза, если…, или в полтора» the verb is the one before.
		if down = previous.Has("down"); !previous.Has("times") && !previous.Has("n") || previous.Has("signs") {
			return nil, false
		}
	}
	if down && (f.Has("other") || f.Has("double")) || !down && f.Has("removes") {
		return nil, false
	}
	var moves []draft
	add := func(m game.Move) {
		d := base
		d.Move = m
		d.On = base.On
		if d.rounded && d.fractional() {
			d.Round = game.Down
		}
		moves = append(moves, d)
	}
	step := func(n int64) game.Move {
		if down {
			return game.Minus(n)
		}
		return game.Plus(n)
	}
	for _, c := range f.Captures {
		switch value := c.Token.Value; c.Name {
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
		case "most":
			add(step(1))
			moves[len(moves)-1].UpTo = value
		case "upTo":
			moves[len(moves)-1].UpTo = value
		case "times":
			add(scale(c.Token, down))
		case "double", "triple", "quadruple":
			add(game.Times(int64(2 + slices.Index([]string{"double", "triple", "quadruple"}, c.Name))))
		case "half", "third", "quarter":
			den := int64(2 + slices.Index([]string{"half", "third", "quarter"}, c.Name))
			if !down {
				add(game.Move{Op: game.Scale, N: den + 1, Den: den})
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
		case "smaller":
			on = game.OnSmaller
		case "bigger":
			on = game.OnBigger
		case "all":
			on = game.OnAll
		case "pile":
			if c.Token.Value < 1 || c.Token.Value > game.MaxPiles {
				return false
			}
			on = game.OnFirst + game.Target(c.Token.Value-1)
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

// moveList gathers moves, and gives each the conditions that stand beside it.
type moveList struct {
	moves []draft
	// last is where the moves of the latest phrase begin.
	last int
	// previous is the latest phrase with a verb.
	previous fact
	// scope holds the tests for the moves to come, and latest those of the
	// latest guard, for an «иначе».
	scope, latest []game.Test
	// narrow is set if the scope began in the middle of a list, where its end is unclear.
	narrow bool
}

// readMoves takes the facts of the rules, with the connectives between them.
func readMoves(facts []fact) ([]draft, *fault) {
	var list moveList
	for i, f := range facts {
		before, after := neighbours(facts, i)
		if f.pause >= semicolon && !before.is(guard, otherwise, movesFollow) || f.is(item) && !before.is(movesFollow) {
			list.scope = nil
		}
		ok := true
		switch f.Meaning {
		case movesFollow:
			rest := slices.DeleteFunc(slices.Clone(facts[i:min(i+4, len(facts))]), func(e fact) bool { return e.is(or, item, movesFollow) })
			ok = len(rest) > 0 && rest[0].is(move, guard, unread) && (after.sentence == f.sentence || after.is(item))
		case or:
			ok = after.is(move, guard, item, movesFollow, unread)
		case and:
			// «Добавить 1 и удвоить» may be one move or two.
			ok = !before.is(move) || !after.is(move) || after.Has("signs")
		case move:
			ok = list.offered(f, facts[:i]) && list.add(f, before)
		case guard:
			ok = list.guard(f, before, after)
		case otherwise:
			if ok = len(list.latest) == 1 && after.is(move, movesFollow); ok {
				list.scope, list.latest, list.narrow = []game.Test{opposite(list.latest[0])}, nil, false
			}
		case rounding, proviso:
		default:
			list.scope = nil
		}
		if !ok {
			return list.moves, misread(f)
		}
		if len(list.moves) > game.MaxMoves {
			return nil, &fault{key: "stones/reading.many-moves", limit: game.MaxMoves}
		}
	}
	return list.moves, nil
}

// neighbours returns the facts on either side, or filler at the ends.
func neighbours(facts []fact, i int) (before, after fact) {
	if i > 0 {
		before = facts[i-1]
	}
	if i+1 < len(facts) {
		after = facts[i+1]
	}
	return before, after
}

// offered reports that a move is one more to choose from. After a list of
// moves, «если чётно, игрок добавляет 5» may just as well replace them.
func (l *moveList) offered(f fact, earlier []fact) bool {
	if len(l.moves) == 0 || f.Has("signs") || f.Has("pass") {
		return true
	}
	if every(l.moves, func(d draft) bool { return len(d.If) > 0 }) {
		first := only(earlier, func(e fact) bool { return e.sentence == l.moves[0].from.sentence })
		return l.scope != nil || f.sentence == l.moves[0].from.sentence || clause(first).has("may") || has(first, item)
	}
	lead := only(earlier, func(e fact) bool { return e.sentence == f.sentence && e.span.Start > l.moves[0].from.span.Start })
	switch c := clause(lead); {
	case c.has("must"):
		return false
	case f.sentence == l.moves[0].from.sentence, c.has("may"), has(lead, item):
		return true
	}
	return !has(lead, guard, movesFollow)
}

func (l *moveList) add(f, before fact) bool {
	moves, ok := readMove(f, l.previous)
	if !f.Has("same") {
		l.previous = f
	}
	// «*2+1» may be one move, and so may two verbs with nothing between them.
	joined := before.is(move) && f.pause == noPause && (!f.tokens[0].Spaced || f.Has("signs") != before.Has("signs"))
	if !ok || joined || l.scope != nil && l.narrow && before.is(or) {
		return false
	}
	l.last = len(l.moves)
	for _, d := range moves {
		d.If = append(d.If, l.scope...)
		l.moves = append(l.moves, d)
	}
	return true
}

// guard gives a condition to the move before it or to those after it.
func (l *moveList) guard(f, before, after fact) bool {
	tests, ok := guardTests(f)
	if !ok {
		return false
	}
	follows := before.is(move, rounding) && f.pause < semicolon && !f.Has("then") && len(l.moves) > 0
	leads := after.is(move, movesFollow) && after.pause < semicolon
	if follows && leads {
		if f.pause != bracket && !before.Has("signs") || f.pause == lineBreak {
			// Only a guard that answers the one before it plainly opens a new clause.
			if len(l.scope) == 0 {
				return false
			}
			follows = false
		}
	}
	l.latest = tests
	if follows {
		// «Если делится» is about the move's own divisor.
		if t, d := &tests[0], l.moves[len(l.moves)-1]; t.Is == game.Multiple && t.N == 0 && d.fractional() {
			t.N = d.Den
		}
		for i := l.last; i < len(l.moves); i++ {
			l.moves[i].If = append(l.moves[i].If, tests...)
		}
		return true
	}
	l.scope, l.narrow = tests, before.is(or)
	return leads
}

func guardTests(f fact) ([]game.Test, bool) {
	worded, ok := readTests(f.Captures)
	tests := make([]game.Test, len(worded))
	for i, t := range worded {
		tests[i], ok = t.Test, ok && !t.Unknown && !t.reach
	}
	return tests, ok
}

// ofKind reports whether a move is one that «умножение» or «делить на 3» speaks of.
func ofKind(f fact, m game.Move) bool {
	of, named := f.Get("of")
	switch {
	case f.Has("ofAdd"), f.Has("ofTake"):
		return (m.Op == game.Add && f.Has("ofAdd") || m.Op == game.Subtract && f.Has("ofTake")) && (!named || m.N == of.Token.Value && m.UpTo == 0)
	case m.Op != game.Scale || (m.N < m.Den) != f.Has("ofDivide"):
		return false
	case f.Has("double"), f.Has("triple"):
		return m.Den == 1 && (m.N == 2 && f.Has("double") || m.N == 3 && f.Has("triple"))
	}
	want := scale(of.Token, f.Has("ofDivide"))
	return !named || m.N == want.N && m.Den == want.Den
}

// round applies what is said of rounding: to the move before it, and to the
// others too if the statement names only one way.
func round(moves []draft, facts []fact) *fault {
	said := only(facts, func(f fact) bool { return f.is(rounding) })
	way := func(f fact) game.Rounding {
		switch {
		case f.Has("floor"):
			return game.Down
		case f.Has("ceil"):
			return game.Up
		}
		return game.Exact
	}
	for _, f := range said {
		nearest := -1
		for i, d := range moves {
			if d.fractional() && (d.from.span.Start < f.span.Start || nearest < 0) {
				nearest = i
			}
		}
		if nearest < 0 || moves[nearest].removes && !f.Has("remains") && !f.Has("whole") {
			return misread(f)
		}
		if d := &moves[nearest]; d.rounded && d.Round != way(f) {
			return conflict(d.from, f)
		}
		moves[nearest].Round, moves[nearest].rounded = way(f), true
	}
	oneWay := len(said) > 0 && !slices.ContainsFunc(said, func(f fact) bool { return way(f) != way(said[0]) })
	for i := range moves {
		d := &moves[i]
		if !d.settleDivision() && d.fractional() && !d.rounded {
			if !oneWay || d.removes {
				return unrounded(*d)
			}
			d.Round = way(said[0])
		}
	}
	return nil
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

// checkMoves refuses a list in which a move is said twice, or has no clear pile.
func checkMoves(moves []draft, piles int) ([]game.Move, *fault) {
	var checked []game.Move
	particular := slices.ContainsFunc(moves, func(d draft) bool { return d.On != game.OnAny })
	for i, d := range moves {
		if particular && !d.aimed && piles > 1 && d.Op != game.Pass {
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
	return checked, nil
}
