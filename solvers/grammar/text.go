package grammar

import (
	"slices"
	"sort"

	"egebot/solvers/russian"
	"egebot/solvers/task"
)

// Text is a source that has been scanned for one grammar.
type Text struct {
	Source string
	Tokens []russian.Token
	// skippable marks the punctuation that a pattern steps over.
	skippable []bool
	// terms lists what each token is a form of. Ahead adds, for a skippable
	// token, the terms of those that a pattern may step to.
	terms, ahead [][]term
}

func scan(source string, words russian.Vocabulary) []russian.Token {
	return russian.Repair(source, russian.Scan(source), words)
}

func newText(words *vocabulary, source string, tokens []russian.Token) *Text {
	text := &Text{
		Source:    source,
		Tokens:    tokens,
		skippable: make([]bool, len(tokens)),
		terms:     make([][]term, len(tokens)),
		ahead:     make([][]term, len(tokens)+1),
	}
	all := make([]term, 0, 4*len(tokens))
	for i, token := range slices.Backward(tokens) {
		from := len(all)
		all = words.appendTerms(all, token)
		text.terms[i] = slices.Clip(all[from:])
		text.ahead[i] = text.terms[i]
		if text.skippable[i] = token.Soft() && !text.mayBeMinus(i); text.skippable[i] {
			ahead := slices.Concat(text.terms[i], text.ahead[i+1])
			slices.Sort(ahead)
			text.ahead[i] = slices.Compact(ahead)
		}
	}
	return text
}

func (t *Text) mayBeMinus(at int) bool {
	if !t.Tokens[at].Is("-") || at+1 == len(t.Tokens) {
		return false
	}
	dash, next := t.Tokens[at], t.Tokens[at+1]
	if isLetter(next) {
		return dash.Spaced && !next.Spaced && !dash.Line
	}
	opensItem := dash.Line && (at == 0 || slices.Contains([]string{":", ";", "."}, t.Tokens[at-1].Text))
	return !opensItem && (inDigits(next) || next.Kind == russian.Fraction)
}

// isPunctuation reports a token that no phrase need cover.
func (t *Text) isPunctuation(at int) bool { return t.skippable[at] || t.Tokens[at].Stop() }

func (t *Text) startsLine(at int) bool {
	for ; at < len(t.Tokens); at++ {
		if t.Tokens[at].Line || !t.skippable[at] {
			return t.Tokens[at].Line
		}
	}
	return false
}

func (t *Text) startsSentence(at int) bool {
	for at > 0 && t.skippable[at-1] {
		at--
	}
	return at == 0 || t.Tokens[at-1].Stop() || t.startsLine(at)
}

func (t *Text) endsSentence(at int) bool {
	if t.startsLine(at) {
		return true
	}
	for at < len(t.Tokens) && t.skippable[at] {
		at++
	}
	return at == len(t.Tokens) || t.Tokens[at].Stop()
}

// tokenAfter finds the first token at or after a byte offset. It fails if the
// offset is inside a token.
func (t *Text) tokenAfter(offset int) (int, bool) {
	at := sort.Search(len(t.Tokens), func(i int) bool { return t.Tokens[i].Start >= offset })
	return at, at == 0 || t.Tokens[at-1].End <= offset
}

// span gives the bytes of the tokens from one index up to another.
func (t *Text) span(from, to int) task.Span {
	if to <= from {
		return task.Span{}
	}
	return task.Span{Start: t.Tokens[from].Start, End: t.Tokens[to-1].End}
}
