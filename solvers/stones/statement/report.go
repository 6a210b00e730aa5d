package statement

import "egebot/solvers/stones/game"

// request is what a question asks to be written down.
type request struct {
	game.Report
	letter string
	// joint is set if it is about pairs of sizes, or about the total of the piles.
	joint bool
	// pile counts from 1 the pile whose size is asked for in words, if any is.
	pile int
}

// readRequest reads a question's ask, and the sentences on the answer's form.
func readRequest(facts []fact, piles int) (request, *fault) {
	var r request
	var first fact
	for i, f := range facts {
		switch {
		case !f.is(ask, format):
		case atAnotherTime(f, facts[i+1:]):
			return r, misread(f, facts[i+1])
		case f.Has("named"):
			least, _ := first.Get("least")
			greatest, _ := first.Get("greatest")
			if r.Descending = greatest.From < least.From; r.Pick != game.Extremes || !first.Has("greatest") {
				return r, misread(f)
			}
		case f.Has("ascending"), f.Has("descending"):
			r.Descending = f.Has("descending")
		case first.tokens == nil:
			next, ok := readAsk(f, piles)
			if !ok {
				return r, misread(f)
			}
			next.Descending = r.Descending
			r, first = next, f
		default:
			next, ok := readAsk(f, piles)
			if !ok || !r.refine(next, f, i > 1 && facts[i-1].is(and) && facts[i-2].span == first.span) {
				return r, conflict(first, f)
			}
		}
	}
	if first.tokens == nil {
		return r, lacking("stones/reading.no-ask", pickOffers()...)
	}
	if r.Fold != game.List && r.Wanted() == 1 {
		return r, misread(first)
	}
	if clause(facts).has("extremes") && r.Fold == game.List && r.N == 0 && r.Pick <= game.Sole {
		r.Pick = game.Extremes
	}
	if r.Wanted() == 1 || r.Fold != game.List {
		r.Descending = false
	}
	return r, nil
}

// atAnotherTime reports «сколько камней было в куче после хода Пети», which is not about the start.
func atAnotherTime(asked fact, rest []fact) bool {
	if len(rest) == 0 || rest[0].pause > lineBreak || holdsStem(asked.tokens[len(asked.tokens)-1:], "котор когда где если что") {
		return false
	}
	if !asked.Has("stones") {
		return rest[0].Has("vague") && !has(rest[1:], claim)
	}
	return among(rest[0].tokens[0].Text, "после перед к у") || rest[0].Has("depth") || rest[0].says("результате итоге")
}

func readAsk(f fact, piles int) (request, bool) {
	var r request
	if c, ok := f.Get("letter"); ok {
		r.letter = letterOf(c)
	}
	r.N = int(min(f.Value("n"), game.MaxListed+1))
	if f.Has("pair") {
		r.N = 2
	}
	switch {
	case f.Has("count"):
		r.Fold = game.Count
	case f.Has("sum"):
		r.Fold = game.Sum
	case f.Has("multiply"):
		r.Fold = game.Multiply
	}
	switch {
	case f.Has("least") && f.Has("greatest"):
		if r.Pick = game.Extremes; r.N != 0 && r.N != 2 || f.says("наименьших наибольших минимальных максимальных") {
			return r, false
		}
		r.N = 0
	case f.Has("least"):
		r.Pick = game.Least
	case f.Has("greatest"):
		r.Pick = game.Greatest
	case f.Has("some"):
		r.Pick = game.Some
	case r.N > 0 || r.Fold == game.List && !f.Has("all") && !f.Has("plural"):
		r.Pick = game.Sole
	}
	if r.N == 1 {
		r.N = 0
	}
	// With several piles, «число камней» is their total unless a pile or a letter is named.
	total := f.Has("stones") && r.letter == "" && !f.Has("pile") && piles > 1
	r.joint = total || f.Has("pairs") && piles > 1
	if f.Has("stones") && r.letter == "" && !total {
		r.pile = max(int(f.Value("pile")), 1)
	}
	switch {
	case r.Wanted() == 1 && several(f):
		return r, false // how many of them is lost
	case f.Has("n") && f.Value("n") == 0, f.Has("product"), f.Has("difference"):
		return r, false
	case r.Fold == game.Count:
		return r, r.Pick == game.All && !total
	}
	return r, !f.Has("pairs") && (!f.Has("total") || total || piles == 1)
}

// several reports «наименьших» or «наибольшие значения», which are not one value.
func several(f fact) bool {
	return f.says("наименьших наибольших минимальных максимальных самых") || f.Has("plural") && f.says("наименьшие наибольшие минимальные максимальные")
}

// refine applies «в ответе запишите наименьшее из них», and reports false if it contradicts the ask.
func (r *request) refine(next request, f fact, joined bool) bool {
	switch {
	case next.letter != "" && r.letter != "" && next.letter != r.letter:
		return false
	case next.Pick == game.All && next.Fold == game.List, next.Pick == game.Sole && next.Fold == game.List && next.N == 0:
		return true // «запишите найденные значения»
	case next.Pick == game.All || next.Pick == game.Sole && next.N == r.Wanted():
		if next.Fold == game.List || r.Fold == next.Fold {
			return true
		}
		if r.Pick == game.Sole && r.N == 0 {
			r.Pick = game.All // «если их несколько, запишите сумму»
		}
		ok := r.Fold == game.List && (next.Fold != game.Count || r.Pick == game.All)
		r.Fold = next.Fold
		return ok
	case r.Pick == game.Least && next.Pick == game.Greatest && r.N+next.N == 0 && r.Fold == game.List && next.Fold == game.List && joined:
		r.Pick = game.Extremes // «S мин и S макс»
		return true
	case r.Fold == game.List && (r.Pick == game.All || r.Pick == game.Sole && (r.N == 0 || r.N == next.Wanted() || r.N > next.Wanted() && f.says("них"))):
		r.Pick, r.N, r.Fold = next.Pick, next.N, next.Fold
		return true
	}
	return r.Pick == next.Pick && (r.N == next.N || f.Has("answer") && next.N == 0 && f.Has("plural")) && r.Fold == next.Fold
}
