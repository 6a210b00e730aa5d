package statement

import (
	"slices"

	"egebot/solvers/russian"
	"egebot/solvers/stones/game"
)

// checkExamples checks each example against the rules.
func checkExamples(facts []fact, r game.Rules) *fault {
	all := only(facts, func(f fact) bool { return f.is(example) })
	for len(all) > 0 {
		length := 1
		for length < len(all) && !all[length].Has("opens") {
			length++
		}
		if f := checkExample(all[:length], r); f != nil {
			return f
		}
		all = all[length:]
	}
	return nil
}

func checkExample(sentences []fact, r game.Rules) *fault {
	var tokens []russian.Token
	for _, f := range sentences {
		if statesRule(f, r) {
			return misread(f)
		}
		tokens = append(tokens, f.tokens...)
	}
	from, results, simple := parseExample(tokens, r.Piles)
	ends := holdsStem(tokens, "заканч законч заверш")
	if from == nil || r.Piles == 1 && len(results) == 0 && !ends {
		return misread(sentences...)
	}
	// Bare numbers after an end such as «оканчивается на 7» are piles that end the game.
	bare := every(tokens, func(t russian.Token) bool {
		return isNumber(t) || t.Punctuation() || among(t.Text, "например к примеру и или т д")
	})
	ends = ends || bare && len(r.End) == 1 && r.End[0].Is >= game.Multiple
	if ends && simple && r.Piles == 1 {
		return checkEndings(append(results, from), sentences, r)
	}
	var bounds []int64
	for _, t := range slices.Concat(r.End, r.WinIf) {
		bounds = append(bounds, t.N)
	}
	// An example may start where the game is over, so only its arithmetic counts.
	r.End, r.StuckLoses = nil, true
	if r.Validate() != nil {
		return nil // the rules are refused in any case
	}
	whole := sentences[0].Has("whole")
	if cases := splitCases(tokens, r.Piles); len(cases) > 1 && every(cases, func(c []russian.Token) bool {
		from, results, simple := parseExample(c, r.Piles)
		return simple && len(results) > 0 && leadsTo(r, from, results, whole)
	}) {
		return nil
	}
	if simple || whole {
		if !leadsTo(r, from, results, whole) {
			return blame("stones/reading.example", sentences...)
		}
		return nil
	}
	known := append(explained(r, game.At(from...)), bounds...)
	for _, f := range sentences {
		for i, t := range f.tokens {
			// «А если в куче 12 камней» starts afresh.
			if t.Kind == russian.Number && r.Piles == 1 && i > 1 && f.tokens[i-1].Is("куче") && slices.ContainsFunc(f.tokens[max(i-5, 0):i], func(u russian.Token) bool { return u.Is("если") }) {
				known = append(known, explained(r, game.At(min(t.Value, game.MaxNumber)))...)
			}
			// So does each of «при начальных позициях (6, 30) и (8, 25)».
			if tuple, length := tupleAt(f.tokens[i:], r.Piles); length > 0 && f.says("позициях") && f.says("стратеги") {
				known = append(known, tuple...)
			}
			if t.Kind == russian.Number && !countsOthers(f.tokens, i) && !slices.Contains(known, t.Value) {
				return blame("stones/reading.example", f)
			}
		}
	}
	return nil
}

// leadsTo reports that one move gives each of the results and, if the list is whole, no other.
func leadsTo(r game.Rules, from []int64, results [][]int64, whole bool) bool {
	steps := r.Steps(game.At(from...))
	gives := func(s game.Step, result []int64) bool { return s.To.Piles == game.At(result...).Piles }
	return every(results, func(result []int64) bool {
		return slices.ContainsFunc(steps, func(s game.Step) bool { return gives(s, result) })
	}) && (!whole || every(steps, func(s game.Step) bool {
		return slices.ContainsFunc(results, func(result []int64) bool { return gives(s, result) })
	}))
}

// splitCases parts «из 30 получится 27 или 15, а из 31 — 28» where a new start is named.
func splitCases(tokens []russian.Token, piles int) [][]russian.Token {
	var cases [][]russian.Token
	from := 0
	for i := 1; i+1 < len(tokens); i++ {
		at := i
		if among(tokens[i].Text, "а и") {
			at++
		}
		if !tokens[i-1].Punctuation() || !among(tokens[at].Text, "из если имея при для пусть") {
			continue
		}
		if _, results, _ := parseExample(tokens[from:i], piles); len(results) > 0 {
			cases, from = append(cases, tokens[from:i]), at
		}
	}
	return append(cases, tokens[from:])
}

// checkEndings checks an example that lists positions in which the game is over.
func checkEndings(positions [][]int64, sentences []fact, r game.Rules) *fault {
	for _, piles := range positions {
		if r.Validate() != nil {
			break
		}
		if _, over := r.Over(game.At(piles...)); !over {
			return blame("stones/reading.example", sentences...)
		}
	}
	return nil
}

// parseExample finds the position that an example starts from. If the example
// only lists where one move leads, it is simple and those are the results.
func parseExample(tokens []russian.Token, piles int) (from []int64, results [][]int64, simple bool) {
	var loose []int64
	var tuples [][]int64
	// worded is set if the start is given in words before any brackets.
	worded := false
	simple = true
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		if tuple, length := tupleAt(tokens[i:], piles); length > 0 {
			worded = worded || len(tuples) == 0 && len(loose) == piles
			tuples, i = append(tuples, tuple), i+length-1
			continue
		}
		switch {
		case isName(t), t.Is("не"), t.Is("а") && piles == 1, among(t.Text, "+ * /"), t.Is("=") && i > 0 && isNumber(tokens[i-1]),
			startsWithAny(t.Text, "стратеги делени закончить завершить нельзя добав убра увелич уменьш удво утро раздел умнож затем потом"):
			simple = false
		case t.Kind == russian.Number && t.Value <= game.MaxNumber && !countsOthers(tokens, i):
			loose = append(loose, t.Value)
		}
	}
	if piles == 1 && len(loose) > 0 {
		for _, n := range loose[1:] {
			if n != loose[0] {
				results = append(results, []int64{n})
			}
		}
		return loose[:1], results, simple
	}
	if len(tuples) == 0 {
		if len(loose) >= piles {
			return loose[:piles], nil, false
		}
		return nil, nil, false
	}
	from = tuples[0]
	if len(loose) >= piles && !slices.Equal(loose[:piles], from) && (simple || worded) {
		from = loose[:piles]
	}
	return from, slices.DeleteFunc(slices.Clone(tuples), func(t []int64) bool { return slices.Equal(t, from) }), simple
}

// countsOthers reports a number of moves, piles or positions, and not of stones.
func countsOthers(tokens []russian.Token, i int) bool {
	return among(tokens[i].Text, "одной одну") || i+1 < len(tokens) && (startsWithAny(tokens[i+1].Text, "ход позици вариант способ разн различн трет возможн следующ") || among(tokens[i+1].Text, "кучи кучах куч из"))
}

// tupleAt reads «(5, 9)», and returns its length in tokens.
func tupleAt(tokens []russian.Token, piles int) ([]int64, int) {
	length := 2*piles + 1
	if piles == 1 || len(tokens) < length || !tokens[0].Is("(") || !tokens[length-1].Is(")") {
		return nil, 0
	}
	tuple := make([]int64, piles)
	for i := range tuple {
		t := tokens[2*i+1]
		if tuple[i] = t.Value; t.Kind != russian.Number || t.Value > game.MaxNumber {
			return nil, 0
		}
	}
	return tuple, length
}

// explained lists the numbers that a story of a few moves may hold, forbidden moves included.
func explained(r game.Rules, from game.Position) []int64 {
	const depth, most = 3, 500
	known := []int64{1}
	r.Ban, r.Moves = game.NoBan, slices.Clone(r.Moves)
	for i := range r.Moves {
		m := &r.Moves[i]
		for _, t := range slices.Concat(m.If, m.Result) {
			known = append(known, t.N)
		}
		m.If, m.Result = nil, nil
		known = append(known, m.N, m.UpTo, m.Den)
	}
	level := []game.Position{from}
	for range depth + 1 {
		var next []game.Position
		for _, p := range level {
			known = append(append(known, p.Piles[:r.Piles]...), p.Total())
			if len(next) < most {
				for _, step := range r.Steps(p) {
					next = append(next, step.To)
					known = append(known, max(step.To.Total()-p.Total(), p.Total()-step.To.Total()))
				}
			}
		}
		level = next
	}
	return known
}
