package statement

import (
	"slices"

	"egebot/solvers/stones/game"
)

// moveList gathers moves, and gives each the conditions that stand beside it.
type moveList struct {
	moves []draft
	// last is where the moves of the latest phrase begin.
	last int
	// previous is the latest phrase with a verb.
	previous fact
	// scope is the one in force, and opened the latest, even if it has ended.
	scope, opened scope
	// latest holds the tests of the latest guard, if an «иначе» may answer it, and
	// unanswered those of each guard since the last «иначе», of which there were answers.
	latest     []game.Test
	unanswered [][]game.Test
	answers    int
	// chosen is the phrase that names a pile for the moves after it in its sentence.
	chosen fact
}

// readMoves takes the facts of the rules, with the connectives between them.
func readMoves(facts []fact) ([]draft, *fault) {
	var list moveList
	for i, f := range facts {
		before, after := neighbours(facts, i)
		if !list.cross(facts, i) {
			return list.moves, misread(f)
		}
		ok := true
		switch f.Meaning {
		case movesFollow:
			rest := slices.DeleteFunc(slices.Clone(facts[i:min(i+4, len(facts))]), func(e fact) bool { return e.is(or, item, movesFollow) })
			ok = len(rest) > 0 && rest[0].is(move, guard, unread) && (after.sentence == f.sentence || after.is(item))
			ok = ok && list.choose(f)
		case or:
			ok = after.is(move, guard, item, movesFollow, unread)
		case and:
			// «Добавить 1 и удвоить» may be one move or two.
			ok = !before.is(move, guard, rounding) || !after.is(move) || after.Has("signs") && (!scales(before) || !offersChoice(facts, f)) || closesList(facts, i) || list.answered(facts[i:])
		case but:
			// «Удвоить, после чего убрать 1» is one move, and «…, а из другой убрать 1» may be.
			if f.Has("restates") && before.is(move) && after.is(move) {
				break
			}
			list.scope = scope{}
			ok = len(list.moves) == 0 || offersOtherPile(facts, i) || !after.is(move) && (!f.Has("then") || !after.is(movesFollow, guard, or))
		case move:
			switch {
			case before.Has("restates") && i > 1 && facts[i-2].is(move):
				ok = list.restates(f) && !after.is(guard)
			case partOfMove(facts, i), partOfStart(facts, i):
				ok = false
			case f.Has("elided") && !before.is(or) && !after.is(or) && !before.endsIn("или либо"):
				ok = false // «в первую 1, во вторую 2» may be one move
			default:
				ok = list.offered(f, facts[:i]) && list.add(f, before)
			}
		case guard:
			ok = list.guard(facts, i)
		case otherwise:
			ok = list.otherwise(facts, i)
		case proviso:
			if f.Has("test") {
				list.latest = nil
			}
		case rounding, item:
		case pileCount:
			list.scope, ok = scope{}, !aimsMove(facts, i)
		default:
			list.scope = scope{}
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

// closesList reports an «и» that can only part the last two moves of a list:
// one with no «или» that was announced, or has two moves before it, or says «а также».
func closesList(facts []fact, at int) bool {
	inList := func(f fact) bool {
		return f.sentence == facts[at].sentence && !f.is(ending, outcome, start, opener, pileCount)
	}
	from, to := at, at
	for from > 0 && inList(facts[from-1]) {
		from--
	}
	for to < len(facts) && inList(facts[to]) {
		to++
	}
	list := facts[from:to]
	list = list[max(slices.IndexFunc(list, func(f fact) bool { return f.is(move) }), 0):]
	count := func(facts []fact, m meaning) int { return len(only(facts, func(f fact) bool { return f.is(m) })) }
	if has(list, or, item, guard) || count(list, and) != 1 || !every(list[1:], func(f fact) bool { return f.pause < semicolon }) {
		return false
	}
	lead := clause(facts[from:at])
	return lead.has("list") || facts[at].Has("also") && lead.has("may") || !lead.has("must") && count(lead, move) > 1 && count(facts[at:to], move) == 1
}

// offersOtherPile reports the «а» of «в левую можно добавить 1, а правую можно удвоить».
// With a «можно» on both sides and a pile of its own, the second is one more move to choose from.
func offersOtherPile(facts []fact, at int) bool {
	before, after := neighbours(facts, at)
	lead := clause(only(facts[:at], func(f fact) bool { return f.sentence == after.sentence }))
	return facts[at].endsIn("а") && before.is(move) && lead.has("may") && !lead.has("must") &&
		after.is(move) && after.Has("may") && pilesNeeded(after) > 1 && !after.Has("any") && !after.says("одновременно сразу еще")
}

// answered reports «…, если чётно, и втрое, если нечётно», of which only one can be done.
func (l *moveList) answered(rest []fact) bool {
	if len(rest) < 3 || !rest[2].is(guard) || rest[2].pause >= semicolon || len(l.latest) != 1 {
		return false
	}
	tests, ok := guardTests(rest[2])
	return ok && slices.Equal(tests, []game.Test{contrary(l.latest[0])})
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
		return l.scope.tests != nil || f.sentence == l.moves[0].from.sentence || clause(first).has("may") || has(first, item)
	}
	lead := only(earlier, func(e fact) bool { return e.sentence == f.sentence && e.span.Start > l.moves[0].from.span.Start })
	switch c := clause(lead); {
	case c.has("must"):
		return false
	case f.sentence == l.moves[0].from.sentence, c.has("may"), f.Has("may"), has(lead, item):
		return true
	}
	return !has(lead, guard, movesFollow)
}

func (l *moveList) add(f, before fact) bool {
	moves, ok := readMove(f, l.previous)
	if !f.Has("same") {
		l.previous = f
	}
	// After signs that go both ways, «в два раза» has no verb to borrow.
	if f.Has("same") && l.previous.Has("signs") && slices.ContainsFunc(l.moves, func(d draft) bool { return d.from.Has("down") != l.previous.Has("down") }) {
		return false
	}
	if !ok || l.scope.narrow && len(l.moves) > l.scope.from && before.is(or) || skipsAmounts(slices.Concat(l.moves, moves)) {
		return false
	}
	lead, led := l.pileFor(f)
	if l.last = len(l.moves); f.Has("formula") {
		l.last += len(moves) - 1 // a condition after «S+1, 2S» is for the last
	}
	for _, d := range moves {
		if led && !d.aimed {
			d.On, d.aimed = lead, true
		}
		d.If = append(d.If, l.scope.tests...)
		l.moves = append(l.moves, d)
	}
	return true
}

// choose notes «игрок выбирает меньшую кучу и…».
func (l *moveList) choose(f fact) bool {
	if !f.Has("chosen") {
		return true
	}
	l.chosen = f
	var d draft
	return d.aim(f) && d.On != game.OnAll
}

// pileFor finds the pile of a move that names none: that of the move before it
// if it says «в ней», or else one that was chosen for the whole list.
func (l *moveList) pileFor(f fact) (game.Target, bool) {
	if n := len(l.moves); n > 0 && f.Has("that") {
		if d := l.moves[n-1]; d.aimed && d.On != game.OnAll && d.from.sentence == f.sentence && d.from.span.Start > l.chosen.span.Start {
			return d.On, true
		}
	}
	var d draft
	d.aim(l.chosen)
	return d.On, d.aimed && l.chosen.sentence == f.sentence
}

// restates reports a move after «то есть» that is the one before it in other words.
func (l *moveList) restates(f fact) bool {
	moves, ok := readMove(f, l.previous)
	return ok && slices.EqualFunc(moves, l.moves[l.last:], func(a, b draft) bool {
		return a.sameAction(b) && a.Round == b.Round && (!a.aimed || a.On == b.On)
	})
}

// says reports a word that begins with one of the prefixes.
func (f *fact) says(prefixes string) bool { return holdsStem(f.tokens, prefixes) }

// endsIn reports a phrase whose last word is one of these.
func (f *fact) endsIn(words string) bool {
	return len(f.tokens) > 0 && among(f.tokens[len(f.tokens)-1].Text, words)
}
