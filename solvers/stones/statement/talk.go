package statement

import (
	"slices"
	"strings"

	"egebot/solvers/russian"
)

// A student who talks about a task uses some of its words. One of these says
// nothing of the rules by itself, but two may: «Ваня первый», «другое число».
const (
	talkStems = `ход игр числ значени друг сразу последн счита стратеги`
	talkWords = `можно может раз раза если до все`
	// resultStems show that a number is an answer or a time, and not a correction of the rules.
	resultStems = `ответ получ выш выход выда вариант минут час класс ключ говор думаю правильн верн`
)

// speaks reports a personal word, or a verb such as «решаю» or «готовлюсь».
func speaks(t russian.Token) bool {
	return personal(t) || slices.ContainsFunc([]string{"аю", "яю", "юсь", "усь"}, func(ending string) bool { return strings.HasSuffix(t.Text, ending) })
}

func holdsStem(tokens []russian.Token, stems string) bool {
	return slices.ContainsFunc(tokens, func(t russian.Token) bool { return startsWithAny(t.Text, stems) })
}

// mayBeTalk reports a clause of the sentence that cannot be stating a rule or a question.
func mayBeTalk(clause, sentence []russian.Token) bool {
	if holdsStem(clause, moodStems) && isAside(clause, nil) {
		return true
	}
	weight := 0
	for i, t := range clause {
		about := slices.ContainsFunc(clause[:i], func(u russian.Token) bool { return u.Is("про") })
		ends := i+1 == len(clause) || clause[i+1].Punctuation()
		switch {
		case isNumber(t) && t.Kind != russian.Ordinal:
			if !examNumber(t.Value) && !holdsStem(sentence, resultStems) || i > 0 && among(clause[i-1].Text, "до от") || holdsStem(clause, "камн куч ход") && !examNumber(t.Value) {
				return false
			}
		case !ofTask(clause, i), about && isName(t), startsWithAny(t.Text, "камн куч") && i > 0 && (about || startsWithAny(clause[i-1].Text, "с на куч")):
		case isName(t), t.Kind == russian.Ordinal, startsWithAny(t.Text, talkStems), among(t.Text, talkWords) && (!t.Is("все") || !ends):
			weight++
		default:
			return false
		}
	}
	return weight <= 1 || weight == 2 && holdsStem(clause, "ответ ключ") && !holdsStem(clause, "запиш укаж нуж надо")
}

// dropTalk removes the clauses with which a student opens or closes a sentence.
// Only sentences that hold some of the unknown facts are looked at.
func dropTalk(tokens []russian.Token, unknown []fact) []russian.Token {
	var kept []russian.Token
	for _, sentence := range pieces(tokens) {
		if !overlaps(sentence, unknown) {
			kept = append(kept, sentence...)
			continue
		}
		parts := splitAfter(sentence, func(t russian.Token) bool { return among(t.Text, ", ; : ( )") })
		from, to := 0, len(parts)
		for from < to && mayBeTalk(parts[from], sentence) {
			from++
		}
		for to > from && mayBeTalk(parts[to-1], sentence) {
			to--
		}
		talks := func(part []russian.Token) bool { return slices.ContainsFunc(part, speaks) }
		if from == len(parts) && (talks(sentence) || sentence[len(sentence)-1].Is("?") && holdsStem(sentence, resultStems)) {
			continue
		}
		// Talk reaches only as far towards the task as its last personal word.
		for from > 0 && !talks(parts[from-1]) {
			from--
		}
		for to < len(parts) && !talks(parts[to]) {
			to++
		}
		kept = append(kept, slices.Concat(parts[from:to]...)...)
		if to < len(parts) {
			if from < to && kept[len(kept)-1].Is(",") {
				kept = kept[:len(kept)-1] // or the task would seem cut short
			}
			kept = append(kept, only(parts[len(parts)-1], russian.Token.Stop)...)
		}
	}
	return kept
}

func splitAfter(tokens []russian.Token, ends func(russian.Token) bool) [][]russian.Token {
	var parts [][]russian.Token
	from := 0
	for i, t := range tokens {
		if ends(t) || i+1 == len(tokens) {
			parts, from = append(parts, tokens[from:i+1]), i+1
		}
	}
	return parts
}

func overlaps(tokens []russian.Token, facts []fact) bool {
	span := spanOf(tokens)
	return slices.ContainsFunc(facts, func(f fact) bool { return f.span.Start < span.End && span.Start < f.span.End })
}
