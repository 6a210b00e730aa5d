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

// meaningful drops the filler. In «Кроме того, если…» the full stop before it
// passes to the condition, which would else seem to trail the last sentence's move.
func meaningful(facts []fact) []fact {
	kept := only(facts, func(f fact) bool { return !f.is(filler) })
	for i := 1; i < len(kept); i++ {
		if kept[i].sentence != kept[i-1].sentence {
			kept[i].pause = fullStop
		}
	}
	return kept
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
		if each.is(proviso) && (vagueBan(each, moves) || !r.provide(each, &moves)) {
			return r, misread(each)
		}
	}
	for _, each := range facts {
		if each.is(proviso) && !r.agrees(each, moves) || each.Has("unshared") && !clause(facts).has("shared") {
			return r, misread(each)
		}
	}
	if f := round(moves, facts); f != nil {
		return r, f
	}
	if leavesTieOpen(moves, facts) {
		return r, blame("stones/reading.which-pile", only(moves, draft.sided)[0].from)
	}
	if moves, f = settleTies(moves, facts); f != nil {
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
	case restates(f):
	case f.Has("loosely") && !wholeBan(f):
		return false
	case banOf(f) != game.NoBan:
		r.Ban |= banOf(f)
	case f.Has("mustChange"):
		r.MustChange = true
	case f.Has("ceiling") && (r.direction() != game.AtLeast || r.Piles > 1 && (len(tests) == 0 || tests[0].Of != game.Total)):
		return false // «не может быть больше 70» may then be about the start
	case f.Has("result"), f.Has("supply"):
		if f.Has("banned") {
			tests[0] = contrary(tests[0])
		} else if f.Has("supply") {
			tests = []game.Test{{Of: game.Total, Is: game.AtMost, N: f.Value("n")}}
		}
		for i := range moves {
			moves[i].Result = append(moves[i].Result, tests...)
		}
	case f.looksAhead() && len(tests) > 0, f.timeless(), f.Has("alternate"):
		return false
	case f.Has("only"):
		return aimKind(f, moves)
	case f.Has("tie"):
		return forbidOnTie(f, moves)
	case f.Has("eitherPile"):
		return freesEveryMove(f, moves)
	case f.Has("vacuous"):
		return neverOffered(f, moves)
	case f.Has("lone"):
		return restrict(f, moves, []game.Test{{Is: game.AtLeast, N: 2}})
	case f.Has("numbered"):
		return restrictNumbered(f, moves, tests)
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

// restrictNumbered reads «второй ход возможен, только если…». Where the list has more
// or fewer moves than phrases, or the words may count turns, it is not clear which is meant.
func restrictNumbered(f fact, moves []draft, tests []game.Test) bool {
	at := int(f.Value("numbered")) - 1
	if f.Has("latter") {
		at = len(moves) - 1
	}
	for i := 1; i < len(moves); i++ {
		if moves[i].from.span == moves[i-1].from.span {
			return false
		}
	}
	// Only a division that needs this very condition tells a move of the list from a turn.
	if at < 0 || at >= len(moves) || !moves[at].fractional() || !slices.Equal(tests, []game.Test{{Is: game.Multiple, N: moves[at].Den}}) {
		return false
	}
	moves[at].If = append(moves[at].If, tests...)
	return true
}

// aimAll reads a sentence that says which pile every move is for.
func aimAll(f fact, moves []draft) bool {
	var all draft
	all.aim(f)
	if f.Has("anyPile") && f.says("только ровно лишь") && slices.ContainsFunc(moves, func(d draft) bool { return d.placed() || d.sided() }) {
		// «Только одну кучу» does not say which.
		return !slices.ContainsFunc(moves, func(d draft) bool { return d.On == game.OnAll })
	}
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
	shrinks := func(m game.Move) bool { return !grows(m) }
	switch {
	case !slices.ContainsFunc(r.Moves, shrinks):
		return game.AtLeast
	case !slices.ContainsFunc(r.Moves, grows):
		return game.AtMost
	}
	return game.Exactly
}

func grows(m game.Move) bool { return m.Op != game.Subtract && (m.Op != game.Scale || m.N > m.Den) }
