package recognise

import (
	"slices"
	"strings"
)

// maxGap is the most words that "…" skips.
const maxGap = 4

// phrase is a clue's words, each a choice of spellings.
type phrase []choice

type choice struct {
	spellings []string
	// gap is how many other words may stand before this one.
	gap int
}

func parsePhrase(source string) phrase {
	var parsed phrase
	gap := 0
	for field := range strings.FieldsSeq(source) {
		if field == "…" {
			gap += maxGap
			continue
		}
		parsed = append(parsed, choice{spellings: strings.Split(field, "|"), gap: gap})
		gap = 0
	}
	return parsed
}

func (p phrase) occursIn(text []string) bool { return p.startsWithin(text, len(text)) }

// startsWithin reports whether the phrase follows at most gap words of the text.
func (p phrase) startsWithin(text []string, gap int) bool {
	for i, word := range text[:min(gap+1, len(text))] {
		if p[0].admits(word) && (len(p) == 1 || p[1:].startsWithin(text[i+1:], p[1].gap)) {
			return true
		}
	}
	return false
}

func (c choice) admits(word string) bool {
	return slices.ContainsFunc(c.spellings, func(spelling string) bool {
		if stem, open := strings.CutSuffix(spelling, "*"); open {
			return strings.HasPrefix(word, stem)
		}
		return word == spelling
	})
}
