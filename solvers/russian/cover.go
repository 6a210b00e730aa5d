package russian

import "slices"

// Cover accounts for the tokens with phrases that do not overlap, and returns
// them in order with the ranges that are left. It leaves as few words as it
// can; among such covers it takes the longest match first, and among matches
// of one length the phrase listed first. Punctuation is never left.
//
// A misspelt word that may be one of several is read as the one that fits its
// phrase, unless two fit in different ways. A text on which the patterns take unreasonable work is left whole.
func (g *Grammar[T]) Cover(tokens []Token) (matches []Match[T], unread []Range) {
	matches, unread = g.cover(tokens)
	tried := 0
	for i := 0; i < len(tokens) && len(unread) > 0 && tried < maxDoubtful; i++ {
		if !g.vocabulary.unknown(tokens[i]) {
			continue
		}
		meant := g.vocabulary.corrections(tokens[i].Text)
		if len(meant) == 0 || len(meant) > maxMeanings {
			continue
		}
		tried++
		var fits []reading[T]
		for _, word := range meant {
			r := reading[T]{tokens: slices.Clone(tokens)}
			r.tokens[i].Text = word
			r.matches, r.unread = g.cover(r.tokens)
			if !slices.ContainsFunc(r.unread, func(u Range) bool { return u.From <= i && i < u.To }) {
				fits = append(fits, r)
			}
		}
		if best, ok := agreed(fits); ok && Width(best.unread) < Width(unread) {
			tokens, matches, unread = best.tokens, best.matches, best.unread
		}
	}
	return matches, unread
}

// maxDoubtful bounds the misspelt words that Cover tries, and maxMeanings the words that each may be.
const maxDoubtful, maxMeanings = 4, 8

// reading is a cover of the tokens with one word corrected.
type reading[T any] struct {
	tokens  []Token
	matches []Match[T]
	unread  []Range
}

// agreed returns the reading that leaves the fewest words, if all such say the same.
func agreed[T any](all []reading[T]) (best reading[T], ok bool) {
	for i, r := range all {
		switch {
		case i == 0 || Width(r.unread) < Width(best.unread):
			best, ok = r, true
		case Width(r.unread) == Width(best.unread) && !slices.EqualFunc(r.matches, best.matches, Match[T].same):
			ok = false
		}
	}
	return best, ok
}

func (m Match[T]) same(other Match[T]) bool {
	return m.phrase == other.phrase && m.Range == other.Range && slices.Equal(m.Captures, other.Captures)
}

func (g *Grammar[T]) cover(tokens []Token) (matches []Match[T], unread []Range) {
	m := idleMatchers.Get().(*matcher)
	defer idleMatchers.Put(m)
	m.reset(&g.automaton, tokens)
	m.cover(0)
	if m.work < 0 {
		return nil, []Range{{0, len(tokens)}}
	}
	open := false
	for at := 0; at < len(tokens); at = m.steps[at].end {
		switch step := m.steps[at]; {
		case step.phrase >= 0:
			matches = append(matches, Match[T]{g.meanings[step.phrase], Range{at, step.end}, m.captures(step.marks), step.phrase})
			open = false
		case tokens[at].Punctuation():
			open = open && !tokens[at].Stop()
		case open:
			unread[len(unread)-1].To = at + 1
		default:
			unread, open = append(unread, Range{at, at + 1}), true
		}
	}
	return matches, unread
}
