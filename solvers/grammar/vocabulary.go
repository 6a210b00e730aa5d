package grammar

import (
	"slices"
	"unicode/utf8"

	"egebot/solvers/russian"
)

// term numbers something that one token can match: a word, a stem with its
// endings, a number, or a built-in class. The classes come first, in their order.
type term int32

// anyToken is a term of every token.
var anyToken = term(len(tokenClasses))

type stemTerm struct {
	endings russian.Endings
	term    term
}

type numeral struct {
	kind  russian.Kind
	value int64
}

// vocabulary holds the terms of a grammar.
type vocabulary struct {
	stems    map[string][]stemTerm
	numerals map[numeral]term
	last     term
}

func newVocabulary() *vocabulary {
	return &vocabulary{stems: map[string][]stemTerm{}, numerals: map[numeral]term{}, last: anyToken}
}

func (v *vocabulary) addStem(stem string, endings russian.Endings) term {
	for _, known := range v.stems[stem] {
		if known.endings == endings {
			return known.term
		}
	}
	v.last++
	v.stems[stem] = append(v.stems[stem], stemTerm{endings, v.last})
	return v.last
}

func (v *vocabulary) addNumeral(n numeral) term {
	if _, known := v.numerals[n]; !known {
		v.last++
		v.numerals[n] = v.last
	}
	return v.numerals[n]
}

func (v *vocabulary) appendTerms(terms []term, token russian.Token) []term {
	terms = append(terms, anyToken)
	for i, class := range tokenClasses {
		if class.fits(token) {
			terms = append(terms, term(i))
		}
	}
	if known, ok := v.numerals[numeral{token.Kind, token.Value}]; ok {
		terms = append(terms, known)
	}
	if token.Kind == russian.Super || token.Kind == russian.Sub {
		return terms
	}
	return v.appendStems(terms, token.Text)
}

func (v *vocabulary) appendStems(terms []term, word string) []term {
	for cut := len(word); cut > 0 && len(word)-cut <= russian.LongestEnding; {
		for _, known := range v.stems[word[:cut]] {
			if known.endings.Allow(word[:cut], word[cut:]) {
				terms = append(terms, known.term)
			}
		}
		_, size := utf8.DecodeLastRuneInString(word[:cut])
		cut -= size
	}
	return terms
}

// Knows reports whether some pattern has a word.
func (v *vocabulary) Knows(word string) bool {
	var room [8]term
	return len(v.appendStems(room[:0], word)) > 0
}

// Alike reports whether two words are forms of one stem.
func (v *vocabulary) Alike(a, b string) bool {
	terms := v.appendStems(nil, a)
	return slices.ContainsFunc(v.appendStems(nil, b), func(t term) bool { return slices.Contains(terms, t) })
}

type termSet = bitSet[term]

func (v *vocabulary) newSet() termSet { return newBitSet[term](int(v.last) + 1) }
