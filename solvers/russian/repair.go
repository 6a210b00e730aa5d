package russian

import (
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// letter is the length of a Russian letter in bytes.
	letter = 2
	// minSlip is the length in letters of the shortest word that a slip is mended to.
	minSlip = 6
	// longWord is the length in letters from which a slip is likelier than a lost space.
	longWord = 7
	// maxGlued is the length in letters of the longest word that is mended.
	maxGlued = 60
	// maxMended is how many unknown words are tried. A text with more is not
	// in the grammar's language, and would only cost time.
	maxMended = 60
)

// Vocabulary is the words of a grammar, in their normal spelling.
type Vocabulary interface {
	Knows(word string) bool
	// Alike reports two forms of one word.
	Alike(a, b string) bool
}

// Repair mends the words that a grammar does not know: it joins the halves of
// a broken word, parts glued words, and corrects a slip of one letter in a long
// word. A known word, or one in capitals or in Latin, is never changed, and a slip is never
// corrected into a numeral, a negation or a comparison.
func Repair(source string, tokens []Token, words Vocabulary) []Token {
	r := repairer{words, source}
	repaired := make([]Token, 0, len(tokens)+8)
	tried := 0
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		if !r.isUnknown(t) || inCapitals(t.Raw(source)) || inLatin(t.Raw(source)) {
			repaired = append(repaired, t)
			continue
		}
		var parts []string
		if tried++; tried <= maxMended && len(t.Text) <= maxGlued*letter {
			if whole, from := r.joinBack(repaired, t); from < len(repaired) {
				repaired = append(repaired[:from], whole)
				continue
			}
			if whole, last := r.joinOn(tokens, i); last > i {
				repaired, i = append(repaired, whole), last
				continue
			}
			parts = r.wordsFor(t.Text)
		}
		if parts == nil {
			parts = []string{t.Text}
		}
		repaired = appendParts(repaired, t, parts)
	}
	if tried == 0 {
		return tokens
	}
	for i, t := range repaired {
		// A mended numeral may go on from a whole one.
		if (t.Kind == Number || t.Kind == Ordinal) && isNumeral(t.Text) && multiple(t.Text) == 0 {
			repaired[i].Kind = Word
		}
	}
	return readNumerals(repaired)
}

func inCapitals(word string) bool { return word == strings.ToUpper(word) }

// inLatin reports variables, such as the x of «буквы x», which is no ending.
func inLatin(word string) bool { return !strings.ContainsFunc(word, isCyrillic) }

type repairer struct {
	Vocabulary
	source string
}

func (r repairer) isUnknown(t Token) bool {
	return t.Kind == Word && isCyrillicWord(t.Text) && !r.Knows(t.Text)
}

func (r repairer) isWord(word string) bool { return r.Knows(word) || isNumeral(word) }

// joinOn joins an unknown word to the next, as in «коли- чество», and returns
// the index of the last token used.
func (r repairer) joinOn(tokens []Token, i int) (Token, int) {
	last := i + 1
	if last < len(tokens) && tokens[last].Is("-") && !tokens[last].Spaced {
		last++
	}
	if last < len(tokens) {
		if whole, ok := r.join(tokens[i], tokens[last]); ok {
			return whole, last
		}
	}
	return tokens[i], i
}

// joinBack joins an unknown word to the one before, and returns that one's index.
func (r repairer) joinBack(before []Token, t Token) (Token, int) {
	first := len(before) - 1
	if first >= 0 && before[first].Is("-") && !before[first].Spaced {
		first--
	}
	if first >= 0 {
		if whole, ok := r.join(before[first], t); ok {
			return whole, first
		}
	}
	return t, len(before)
}

func (r repairer) join(first, last Token) (Token, bool) {
	fits := isCyrillicWord(first.Text) && isCyrillicWord(last.Text) && !last.Capital && !isVariable(first) && !isVariable(last)
	// In «букв «ей»» the quotation mark parts two words. The pieces of a glued word share one place.
	fits = fits && !strings.ContainsAny(r.source[min(first.End, last.Start):last.Start], `«»"“”„`)
	first.Kind, first.Text, first.End = Word, first.Text+last.Text, last.End
	return first, fits && r.isWord(first.Text)
}

// isVariable keeps «числа x» from becoming «числах».
func isVariable(t Token) bool { return len(t.Text) == letter && (t.Latin || t.Is("х")) }

// wordsFor returns the known words that an unknown one stands for, or nil.
func (r repairer) wordsFor(word string) []string {
	if distinct(word) {
		return nil
	}
	parts, meant := r.unglue(word), r.corrections(word)
	// A stray letter is likelier a slip than a word, but for a last «в».
	last := len(parts) - 1
	isSurelyGlued := parts != nil && (parts[last] == "в" || len(word) < longWord*letter && len(parts[last]) > letter)
	if len(meant) == 0 || isSurelyGlued {
		return parts
	}
	if slices.ContainsFunc(meant[1:], func(other string) bool { return !r.Alike(meant[0], other) }) {
		return nil
	}
	return meant[:1]
}

// unglue parts a word into the fewest known ones.
func (r repairer) unglue(word string) []string {
	best := make([][]string, len(word)/letter+1)
	for end := 1; end < len(best); end++ {
		for start := range end {
			before, part := best[start], word[start*letter:end*letter]
			if start > 0 && before == nil || best[end] != nil && len(before)+1 >= len(best[end]) {
				continue
			}
			if standsAlone(part) && r.isWord(part) {
				best[end] = append(slices.Clone(before), part)
			}
		}
	}
	parts := best[len(best)-1]
	// Short words spell too many longer ones by chance.
	if len(parts) > 2 && len(word) < len(parts)*len("ход") && !slices.ContainsFunc(parts, isNumeral) {
		return nil
	}
	return parts
}

// corrections returns the known words that are a letter away, or none if a
// slip could have made or lost a numeral, a negation or a comparison.
func (r repairer) corrections(word string) []string {
	if length := utf8.RuneCountInString(word); length < minSlip-1 || length > longestSlip {
		return nil
	}
	var meant []string
	for _, candidate := range edits(word) {
		switch {
		case !r.isWord(candidate):
		case isNumeral(candidate), delicate(candidate), strings.HasPrefix(candidate, "не") != strings.HasPrefix(word, "не"):
			return nil
		case len(candidate) >= minSlip*letter && !slices.Contains(meant, candidate):
			meant = append(meant, candidate)
		}
	}
	return meant
}

// longestSlip is the length in letters of the longest word that may hold a slip.
const longestSlip = 24

// edits lists the words with one letter changed, added, lost or swapped. The
// first letter stays: a change there is another prefix, and another meaning.
func edits(word string) []string {
	var all []string
	for at := letter; at <= len(word); at += letter {
		head, tail := word[:at], word[at:]
		for added := 'а'; added <= 'я'; added++ {
			all = append(all, head+string(added)+tail)
			if tail != "" {
				all = append(all, head+string(added)+tail[letter:])
			}
		}
		if tail != "" {
			all = append(all, head+tail[letter:])
		}
		if len(tail) >= 2*letter {
			all = append(all, head+tail[letter:2*letter]+tail[:letter]+tail[2*letter:])
		}
	}
	return all
}

func isCyrillicWord(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return isCyrillic(r)
}

// appendParts adds the words that t was mended to. They share its place.
func appendParts(tokens []Token, t Token, words []string) []Token {
	for _, word := range words {
		t.Text = word
		tokens = append(tokens, t)
		t.Spaced, t.Line, t.Capital = false, false, false
	}
	return tokens
}

// standsAlone keeps letters and abbreviations out of glued words.
func standsAlone(part string) bool {
	switch part {
	case "в", "и", "у", "с", "а", "не", "на", "из", "за", "по", "до", "от", "во", "но", "то", "он", "их", "ее", "бы":
		return true
	}
	return len(part) > len("не")
}

// delicate reports a comparison, a negation or a word that holds a number.
func delicate(word string) bool {
	return StartsWithAny(word, "больш более меньш менее равн ровн превы четн нечет кратн некратн "+
		"нельз невоз никак никог удво удва утро утра учетв упят")
}

// distinct reports a real word that is a letter away from, or made up of,
// words that statements use, and that means something else.
func distinct(word string) bool {
	return StartsWithAny(word, "добр разн черн честн кратк устро усво поигр удел поруч обня добив правы прост несколь "+
		"переда перед подряд вместо вместе затем зато потом иначе пока сторон наход уход заход доход поход выход "+
		"вход сход собра выбра избра сбав отбав вычис побег повер половин удачн отним")
}
