package statement

import (
	"slices"

	"egebot/solvers/russian"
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
	opens := is(0, "напр пример скажем") || is(1, "например пример") && is(0, "так пусть к если вот привед рассмотр разбер") || is(0, "поясн покаж") && is(2, "пример") ||
		is(0, "пусть так допустим предположим имея") && (holds("получить") || holds("получится")) && !slices.ContainsFunc(tokens, speaksOfWinning)
	return opens && (!holds("s") || listsResults(tokens)) && !slices.ContainsFunc(tokens, opensQuestion)
}

// An example that does not call itself one may hold only these words. None of them
// forbids, compares or names a player, so it can say only where a move leads.
const (
	resultWords = `так то есть т е например к примеру в во частности таким образом иными другими словами скажем пусть если имея при тогда а и или либо
		из нее ней с за после одного можно может игрок будет станет останется окажется было была лежит любую одну следующих s =`
	resultingStems = `получ куч камн камен позици ход перейти попасть`
)

// listsResults reports a sentence such as «из кучи в 25 камней получится 23 или 12».
func listsResults(tokens []russian.Token) bool {
	numbers := only(tokens, func(t russian.Token) bool { return t.Kind == russian.Number })
	return len(numbers) > 1 && holdsStem(tokens, "получ перейти попасть станет останется окажется") && every(tokens, func(t russian.Token) bool {
		return t.Kind == russian.Number || t.Punctuation() || among(t.Text, resultWords) || startsWithAny(t.Text, resultingStems)
	})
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
			hinted := among(tokens[i].Text, "так скажем") || tokens[i].Is("то") && i+1 < len(tokens) && tokens[i+1].Is("есть") || tokens[i-1].Is("(") && among(tokens[i].Text, "из если")
			named := tokens[i].Is("например") || tokens[i].Is("к") && i+1 < len(tokens) && tokens[i+1].Is("примеру")
			if !named && !hinted || !tokens[i-1].Soft() || opensExample(tokens) || listsResults(tokens) {
				continue
			}
			end := len(tokens)
			if tokens[i-1].Is("(") {
				end = closing(tokens, i)
			} else if slices.ContainsFunc(tokens[i:], func(t russian.Token) bool { return t.Is(";") || speaksOfWinning(t) }) {
				continue // the rules may go on after it
			}
			if part := tokens[i:end]; !hinted && opensExample(part) || listsResults(part) && holdsStem(part, "из если") {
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
	// «А если в куче 12 камней, можно убрать половину» reads as a rule, and is none.
	instance := slices.ContainsFunc(facts, func(f fact) bool {
		tests, ok := readTests(f.Captures)
		return f.is(guard) && ok && len(tests) == 1 && tests[0].bare
	})
	if tokens[0].Is("чтобы") && holdsStem(tokens, "ему ей") && holdsStem(tokens, "достаточно") && !has(facts, ask, ending, outcome) {
		return true // «Чтобы выиграть, ему достаточно удвоить кучу»
	}
	if !numbers || has(facts, ask, given) || has(facts[:min(1, len(facts))], label) || !has(facts, unread) && !opening && !position && !instance {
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
		continues := inside && !opens && continuesExample(tokens, facts[i], opening)
		unmarked := !opens && !continues && has(facts[i], unread) && listsResults(tokens)
		if inside = (opens || continues || unmarked) && !illustratesBan(facts[i]); !inside {
			continue
		}
		opening = opens && len(tokens) <= 4 && !slices.ContainsFunc(tokens, isNumber) // a heading: «Пример.»
		span := spanOf(tokens)
		f := fact{tokens: tokens, span: span, clause: span, sentence: i, pause: fullStop}
		f.Meaning = example
		if opens || unmarked {
			f.Captures = []capture{{Name: "opens"}}
		}
		// With no word to call it an example, a list of only some results might be a rule.
		if unmarked && !among(tokens[0].Text, "так то т скажем") && !holdsStem(tokens, "например примеру частности") {
			f.Captures = append(f.Captures, capture{Name: "whole"})
		}
		facts[i] = []fact{f}
	}
}

// illustratesBan reports a sentence that the phrases read whole, as an example of a ban.
func illustratesBan(facts []fact) bool { return len(facts) == 1 && facts[0].Has("shows") }
