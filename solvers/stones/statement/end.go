package statement

import (
	"slices"

	"egebot/solvers/stones/game"
)

// verdict is a sentence that says when the game ends, or who wins it.
type verdict struct {
	fact
	tests []test
}

// readEnd finds when the game ends and who wins. A statement says its bound
// several times, and all must agree.
func (r *rules) readEnd(facts []fact) *fault {
	r.findNamedBound(facts)
	var all []verdict
	for _, f := range facts {
		if f.is(ending, outcome) {
			v, ok := r.readVerdict(f)
			if !ok {
				return misread(f)
			}
			all = append(all, v)
		}
	}
	// The bound comes from the sentence on the end, or else from that on the winner.
	at := slices.IndexFunc(all, func(v verdict) bool { return v.is(ending) && len(v.tests) > 0 })
	if at < 0 {
		at = slices.IndexFunc(all, func(v verdict) bool { return len(v.tests) > 0 && !v.Has("loses") })
	}
	if at < 0 {
		at = slices.IndexFunc(all, func(v verdict) bool { return len(v.tests) > 0 })
	}
	var end verdict
	if at >= 0 {
		end = all[at]
		if f := r.setEnd(&end, all); f != nil {
			return f
		}
	}
	if f := r.readWinner(end, all); f != nil {
		return f
	}
	if len(r.End) == 0 && !r.StuckLoses {
		return lacking("stones/reading.no-end")
	}
	return nil
}

// findNamedBound notes the «N = 45» that goes with «не менее N».
func (r *rules) findNamedBound(facts []fact) {
	for _, f := range facts {
		letter, _ := f.Get("letter")
		tests, ok := readTests(f.Captures)
		if !f.is(start) || !f.Has("range") || !ok || len(tests) != 1 || tests[0].Is != game.Exactly || tests[0].Not || tests[0].Unknown {
			continue
		}
		if slices.ContainsFunc(facts, func(e fact) bool {
			unknown, named := e.Get("unknown")
			return e.is(ending, outcome) && named && letterOf(unknown) == letterOf(letter)
		}) {
			r.named, r.value = letterOf(letter), tests[0].N
		}
	}
}

func (r *rules) readVerdict(f fact) (verdict, bool) {
	tests, ok := readTests(f.Captures)
	for i := range tests {
		t := &tests[i]
		if t.Unknown && t.letter == r.named {
			t.Unknown, t.N = false, t.N+r.value
		}
		// «До 50» is a bound in the direction of play. So is a bare «получит 50»,
		// since a growing pile can jump over it.
		if way := r.direction(); t.bare && (t.reach || way == game.AtLeast) {
			negated := t.Not
			if t.Is, t.Not, ok = way, false, ok && way != game.Exactly; negated {
				t.Test = opposite(t.Test)
			}
		}
		switch {
		case !f.Has("while"):
		case !f.Has("not"):
			t.Test = contrary(t.Test)
		default:
			// «Пока не станет» names the end itself, but «пока в каждой не более» does not.
			t.Test, ok = opposite(t.Test), ok && (!quantified(t.Test) || f.says("стан окаж набер достигн превыс"))
		}
		ok = ok && (t.Is != game.Multiple || t.N > 0) && (!f.Has("ofTwo") || r.Piles == 2)
	}
	return verdict{f, tests}, ok
}

func (r *rules) setEnd(end *verdict, all []verdict) *fault {
	if len(end.tests) > 1 && !end.Has("either") {
		// «Не менее 40, но не более 60» ends the game at 40 only for the winner's sentence.
		if end.is(ending) {
			return misread(end.fact)
		}
		end.tests = end.tests[:1]
	}
	for _, t := range end.tests {
		vague := t.single
		for _, v := range all {
			if len(v.tests) > 0 && !t.stated && !v.Has("if") && v.tests[0].Of != game.Pile {
				t.Of, t.stated, vague = v.tests[0].Of, v.tests[0].stated, false
			}
		}
		if r.Piles > 1 && vague && t.Of == game.Pile {
			return blame("stones/reading.which-measure", end.fact)
		}
		if t.Unknown {
			r.bound = t.letter
		}
		// «121 или больше 19» is one bound, and then the number of a question.
		if slices.ContainsFunc(r.End, func(e game.Test) bool {
			return e.Of == r.whole(t).Of && t.Is <= game.AtMost && (e.Is == t.Is || examNumber(end.tokens[len(end.tokens)-1].Value))
		}) {
			return misread(end.fact)
		}
		r.End = append(r.End, r.whole(t))
	}
	return nil
}

// whole makes a test one of the whole position.
func (r *rules) whole(t test) game.Test {
	if t.Of == game.Pile || r.Piles == 1 && t.Of != game.Difference && t.Of <= game.FirstPile {
		t.Of = game.Total
	}
	return t.Test
}

// likeEnd gives a test that names no measure that of the end.
func (r *rules) likeEnd(t test) game.Test {
	if !t.stated && len(r.End) > 0 {
		t.Of = r.End[0].Of
	}
	return r.whole(t)
}

// sharesMeasure reports that a second bound names its measure, or can only have that of the end.
func (r *rules) sharesMeasure(t test) bool {
	return t.stated || every(r.End, func(end game.Test) bool {
		if quantified(end) {
			return !t.plural && t.Is == end.Is && end.Of == r.End[0].Of
		}
		return end.Of == r.End[0].Of && (end.Of == game.Total || !t.plural && !t.single)
	})
}

// readWinner checks the repeats of the bound, and reads any rule on overshooting.
func (r *rules) readWinner(end verdict, all []verdict) *fault {
	var plain, limited []verdict
	for _, v := range all {
		repeats := false
		for len(v.tests) > 0 && slices.Contains(r.End, r.likeEnd(v.tests[0])) {
			v.tests, repeats = v.tests[1:], true
		}
		switch {
		case !every(v.Values("echo"), r.nearBound), v.Has("either") && len(v.tests) > 0:
			return conflict(end.fact, v.fact)
		case v.Has("counts"):
			r.LosingMoveCounts = true
		case v.Has("stuck"):
			if v.is(outcome) && !v.Has("loses") {
				return misread(v.fact)
			}
			r.StuckLoses = true
		case v.is(ending):
			if len(v.tests) > 0 && v.span != end.span {
				return conflict(end.fact, v.fact)
			}
		case len(v.tests) > 0 && !repeats && !v.Has("if") && !r.overshoots(v):
			return conflict(end.fact, v.fact)
		case len(v.tests) > 0 || v.Has("else"):
			limited = append(limited, v)
		default:
			plain = append(plain, v)
		}
	}
	for _, v := range plain {
		if r.LastLoses = v.Has("loses"); r.LastLoses != plain[0].Has("loses") {
			return conflict(plain[0].fact, v.fact)
		}
		if r.LastLoses && (r.StuckLoses || len(limited) > 0) {
			return misread(v.fact)
		}
	}
	if r.LosingMoveCounts && len(limited) == 0 && !r.LastLoses {
		return misread(all[len(all)-1].fact)
	}
	return r.readLimits(limited)
}

// nearBound reports a number that a repeat of the bound may hold: «более 49» for 50.
func (r *rules) nearBound(n int64) bool {
	return n <= int64(r.Piles) || slices.ContainsFunc(r.End, func(t game.Test) bool { return t.N-1 <= n && n <= t.N+1 })
}

// overshoots reports a loser's bound that lies beyond the end, as 59 does beyond 41.
func (r *rules) overshoots(v verdict) bool {
	if !v.Has("loses") || len(v.tests) != 1 || len(r.End) != 1 {
		return false
	}
	t, end := r.likeEnd(v.tests[0]), r.End[0]
	return t.Of == end.Of && t.Is == end.Is && !t.Not && (t.Is == game.AtLeast && t.N > end.N || t.Is == game.AtMost && t.N < end.N)
}

// readLimits reads sentences by which the last mover wins only sometimes.
func (r *rules) readLimits(limited []verdict) *fault {
	closed := false
	for i, v := range limited {
		if v.Has("else") {
			if closed = true; i == 0 || v.Has("loses") == limited[i-1].Has("loses") {
				return misread(v.fact)
			}
			// A bare «если больше» is the rest only after «не более».
			if before := limited[i-1].tests; v.Has("beyond") && (len(before) != 1 || before[0].Is != game.AtMost) {
				return misread(v.fact)
			}
			continue
		}
		var winIf []game.Test
		for _, t := range v.tests {
			if winIf = append(winIf, r.likeEnd(t)); t.Unknown || t.bare || !r.sharesMeasure(t) {
				return misread(v.fact)
			}
		}
		if v.Has("loses") {
			// «Если больше 60, проигрывает» must speak of a game that is over.
			if closed = true; len(winIf) > 1 || i == 0 && !r.overshoots(v) && !v.Has("atEnd") {
				return misread(v.fact)
			}
			winIf[0] = contrary(winIf[0])
		}
		if i > 0 && !slices.Equal(winIf, r.WinIf) {
			return conflict(limited[0].fact, v.fact)
		}
		r.WinIf = winIf
	}
	if len(limited) > 0 && !closed {
		return misread(limited[0].fact)
	}
	return nil
}
