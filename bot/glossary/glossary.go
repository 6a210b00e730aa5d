// Package glossary finds terms in the "glossary" lesson file, in any
// grammatical case. A section's first line lists a term's names.
package glossary

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/hbollon/go-edlib"

	"egebot/lessons"
	"egebot/solvers/russian"
	"egebot/solvers/task"
)

const keyPrefix = "glossary."

// Term is an entry of the glossary.
type Term struct {
	// ID is the section's name, and Name the first of the term's.
	ID, Name string
	Text     task.Note
	names    [][]word
}

// word is a word as typed, and each stem that it may be a form of.
type word struct {
	text  string
	stems []string
}

// loaded has the terms of each store, whose texts never change.
var loaded sync.Map

func termsOf(texts *lessons.Store) []Term {
	if terms, known := loaded.Load(texts); known {
		return terms.([]Term) //nolint:errcheck // nothing else is stored
	}
	var terms []Term
	for _, key := range texts.Keys(strings.TrimSuffix(keyPrefix, "."), "") {
		term := Term{ID: strings.TrimPrefix(key, keyPrefix), Text: task.Say(key, nil)}
		text, _ := texts.Plain(term.Text) // the texts were checked at start-up
		heading, _, _ := strings.Cut(text, "\n")
		for name := range strings.FieldsFuncSeq(heading, func(r rune) bool { return strings.ContainsRune(",()", r) }) {
			if words := split(name); len(words) > 0 {
				term.Name, term.names = cmp.Or(term.Name, strings.TrimSpace(name)), append(term.names, words)
			}
		}
		terms = append(terms, term)
	}
	loaded.Store(texts, terms)
	return terms
}

// ByID finds a term by its section's name.
func ByID(texts *lessons.Store, id string) (Term, bool) {
	for _, term := range termsOf(texts) {
		if term.ID == id {
			return term, true
		}
	}
	return Term{}, false
}

// Named lists the terms that a text is a name of. A word may have several meanings.
func Named(texts *lessons.Store, text string) []Term {
	return named(termsOf(texts), split(text), word.isFormOf)
}

func named(terms []Term, words []word, same func(a, b word) bool) []Term {
	return slices.DeleteFunc(slices.Clone(terms), func(term Term) bool {
		return !slices.ContainsFunc(term.names, func(name []word) bool { return slices.EqualFunc(words, name, same) })
	})
}

// Find answers a question about some words: it tries them as a name, as one
// with a slip, as holding names, and last as a part of one.
func Find(texts *lessons.Store, text string) []Term {
	terms, words := termsOf(texts), split(arguments.ReplaceAllString(text, "$1"))
	if found := named(terms, words, word.isFormOf); len(found) > 0 || len(words) == 0 {
		return found
	}
	if found := named(terms, words, word.isSlipFor); len(found) > 0 {
		return found
	}
	if found := Mentioned(texts, text); len(found) > 0 {
		return found
	}
	return slices.DeleteFunc(slices.Clone(terms), func(term Term) bool {
		return !slices.ContainsFunc(term.names, func(name []word) bool {
			return !slices.ContainsFunc(words, func(w word) bool { return len(w.text) < 8 || !slices.ContainsFunc(name, w.isFormOf) })
		})
	})
}

// Mentioned lists the terms that a text uses. Those with longer names come
// first, since they are the likelier to be unknown.
func Mentioned(texts *lessons.Store, text string) []Term {
	type mention struct {
		Term
		size int
	}
	var found []mention
	for words := split(text); len(words) > 0; {
		best, length := longestAt(termsOf(texts), words)
		if length > 0 && !slices.ContainsFunc(found, func(m mention) bool { return m.ID == best.ID }) {
			found = append(found, mention{best, len(best.Name)})
		}
		words = words[max(length, 1):]
	}
	slices.SortStableFunc(found, func(a, b mention) int { return cmp.Compare(b.size, a.size) })
	terms := make([]Term, len(found))
	for i, each := range found {
		terms[i] = each.Term
	}
	return terms
}

// longestAt passes over a sign, and a name such as «ЕСЛИ», which in running text
// is most often an everyday word.
func longestAt(terms []Term, words []word) (best Term, length int) {
	for _, term := range terms {
		for _, name := range term.names {
			isWeak := len(name) == 1 && everyday.MatchString(name[0].text)
			if !isWeak && len(name) > length && len(name) <= len(words) && slices.EqualFunc(words[:len(name)], name, word.isFormOf) {
				best, length = term, len(name)
			}
		}
	}
	return best, length
}

var (
	everyday = regexp.MustCompile(`^(\pL{1,2}|[^\pL\d]+|или|если|иначе|пока|дел|мин|конец)$`)
	// arguments follow the name of a function, as in «K(n)».
	arguments = regexp.MustCompile(`(\pL)\([^)]*\)?`)
	// A word may hold digits, as «W1» does. A run of signs is a word too.
	wordPattern = regexp.MustCompile(`[\pL\d_]+|[^\pL\d\s.,:;!?()«»"'—–-]+`)
)

func split(text string) []word {
	var words []word
	for _, each := range wordPattern.FindAllString(strings.ReplaceAll(strings.ToLower(text), "ё", "е"), -1) {
		words = append(words, word{each, stems(each)})
	}
	return words
}

// stems also drops the vowel that comes and goes, as in «остаток» and «остатка».
func stems(text string) []string {
	const shortest = 3
	all, letters := []string{text}, []rune(text)
	for cut := max(shortest, len(letters)-3); cut < len(letters); cut++ {
		if stem := string(letters[:cut]); russian.NominalEndings.Allow(stem, string(letters[cut:])) {
			all = append(all, stem)
		}
	}
	for _, stem := range all {
		if letters := []rune(stem); len(letters) > shortest && strings.ContainsRune("ое", letters[len(letters)-2]) {
			all = append(all, string(slices.Delete(letters, len(letters)-2, len(letters)-1)))
		}
	}
	return all
}

func (w word) isFormOf(other word) bool {
	return slices.ContainsFunc(w.stems, func(stem string) bool { return slices.Contains(other.stems, stem) })
}

func (w word) isSlipFor(other word) bool {
	const shortest = 5
	return w.isFormOf(other) || slices.ContainsFunc(w.stems, func(stem string) bool {
		return utf8.RuneCountInString(stem) >= shortest && slices.ContainsFunc(other.stems, func(meant string) bool {
			return edlib.OSADamerauLevenshteinDistance(stem, meant) == 1
		})
	})
}
