package statement

import (
	"slices"
	"sync"

	"egebot/solvers/russian"
)

// askingGrammar has no phrases of the rules, and so can afford small words that
// mean something else there: a bare «может», «за ход» or «на 2». Few statements
// need it, so it has no image.
var askingGrammar = sync.OnceValues(func() (*russian.Grammar[meaning], error) {
	classes, phrases := tables()
	phrases = only(phrases, func(p russian.Phrase[meaning]) bool { return !p.Meaning.ofRules() })
	for _, p := range loosePhrases {
		phrases = append(phrases, russian.Phrase[meaning](p))
	}
	return russian.NewGrammar(classes, phrases)
})

// straddles reports a phrase of the rules that a question's words make by chance,
// as in «а Ваня может» and «если K = 7».
func straddles(f fact) bool {
	fixes := f.is(guard) && len(f.tokens) == 4 && f.tokens[1].Latin && f.tokens[2].Is("=")
	return fixes || f.is(movesFollow)
}

// reread covers anew each stretch of a sentence that is about a question and was
// not wholly understood. The new cover is taken only if it leaves no word.
func reread(tokens []russian.Token, facts []fact) []fact {
	for i, f := range facts {
		// The «на 1» of «но не на 1» is not a move.
		if i > 0 && f.is(move) && len(f.tokens) == 2 && f.tokens[0].Is("на") && facts[i-1].is(claim) && facts[i-1].Has("not") {
			facts[i].Meaning = unread
		}
	}
	doubtful := func(f fact) bool { return f.is(unread) || straddles(f) }
	if !slices.ContainsFunc(facts, doubtful) {
		return facts
	}
	var all []fact
	for len(facts) > 0 {
		end := slices.IndexFunc(facts, func(f fact) bool {
			return f.Meaning.ofRules() && !straddles(f) || f.is(unread) && slices.ContainsFunc(f.tokens, personal)
		})
		if end < 0 {
			end = len(facts)
		}
		// Words next to a rule stay with it.
		from, to := 0, end
		for from < to && hasRules(all) && !facts[from].Meaning.ofQuestion() {
			from++
		}
		for to > from && hasRules(facts[end:]) && !facts[to-1].Meaning.ofQuestion() {
			to--
		}
		stretch := facts[from:to]
		if slices.ContainsFunc(stretch, doubtful) && (has(stretch, ask) || clause(stretch).has("win", "strategy", "depth", "poor", "some")) {
			stretch = coverAsQuestion(tokens, stretch)
		}
		end = min(end+1, len(facts))
		all, facts = slices.Concat(all, facts[:from], stretch, facts[to:end]), facts[end:]
	}
	return all
}

func coverAsQuestion(sentence []russian.Token, facts []fact) []fact {
	g, err := askingGrammar()
	if err != nil {
		return facts
	}
	from, to := facts[0].span.Start, facts[len(facts)-1].span.End
	again := factsOf(g, only(sentence, func(t russian.Token) bool { return from <= t.Start && (t.End <= to || t.Start == to && t.Stop()) }), facts[0].sentence)
	if len(again) == 0 || has(again, unread) {
		return facts
	}
	again[0].pause = facts[0].pause
	return again
}
