package statement

import (
	"slices"

	"egebot/solvers/russian"
	"egebot/solvers/stones/game"
)

// A worked example is free prose, so it is not covered by phrases. It is
// accounted for by its numbers instead: each must follow from the rules.

// opensExample reports a sentence that begins «Например» or the like.
func opensExample(tokens []russian.Token) bool {
	words := only(tokens[:min(4, len(tokens))], func(t russian.Token) bool { return !t.Punctuation() })
	is := func(i int, prefixes string) bool { return i < len(words) && startsWithAny(words[i].Text, prefixes) }
	holds := func(word string) bool {
		return slices.ContainsFunc(tokens, func(t russian.Token) bool { return t.Is(word) })
	}
	opens := is(0, "напр пример скажем") || is(1, "например пример") && is(0, "так пусть к если вот") ||
		is(0, "пусть так допустим предположим имея") && (holds("получить") || holds("получится")) && !slices.ContainsFunc(tokens, speaksOfWinning)
	return opens && !holds("s") && !slices.ContainsFunc(tokens, opensQuestion)
}

func speaksOfWinning(t russian.Token) bool {
	return startsWithAny(t.Text, "выигр побед побежд")
}

// liftExamples makes a sentence of each example that stands in brackets or ends a sentence.
func liftExamples(sentences [][]russian.Token) [][]russian.Token {
	var all [][]russian.Token
	for _, tokens := range sentences {
		var lifted [][]russian.Token
		for i := 2; i < len(tokens); i++ {
			if !tokens[i].Is("например") || !tokens[i-1].Soft() || opensExample(tokens) {
				continue
			}
			end := len(tokens)
			if tokens[i-1].Is("(") {
				end = closing(tokens, i)
			} else if slices.ContainsFunc(tokens[i:], func(t russian.Token) bool { return t.Is(";") || speaksOfWinning(t) }) {
				continue // the rules may go on after it
			}
			if part := tokens[i:end]; opensExample(part) {
				lifted, tokens = append(lifted, part), slices.Concat(tokens[:i-1], tokens[end:])
			}
		}
		all = append(append(all, tokens), lifted...)
	}
	return all
}

// closing finds the place after the bracket that closes the one before from.
func closing(tokens []russian.Token, from int) int {
	depth := 1
	for i := from; i < len(tokens); i++ {
		if tokens[i].Is("(") {
			depth++
		} else if tokens[i].Is(")") {
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return len(tokens)
}

// continuesExample reports a sentence on positions and what becomes of them.
func continuesExample(tokens []russian.Token, facts []fact, opening bool) bool {
	numbers := slices.ContainsFunc(tokens, func(t russian.Token) bool { return t.Kind == russian.Number })
	position := slices.ContainsFunc(facts, func(f fact) bool { return f.is(start) && !f.Has("letter") }) && has(facts, claim)
	if !numbers || has(facts, ask, label, given) || !has(facts, unread) && !opening && !position {
		return false
	}
	return opening || slices.ContainsFunc(tokens, func(t russian.Token) bool {
		return startsWithAny(t.Text, "получ позици обознач станет останется") || t.Is("тогда")
	}) || tokens[0].Is("а") || tokens[0].Is("если") && slices.ContainsFunc(tokens, isName)
}

// markExamples replaces the facts of each sentence of an example by one fact.
func markExamples(sentences [][]russian.Token, facts [][]fact) {
	inside, opening := false, false
	for i, tokens := range sentences {
		opens := opensExample(tokens)
		if opens && i == 0 && len(tokens) == 3 && tokens[1].Kind == russian.Number {
			continue // «Пример 4.» heads the task
		}
		if inside = opens || inside && continuesExample(tokens, facts[i], opening); !inside {
			continue
		}
		opening = opens && len(tokens) <= 2 // a heading: «Пример.»
		span := spanOf(tokens)
		f := fact{tokens: tokens, span: span, clause: span, sentence: i, pause: fullStop}
		f.Meaning = example
		if opens {
			f.Captures = []capture{{Name: "opens"}}
		}
		facts[i] = []fact{f}
	}
}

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
		if slices.ContainsFunc(f.tokens, func(t russian.Token) bool { return exceedsRules(t, r) }) {
			return misread(f)
		}
		tokens = append(tokens, f.tokens...)
	}
	from, results, simple := parseExample(tokens, r.Piles)
	ends := slices.ContainsFunc(tokens, func(t russian.Token) bool { return startsWithAny(t.Text, "заканч законч заверш") })
	if from == nil || r.Piles == 1 && len(results) == 0 && !ends {
		return misread(sentences...)
	}
	if ends && simple && r.Piles == 1 {
		return checkEndings(append(results, from), sentences, r)
	}
	// An example may start where the game is over, so only its arithmetic counts.
	r.End, r.StuckLoses = nil, true
	if r.Validate() != nil {
		return nil // the rules are refused in any case
	}
	if simple {
		steps := r.Steps(game.At(from...))
		for _, result := range results {
			if !slices.ContainsFunc(steps, func(s game.Step) bool { return s.To.Piles == game.At(result...).Piles }) {
				return blame("stones/reading.example", sentences...)
			}
		}
		return nil
	}
	known := explained(r, game.At(from...))
	for _, f := range sentences {
		for i, t := range f.tokens {
			// «А если в куче 12 камней» starts afresh.
			if t.Kind == russian.Number && r.Piles == 1 && i > 1 && f.tokens[i-1].Is("куче") && slices.ContainsFunc(f.tokens[max(i-5, 0):i], func(u russian.Token) bool { return u.Is("если") }) {
				known = append(known, explained(r, game.At(min(t.Value, game.MaxNumber)))...)
			}
			if t.Kind == russian.Number && !countsOthers(f.tokens, i) && !slices.Contains(known, t.Value) {
				return blame("stones/reading.example", f)
			}
		}
	}
	return nil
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

// exceedsRules reports a word of an example that speaks of a rule which the game does not have.
func exceedsRules(t russian.Token, r game.Rules) bool {
	restricted := r.Ban != game.NoBan || slices.ContainsFunc(r.Moves, func(m game.Move) bool {
		return len(m.If)+len(m.Result) > 0 || m.On != game.OnAny || m.Op == game.Subtract || m.Den > 1
	})
	switch {
	case startsWithAny(t.Text, "повтор подряд"):
		return r.Ban == game.NoBan
	case startsWithAny(t.Text, "пропус"):
		return !slices.ContainsFunc(r.Moves, func(m game.Move) bool { return m.Op == game.Pass })
	case startsWithAny(t.Text, "проигр"):
		return r.LastAlwaysWins()
	case t.Is("не"), startsWithAny(t.Text, "нельзя запрещ невозмож только обязан"):
		return !restricted
	}
	return startsWithAny(t.Text, "ничь всегда никогда дополнительн исключ кроме")
}

// parseExample finds the position that an example starts from. If the example
// only lists where one move leads, it is simple and those are the results.
func parseExample(tokens []russian.Token, piles int) (from []int64, results [][]int64, simple bool) {
	var loose []int64
	var tuples [][]int64
	simple = true
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		if tuple, length := tupleAt(tokens[i:], piles); length > 0 {
			tuples, i = append(tuples, tuple), i+length-1
			continue
		}
		switch {
		case isName(t), t.Is("не"), t.Is("а") && piles == 1, startsWithAny(t.Text, "нельзя добав убра увелич уменьш удво утро раздел умнож затем потом"):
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
	if len(loose) >= piles && !slices.Equal(loose[:piles], from) && simple {
		from = loose[:piles]
	}
	return from, slices.DeleteFunc(slices.Clone(tuples), func(t []int64) bool { return slices.Equal(t, from) }), simple
}

// countsOthers reports a number of moves, piles or positions, and not of stones.
func countsOthers(tokens []russian.Token, i int) bool {
	return among(tokens[i].Text, "одной одну") || i+1 < len(tokens) && (startsWithAny(tokens[i+1].Text, "ход позици вариант трет возможн следующ") || among(tokens[i+1].Text, "кучи кучах куч из"))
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
