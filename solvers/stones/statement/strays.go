package statement

import (
	"slices"

	"egebot/solvers/russian"
)

// bySentence splits facts into runs of one sentence.
func bySentence(facts []fact) [][]fact {
	var all [][]fact
	for from := 0; from < len(facts); {
		to := from + 1
		for to < len(facts) && facts[to].sentence == facts[from].sentence {
			to++
		}
		all, from = append(all, facts[from:to]), to
	}
	return all
}

func isUnread(f fact) bool { return f.is(unread) }

func hasRules(facts []fact) bool {
	return slices.ContainsFunc(facts, func(f fact) bool { return f.Meaning.ofRules() })
}

// strays refuses the whole statement for words that could change the rules:
// all unread ones but those that are plainly part of one question, and claims
// that stand among the rules, such as «Петя первым ходом может добавить 5».
func strays(facts, head []fact, questions []section) *fault {
	left := only(head, isUnread)
	whole := map[int][]fact{}
	for _, sentence := range bySentence(facts) {
		whole[sentence[0].sentence] = sentence
	}
	for i, q := range questions {
		unlabelled, complete, asked := q.label == "", q.complete(), has(q.facts, ask)
		if unlabelled && !asked && i+1 < len(questions) {
			left = append(left, only(q.facts, func(f fact) bool { return f.is(claim, format) })...)
		}
		for _, part := range bySentence(q.facts) {
			sentence := whole[part[0].sentence]
			asks := has(sentence, ask) || opensQuestion(sentence[0].tokens[0])
			winner := saysWinner(sentence)
			doubtful := hasRules(sentence) || !asks && !winner && !has(sentence, format) || unlabelled && !complete
			left = append(left, only(part, func(f fact) bool {
				return f.is(unread) && (doubtful || slices.ContainsFunc(f.tokens, touchesRules) && (!asks || i == 0))
			})...)
			said := only(part, func(f fact) bool { return f.is(claim, format) })
			if asks || len(said) == 0 {
				continue
			}
			if has(said, claim) && !winner || unlabelled && amongRules(said[0], sentence, facts) {
				left = append(left, said...)
			}
		}
	}
	if len(left) == 0 {
		return nil
	}
	return misread(append(left, only(facts, isUnread)...)...)
}

// ownPile refuses «добавить себе камень» where there are piles for each player to have one.
func ownPile(facts []fact, piles int) *fault {
	if own := only(facts, func(f fact) bool { return f.is(move) && f.says("себе") }); piles > 1 && len(own) > 0 {
		return misread(own...)
	}
	return nil
}

// saysWinner reports a sentence that says who wins, in full or in shorthand.
func saysWinner(sentence []fact) bool {
	c := clause(only(sentence, func(f fact) bool { return f.is(claim) }))
	if has(sentence, unread) {
		return c.has("subject") && c.has("win", "strategy")
	}
	return c.has("subject", "pronoun") && c.has("win", "strategy") && (!c.has("loses") || c.has("depth", "anyPlay")) || c.has("depth") && !c.has("can") || c.has("depth") && c.has("not", "win") ||
		c.has("short", "choice") || c.has("poor") && sentence[0].is(but, given)
}

// amongRules reports a claim with rules in its sentence, or between it and the next ask.
func amongRules(claim fact, sentence clause, facts []fact) bool {
	from := sentence[0].span.Start
	if sentence.has("win") && sentence.has("depth") {
		from = claim.span.Start // shorthand runs on from the rules to a whole claim
	}
	for i, f := range facts {
		switch {
		case f.span.Start < from:
		case f.is(ask, label):
			return false
		case f.Meaning.ofRules():
			return f.sentence == claim.sentence || has(facts[i:], ask)
		}
	}
	return false
}

func opensQuestion(t russian.Token) bool {
	return startsWithAny(t.Text, "найд укаж определ назов сколько каков какое каких")
}

// touchesRules reports a word that a change of the rules would be likely to hold.
func touchesRules(t russian.Token) bool {
	return startsWithAny(t.Text, "камн камен куч добав прибав убра убир увелич уменьш умнож делит делен раздел удво удва утро утра повтор нельзя "+
		"запрещ разреш проигр пропус правил заверш заканч начина теперь если четн нечетн ничь подряд")
}
