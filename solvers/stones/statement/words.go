package statement

import (
	"slices"
	"strings"

	"egebot/solvers/russian"
	"egebot/solvers/task"
)

func among(word, words string) bool { return russian.Among(word, words) }

func startsWithAny(word, prefixes string) bool { return russian.StartsWithAny(word, prefixes) }

func endsWithAny(word, endings string) bool {
	return slices.ContainsFunc(strings.Fields(endings), func(ending string) bool { return strings.HasSuffix(word, ending) })
}

// formOf is startsWithAny, but lets a very short stem take only an ending: «час» is not in «частное».
func formOf(word, stems string) bool {
	for stem := range strings.FieldsSeq(stems) {
		if ending, ok := strings.CutPrefix(word, stem); ok && (len(stem) > len("час") || len(ending) <= len("ами")) {
			return true
		}
	}
	return false
}

func holdsStem(tokens []russian.Token, stems string) bool {
	return slices.ContainsFunc(tokens, func(t russian.Token) bool { return startsWithAny(t.Text, stems) })
}

func isNumber(t russian.Token) bool { return t.Kind != russian.Word && t.Kind != russian.Sign }

func endsInQuestion(tokens []russian.Token) bool { return tokens[len(tokens)-1].Is("?") }

func every[T any](all []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(all, func(each T) bool { return !holds(each) })
}

func tokensIn(tokens []russian.Token, span task.Span) []russian.Token {
	return only(tokens, func(t russian.Token) bool { return span.Start <= t.Start && t.End <= span.End })
}

func overlaps(tokens []russian.Token, facts []fact) bool {
	span := spanOf(tokens)
	return slices.ContainsFunc(facts, func(f fact) bool { return f.span.Start < span.End && span.Start < f.span.End })
}

// pieces splits a text into lines, and those into sentences. The dots of a date split nothing.
func pieces(tokens []russian.Token) [][]russian.Token {
	var all [][]russian.Token
	from := 0
	for i, t := range tokens {
		if i > from && (t.Line || tokens[i-1].Stop() && !t.Stop() && (t.Spaced || t.Capital)) {
			all, from = append(all, tokens[from:i]), i
		}
	}
	if from < len(tokens) {
		all = append(all, tokens[from:])
	}
	return all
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
