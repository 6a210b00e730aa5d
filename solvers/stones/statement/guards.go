package statement

import (
	"slices"

	"egebot/solvers/stones/game"
	"egebot/solvers/task"
)

func (r *listReader) readGuard(i int, g guard) error {
	p := r.at(i)
	tests, err := r.moveTests(p, g.Conditions)
	if err != nil {
		return err
	}
	if r.standsAfter(i, g) {
		return r.guardLast(i, g, tests)
	}
	isItem := is[mark](r.at(i-1)) || p.bullet
	nested := r.scope != nil &&
		(r.scope.headsList && isItem || !r.scope.used || r.scope.opensItem && jointOf(r.at(i-1)) == orJoint)
	if g.Divides || nested || !r.leadsToMove(i) || r.at(i+1).stop || p.opens || r.looksAhead(g.Conditions) {
		return misread(p)
	}
	if !isItem && r.scope != nil && r.scope.headsList {
		r.style, r.inItem = unmarked, 0
	}
	opensItem := r.inItem == 0 || r.scope != nil && r.scope.opensItem
	r.scope = &scope{phrase: p, tests: tests, opensItem: opensItem, style: r.style}
	r.unanswered = append(r.unanswered, *r.scope)
	return nil
}

// standsAfter reports a condition that belongs to the move before it.
func (r *listReader) standsAfter(i int, g guard) bool {
	before, next := r.at(i-1), r.at(i+1)
	switch {
	case r.inItem == 0 || g.Leads || is[joint](before) && !g.Only || is[intro](before) || is[otherwise](before):
		return false
	case g.Only || g.Divides || !is[action](next) && !is[intro](next) || next.semicolon || next.stop || next.bullet ||
		next.closes:
		return true
	case r.scope != nil && r.scope.opensItem && !r.scope.headsList, r.at(i).opens:
		return false
	}
	// Between two moves it goes as the sentence's last condition does, or else either way.
	rest := only(r.phrases[i+1:], func(p phrase) bool { return p.sentence == r.at(i).sentence && isOfList(p) })
	return len(rest) == 0 || is[guard](rest[len(rest)-1]) || r.either()
}

func (r *listReader) guardLast(i int, g guard, tests []game.Test) error {
	p, moves := r.at(i), r.last().moves
	// «С округлением вниз, если число нечётно» is about the rounding.
	if is[rounding](r.at(i-1)) && !g.Only && (g.Divides || tests[0].Not) {
		return misread(p)
	}
	if r.scope != nil && is[otherwise](r.scope.phrase) {
		return misread(p) // a further «иначе» would not know what it answers
	}
	if g.Divides {
		for j := range moves {
			if moves[j].Den < 2 {
				return misread(p)
			}
			moves[j].Round, moves[j].Settled = game.Exact, true
		}
		r.unanswered = append(r.unanswered,
			scope{phrase: p, tests: []game.Test{{Is: game.Multiple, N: moves[len(moves)-1].Den}}})
		return nil
	}
	// In «1 или 4 камня, если чётно» it may be for the last amount alone.
	last := moves[len(moves)-1]
	if len(moves) > 1 && (last.Den > 1 && moves[0].Den == 0 || r.either()) {
		moves = moves[len(moves)-1:]
	}
	ahead := r.looksAhead(g.Conditions)
	for j := range moves {
		if ahead {
			moves[j].Result = slices.Concat(moves[j].Result, tests)
		} else {
			moves[j].If = slices.Concat(moves[j].If, tests)
		}
	}
	if ahead {
		tests = nil // no «иначе» can answer it
	}
	r.unanswered = append(r.unanswered, scope{phrase: p, tests: tests})
	return nil
}

func (r *listReader) readOtherwise(i int, o otherwise) error {
	p, open := r.at(i), r.unanswered
	if len(open) == 0 || !r.leadsToMove(i) ||
		o.OfDivisors && !all(open, func(s scope) bool { return is[action](s.phrase) }) {
		return misread(p)
	}
	// «Иначе» after several conditions may answer the last or all.
	last := open[len(open)-1]
	if !o.Rest && len(open) > 1 && (r.style != unmarked && last.sentence == p.sentence && r.inItem > 0 || r.either()) {
		open = open[len(open)-1:]
	}
	var tests []game.Test
	for _, s := range open {
		if len(s.tests) != 1 {
			return misread(p)
		}
		// In «если меньше 8, …; если меньше 16, …» the second condition may leave out the first.
		opposite := negated(s.tests[0])
		if isBound(opposite) && slices.ContainsFunc(tests, func(t game.Test) bool { return t.Is == opposite.Is }) {
			return misread(p)
		}
		tests = append(tests, opposite)
	}
	r.scope = &scope{phrase: p, tests: tests, opensItem: r.inItem == 0 && !p.semicolon ||
		r.style != unmarked, style: r.style}
	r.unanswered = nil
	return nil
}

// readRounding settles the divisions before it that are still open.
func (r *listReader) readRounding(i int, f rounding) error {
	p := r.at(i)
	if g, ok := r.at(i - 1).fact.(guard); ok && !g.Only && !p.stop && !p.opens && !f.Trails {
		return misread(r.at(i-1), p) // the condition may be the rounding's own
	}
	way := f.Way
	if f.MayBeExact && r.either() {
		way = game.Exact
	}
	divides, settles := false, false
	for _, e := range r.entries {
		for j := range e.moves {
			m := &e.moves[j]
			if divides = divides || m.Settled && m.Round == way; m.Den < 2 || m.Settled || alwaysDivides(*m) {
				continue
			}
			if f.Divisor != 0 && f.Divisor != m.Den {
				return conflict(e.phrase, p)
			}
			m.Round, m.Settled, settles = way, true, true
			// «Убрать половину с округлением вниз» may round what is taken.
			if m.Part && m.Shrinks() && !f.Remains && way != game.Exact && r.either() {
				m.Round = game.Down + game.Up - way
			}
		}
	}
	if !settles && !divides {
		return misread(p)
	}
	return nil
}

// alwaysDivides reports a move whose own condition leaves nothing to round.
func alwaysDivides(m move) bool {
	return slices.ContainsFunc(m.If, func(t game.Test) bool {
		return t.Of == game.Pile && t.Is == game.Multiple && !t.Not && t.Rem == 0 && t.N%m.Den == 0
	})
}

func roundingOffers() []task.Offer {
	return []task.Offer{
		offer("stones/reading.down-label", "stones/reading.down", nil),
		offer("stones/reading.up-label", "stones/reading.up", nil),
		offer("stones/reading.whole-label", "stones/reading.whole", nil),
	}
}
