package statement

import (
	"slices"
	"strings"

	"egebot/solvers/russian"
	"egebot/solvers/stones/game"
)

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
	// chosen is the phrase that names a pile for the moves after it in its sentence.
	chosen fact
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
			ok = ok && list.choose(f)
		case or:
			ok = after.is(move, guard, item, movesFollow, unread)
		case and:
			// «Добавить 1 и удвоить» may be one move or two.
			ok = !before.is(move, guard, rounding) || !after.is(move) || after.Has("signs") || closesList(facts, i) || list.answered(facts[i:])
		case but:
			// «Удвоить, после чего убрать 1» is one move, and «…, а из другой убрать 1» may be.
			if f.Has("restates") && before.is(move) && after.is(move) {
				break
			}
			list.scope = nil
			ok = len(list.moves) == 0 || offersOtherPile(facts, i) || !after.is(move) && (!f.Has("then") || !after.is(movesFollow, guard, or))
		case move:
			switch {
			case before.Has("restates") && i > 1 && facts[i-2].is(move):
				ok = list.restates(f) && !after.is(guard)
			case f.Has("elided") && !before.is(or) && !after.is(or) && !before.endsIn("или либо"):
				ok = false // «в первую 1, во вторую 2» may be one move
			default:
				ok = list.offered(f, facts[:i]) && list.add(f, before)
			}
		case guard:
			ok = list.guard(f, before, after)
		case otherwise:
			if ok = len(list.latest) == 1 && after.is(move, movesFollow); ok {
				list.scope, list.latest, list.narrow = []game.Test{contrary(list.latest[0])}, nil, false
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
		return l.scope != nil || f.sentence == l.moves[0].from.sentence || clause(first).has("may") || has(first, item)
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
	if !ok || continuesMove(f, before) || l.scope != nil && l.narrow && before.is(or) {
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
		d.If = append(d.If, l.scope...)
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

// continuesMove reports what may be the rest of the phrase before it, and no
// move of its own: «*2+1», «S+3», «в два раза минус один», «…, убрав один камень».
func continuesMove(f, before fact) bool {
	first := f.tokens[0]
	switch {
	case f.pause == noPause && !first.Spaced && before.is(move, start):
		return true
	case !before.is(move) || f.pause >= semicolon:
		return false
	case f.pause == noPause && (f.Has("signs") != before.Has("signs") || before.Has("times") && among(first.Text, "плюс минус")):
		return true
	}
	return len(first.Text) > len("из") && (strings.HasSuffix(first.Text, "в") || strings.HasSuffix(first.Text, "я"))
}

// says reports a word that begins with one of the prefixes.
func (f *fact) says(prefixes string) bool {
	return slices.ContainsFunc(f.tokens, func(t russian.Token) bool { return startsWithAny(t.Text, prefixes) })
}

// endsIn reports a phrase whose last word is one of these.
func (f *fact) endsIn(words string) bool {
	return len(f.tokens) > 0 && among(f.tokens[len(f.tokens)-1].Text, words)
}

// maybeAfterwards begin words that may speak of the piles after the move, or before it.
const maybeAfterwards = "будет будут окаж"

// looksAhead reports a condition on the piles after the move.
func (f *fact) looksAhead() bool {
	return f.says("получ станет останет результат") || slices.ContainsFunc(f.tokens, func(t russian.Token) bool { return t.Is("после") })
}

// guard gives a condition to the move before it or to those after it.
func (l *moveList) guard(f, before, after fact) bool {
	if f.Has("noDivisor") {
		return l.noDivisor(after)
	}
	tests, ok := guardTests(f)
	if !ok {
		return false
	}
	if aside, touches := l.ofRounding(tests, f, before, after); touches {
		return aside
	}
	follows := before.is(move, rounding) && f.pause < semicolon && !f.Has("then") && len(l.moves) > 0
	leads := after.is(move, movesFollow) && after.pause < semicolon
	if f.Has("back") {
		// «Этот ход возможен, если…» needs one move to point at.
		if f.Has("latter") {
			l.last = max(len(l.moves)-1, 0)
		}
		if follows, leads = true, false; !before.is(move, rounding) || len(l.moves)-l.last != 1 {
			return false
		}
	}
	if follows && leads {
		if f.pause != bracket && !before.Has("signs") || f.pause == lineBreak {
			// Only a guard that answers the one before it plainly opens a new clause.
			if len(l.scope) == 0 {
				return false
			}
			follows = false
		}
	}
	if f.looksAhead() && follows {
		for i := l.last; i < len(l.moves); i++ {
			l.moves[i].Result = append(l.moves[i].Result, tests...)
		}
		l.latest = nil
		return true
	}
	if f.looksAhead() || f.says(maybeAfterwards) {
		return false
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

// noDivisor reads «если не делится ни на одно из этих чисел», which follows the moves by divisors.
func (l *moveList) noDivisor(after fact) bool {
	l.scope, l.latest, l.narrow = nil, nil, false
	for _, d := range l.moves {
		if !d.from.Has("divisor") {
			return false
		}
		l.scope = append(l.scope, d.If[0].Negated())
	}
	return len(l.scope) > 0 && after.is(move, movesFollow) && after.pause < semicolon
}

// ofRounding reports an «если не делится» that touches words on rounding. If the
// two stand apart from the move it only says when to round, and else it may mean either.
func (l *moveList) ofRounding(tests []game.Test, f, before, after fact) (aside, touches bool) {
	if len(tests) != 1 || tests[0].Is != game.Multiple || !tests[0].Not || len(l.moves) == 0 {
		return false, false
	}
	own := tests[0].N == 0 || slices.ContainsFunc(l.moves, func(d draft) bool { return d.fractional() && d.Den == tests[0].N })
	switch {
	case after.is(rounding) && after.pause < bracket:
		return own && f.pause >= bracket, true
	case before.is(rounding) && f.pause < bracket && !after.is(move, movesFollow):
		return own && before.pause >= bracket || tests[0].N == 0 && !after.is(otherwise), true
	}
	return false, false
}

func guardTests(f fact) ([]game.Test, bool) {
	worded, ok := readTests(f.Captures)
	tests := make([]game.Test, len(worded))
	for i, t := range worded {
		tests[i], ok = t.Test, ok && !t.Unknown && !t.reach
	}
	return tests, ok
}
