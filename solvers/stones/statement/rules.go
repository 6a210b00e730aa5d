package statement

import (
	"slices"

	"egebot/solvers/stones/game"
)

// rules are a game's rules with what the questions need to know of their wording.
type rules struct {
	game.Rules
	// bound is the letter of an unknown bound.
	bound string
	// named is the letter of a bound whose value the rules give, and value is that.
	named string
	value int64
}

// readRules assembles the rules. On a fault it still returns what it has read.
func readRules(facts []fact, piles int) (rules, *fault) {
	r := rules{Rules: game.Rules{Piles: piles}}
	moves, f := readMoves(facts)
	for _, d := range moves {
		if !d.fractional() || d.rounded {
			r.Moves = append(r.Moves, d.Move)
		}
	}
	if f != nil {
		return r, f
	}
	if len(moves) == 0 {
		return r, lacking("stones/reading.no-moves")
	}
	for _, each := range facts {
		if each.is(proviso) && !r.provide(each, &moves) {
			return r, misread(each)
		}
	}
	for _, each := range facts {
		if each.is(proviso) && each.Has("free") && r.Ban&banOf(each) != 0 {
			return r, misread(each)
		}
	}
	if f := round(moves, facts); f != nil {
		return r, f
	}
	checked, f := checkMoves(moves, piles)
	if f != nil {
		return r, f
	}
	r.Moves = checked
	return r, r.readEnd(facts)
}

// provide applies a proviso, and reports false if it fits no move.
func (r *rules) provide(f fact, list *[]draft) bool {
	tests, ok := guardTests(f)
	moves := *list
	switch {
	case !ok:
		return false
	case f.Has("free"):
	case f.Has("loosely") && !wholeBan(f):
		return false
	case banOf(f) != game.NoBan:
		r.Ban |= banOf(f)
	case f.Has("mustChange"):
		r.MustChange = true
	case f.Has("result"), f.Has("supply"):
		if f.Has("banned") {
			tests[0] = contrary(tests[0])
		} else if f.Has("supply") {
			tests = []game.Test{{Of: game.Total, Is: game.AtMost, N: f.Value("n")}}
		}
		for i := range moves {
			moves[i].Result = append(moves[i].Result, tests...)
		}
	case f.looksAhead() && len(tests) > 0, f.says(maybeAfterwards):
		return false
	case f.Has("only"):
		return aimKind(f, moves)
	case f.Has("tie"):
		return forbidOnTie(f, list)
	case f.Has("forbid"):
		return len(tests) == 1 && restrict(f, moves, []game.Test{contrary(tests[0])})
	case f.Has("restrict"):
		*list = introduce(f, moves)
		return restrict(f, *list, tests)
	default:
		return aimAll(f, moves)
	}
	return true
}

// banOf tells whose moves a sentence on repeating speaks of.
func banOf(f fact) game.Ban {
	switch {
	case f.Has("opponents"):
		return game.BanOpponents
	case f.Has("own"):
		return game.BanOwn
	}
	return game.NoBan
}

// wholeBan reports words that forbid once, speak of repeating, and name one owner of the move.
func wholeBan(f fact) bool {
	return len(f.Values("cannot")) == 1 && f.Has("again") && f.Has("own") != f.Has("opponents")
}

// introduce adds the move of «удваивать можно только…», if the list has nothing like it.
func introduce(f fact, moves []draft) []draft {
	if slices.ContainsFunc(moves, func(d draft) bool { return d.Op != game.Add && d.Op != game.Subtract }) {
		return moves
	}
	d := draft{from: f}
	switch of, named := f.Get("of"); {
	case f.Has("double"):
		d.Move = game.Times(2)
	case f.Has("triple"):
		d.Move = game.Times(3)
	case named && (f.Has("ofMultiply") || f.Has("ofDivide")):
		d.Move = scale(of.Token, f.Has("ofDivide"))
	}
	if d.Op != game.Scale || !d.aim(f) {
		return moves
	}
	return append(slices.Clip(moves), d)
}

func restrict(f fact, moves []draft, tests []game.Test) bool {
	found := false
	for i := range moves {
		if ofKind(f, moves[i].Move) {
			found = true
			// That a pile holds what is taken from it goes without saying.
			if m := &moves[i]; m.Op != game.Subtract || m.UpTo > 0 || !slices.Equal(tests, []game.Test{{Is: game.AtLeast, N: m.N}}) {
				m.If = append(m.If, tests...)
			}
		}
	}
	return found
}

// forbidOnTie reads «если кучи равны, можно добавить…, удвоение при этом запрещено».
func forbidOnTie(f fact, list *[]draft) bool {
	onTie := func(d draft) bool { return slices.Equal(d.If, []game.Test{game.EqualPiles()}) }
	moves := *list
	repeats := func(d draft) bool {
		return onTie(d) && slices.ContainsFunc(moves, func(e draft) bool {
			return (e.On == game.OnSmaller || e.On == game.OnBigger) && e.Op == d.Op && e.N == d.N && e.UpTo == d.UpTo && e.Den == d.Den
		})
	}
	if !slices.ContainsFunc(moves, onTie) {
		return false
	}
	*list = slices.DeleteFunc(slices.Clone(moves), repeats)
	return restrict(f, *list, []game.Test{game.EqualPiles().Negated()})
}

// aimAll reads a sentence that says which pile every move is for.
func aimAll(f fact, moves []draft) bool {
	var all draft
	all.aim(f)
	for i := range moves {
		if moves[i].aimed && moves[i].On != all.On && moves[i].On != game.OnAny {
			return false
		}
		moves[i].On, moves[i].aimed = all.On, true
	}
	return true
}

// aimKind reads «удваивать можно только первую кучу». The other moves are for any pile.
func aimKind(f fact, moves []draft) bool {
	var to draft
	if !to.aim(f) || to.On == game.OnAll || !slices.ContainsFunc(moves, func(d draft) bool { return ofKind(f, d.Move) }) {
		return false
	}
	for i := range moves {
		d := &moves[i]
		if ofKind(f, d.Move) {
			if d.On != game.OnAny && d.On != to.On {
				return false
			}
			d.On = to.On
		}
		d.aimed = true
	}
	return true
}

// direction is AtLeast if the piles only grow, AtMost if they only shrink, and else Exactly.
func (r *rules) direction() game.Relation {
	grows := func(m game.Move) bool { return m.Op != game.Subtract && (m.Op != game.Scale || m.N > m.Den) }
	shrinks := func(m game.Move) bool { return !grows(m) }
	switch {
	case !slices.ContainsFunc(r.Moves, shrinks):
		return game.AtLeast
	case !slices.ContainsFunc(r.Moves, grows):
		return game.AtMost
	}
	return game.Exactly
}
