package statement

import (
	"slices"

	"egebot/solvers/russian"
	"egebot/solvers/stones/game"
)

// scope is a condition that holds for the moves to come.
type scope struct {
	tests []game.Test
	// from is the number of moves that came before it.
	from int
	// narrow is set if it began in the middle of a list, where its end is unclear,
	// bracketed if it began at a bracket, and opening if it began its sentence.
	narrow, bracketed, opening bool
	// mark is that of the list which it heads, and outer that of the list which holds it.
	mark, outer listMark
}

// listMark is what sets off the items of a list.
type listMark uint8

const (
	unmarked listMark = iota
	bulleted
	numbered
	lettered
)

func markOf(f fact) listMark {
	switch {
	case !f.is(item):
		return bulleted
	case f.tokens[0].Value > 0:
		return numbered
	}
	return lettered
}

// cross ends the scope at a break before a fact, or carries it over to the next
// item of the list that it heads. It reports false if either may be meant.
func (l *moveList) cross(facts []fact, at int) bool {
	f, s := facts[at], &l.scope
	before, _ := neighbours(facts, at)
	if s.tests == nil {
		return true
	}
	breaks := f.is(item) || f.pause >= semicolon && !before.is(item)
	if len(l.moves) == s.from {
		if breaks {
			s.mark = markOf(f)
		}
		return true
	}
	if !breaks {
		return !s.bracketed || f.pause != bracket || !f.is(move, or)
	}
	rest := facts[at:]
	for len(rest) > 1 && rest[0].is(item, or) {
		rest = rest[1:]
	}
	next, after := rest[0], fact{}
	if len(rest) > 1 {
		after = rest[1]
	}
	bare := next.is(move) && !next.Has("may")
	inList := s.mark == markOf(f) && (f.is(item) || f.pause == semicolon)
	ok := true
	switch {
	case !next.is(move, movesFollow, guard):
	case inList && bare:
		return s.mark != s.outer
	case inList:
		ok = next.is(guard) && (l.scope.excludes(next) || s.mark == s.outer)
	case s.mark != unmarked:
		ok = !bare || f.is(item) && markOf(f) == s.outer
	case s.opening && !f.is(item):
		// «Если чётно, можно убрать 1; убрать 4».
		ok = !bare || after.is(guard) && after.pause < semicolon && l.scope.excludes(after)
	}
	l.scope = scope{}
	return ok
}

// excludes reports a guard that is the contrary of the scope.
func (s scope) excludes(f fact) bool {
	tests, ok := guardTests(f)
	return ok && len(s.tests) == 1 && slices.Equal(tests, []game.Test{contrary(s.tests[0])})
}

// open begins the scope of the guard or the «иначе» at a place.
func (l *moveList) open(tests []game.Test, facts []fact, at int) {
	f := facts[at]
	before, after := neighbours(facts, at)
	l.scope = scope{tests: tests, from: len(l.moves), narrow: before.is(or), bracketed: f.pause == bracket && after.pause < bracket}
	if before.is(item) {
		l.scope.outer = markOf(before)
	} else if f.pause == semicolon && before.is(movesFollow) {
		l.scope.outer = bulleted
	}
	// A guard has its sentence to itself unless a list was begun before it.
	earlier := only(facts[:at], func(e fact) bool { return e.sentence == f.sentence && e.is(move, movesFollow, guard, item) })
	l.scope.opening = after.is(movesFollow) && (len(earlier) == 0 || earlier[0].is(guard))
	l.opened = l.scope
}

// otherwise reads «иначе», which answers one guard, and «в остальных случаях», which answers all.
func (l *moveList) otherwise(facts []fact, at int) bool {
	f := facts[at]
	_, after := neighbours(facts, at)
	if len(l.latest) != 1 || !after.is(move, movesFollow) || len(l.unanswered) > 1 && (!f.says("остальных других") || l.answers > 0) {
		return false
	}
	var tests []game.Test
	for _, each := range l.unanswered {
		// In «если меньше 10, …; если меньше 20, …» the second may leave out the first.
		if len(each) != 1 || each[0].Is <= game.AtMost && slices.ContainsFunc(tests, func(t game.Test) bool { return t.Is == contrary(each[0]).Is }) {
			return false
		}
		tests = append(tests, contrary(each[0]))
	}
	l.open(tests, facts, at)
	// Among moves that are always there, the «или» after it may bring one more of those.
	l.scope.narrow = slices.ContainsFunc(l.moves, func(d draft) bool { return len(d.If) == 0 && d.from.sentence == f.sentence })
	l.latest, l.unanswered = nil, nil
	l.answers++
	return true
}

// note keeps a guard's tests for an «иначе».
func (l *moveList) note(tests []game.Test) {
	l.latest = tests
	same := func(e []game.Test) bool { return slices.Equal(e, tests) }
	if !slices.ContainsFunc(l.unanswered, same) {
		l.unanswered = append(l.unanswered, tests)
	}
}

// maybeAfterwards begin words that may speak of the piles after the move, or before it.
const maybeAfterwards = `будет будут окаж оказыва станов станут стало стала остает остают останут итог выйд вышл выход образ появ сделается составит дадут долж
	набер набеж накопит скопит соберет превысит превысил превзойд перевал перейдет перешагн достиг дойдет упадет опуст снизит вырастет дорастет возрастет
	уменьшится увеличится сократится сравня закончатся кончатся`

// timeless reports a condition that may be on the piles before the move or after it.
func (f *fact) timeless() bool { return f.Has("test") && (f.says(maybeAfterwards) || f.Has("atEnd")) }

// looksAhead reports a condition on the piles after the move.
func (f *fact) looksAhead() bool {
	return f.says("получ станет останет результат") || slices.ContainsFunc(f.tokens, func(t russian.Token) bool { return t.Is("после") })
}

// guard gives a condition to the move before it or to those after it.
func (l *moveList) guard(facts []fact, at int) bool {
	f := facts[at]
	before, after := neighbours(facts, at)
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
	// In «удвоить (если чётно — утроить)» one move may replace the other.
	inset := f.pause == bracket && after.pause < bracket && before.is(move)
	if leads && inset && !l.scope.excludes(f) {
		return false
	}
	if follows && leads && (inset || f.pause != bracket && !before.Has("signs") || f.pause == lineBreak) {
		// Only a guard that answers the one before it plainly opens a new clause.
		if l.scope.tests == nil {
			return false
		}
		follows = false
	}
	if f.looksAhead() && (f.holds("перед") || f.holds("до") && f.holds("хода")) || follows && after.endsIn("этом") && after.pause == noPause {
		return false // it is unclear when the condition is tested
	}
	if f.looksAhead() && follows {
		for i := l.last; i < len(l.moves); i++ {
			l.moves[i].Result = append(l.moves[i].Result, tests...)
		}
		l.latest = nil
		return true
	}
	if f.looksAhead() || f.timeless() {
		return false
	}
	if follows {
		return l.trail(tests, f)
	}
	// A guard under another may hold together with it, or instead of it.
	if s := l.scope; s.tests != nil && (len(l.moves) == s.from || s.opening && before.is(or) && !s.excludes(f)) {
		return false
	}
	// A move between a guard and its contrary may be under the first, or under neither.
	if l.opened.excludes(f) && slices.ContainsFunc(l.moves[l.opened.from:], func(d draft) bool { return len(d.If) == 0 && !d.from.says("всегда") }) {
		return false
	}
	l.note(tests)
	l.open(tests, facts, at)
	return leads
}

// trail gives a condition to the moves of the phrase before it.
func (l *moveList) trail(tests []game.Test, f fact) bool {
	moves := l.moves[l.last:]
	ownDivisor := tests[0].Is == game.Multiple && tests[0].N == 0
	// After «в 2 или в 3 раза», both «если кратно 3» and a bracket may be for the last alone.
	if len(moves) > 1 && !ownDivisor && (f.pause == bracket || moves[0].from.holds("/") && !moves[0].from.Has("signs") || tests[0].Is == game.Multiple && tests[0].N == moves[len(moves)-1].Den) {
		return false
	}
	for i := range moves {
		own := slices.Clone(tests)
		if ownDivisor && moves[i].fractional() {
			own[0].N = moves[i].Den
		}
		moves[i].If = append(moves[i].If, own...)
		l.note(own)
	}
	if l.scope.tests != nil {
		l.latest = nil // an «иначе» could answer either condition
	}
	return true
}

// noDivisor reads «если не делится ни на одно из этих чисел», which follows the moves by divisors.
func (l *moveList) noDivisor(after fact) bool {
	l.scope, l.latest = scope{from: len(l.moves)}, nil
	for _, d := range l.moves {
		if !d.from.Has("divisor") {
			return false
		}
		l.scope.tests = append(l.scope.tests, d.If[0].Negated())
	}
	return len(l.scope.tests) > 0 && after.is(move, movesFollow) && after.pause < semicolon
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
		// «В обеих кучах не менее 5» may be said of each or of the total.
		vague := t.plural && !t.stated && (t.both || t.Is > game.Exactly)
		tests[i], ok = t.Test, ok && !t.Unknown && !t.reach && !vague
	}
	return tests, ok
}
