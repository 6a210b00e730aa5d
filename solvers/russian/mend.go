package russian

import (
	"slices"
	"strings"
	"unicode/utf8"
)

const (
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

// Mend repairs the words that the grammar does not know: it joins the halves
// of a broken word, parts glued words, and corrects a slip of one letter in a
// long word. A known word is never changed, and a slip is never corrected into
// a numeral, a negation or a comparison. The tokens passed in are not changed.
func (g *Grammar[T]) Mend(tokens []Token) []Token { return g.vocabulary.mend(tokens) }

// Knows reports whether a word, in its normal spelling, is in some phrase or is a numeral.
func (g *Grammar[T]) Knows(word string) bool { return g.vocabulary.knows(word) }

func (v *vocabulary) unknown(t Token) bool {
	return t.Kind == Word && t.Text[0] >= utf8.RuneSelf && v.lookUp(t.Text)[0] == 0
}

func (v *vocabulary) mend(tokens []Token) []Token {
	if !slices.ContainsFunc(tokens, v.unknown) {
		return tokens
	}
	mended := make([]Token, 0, len(tokens)+8)
	tried := 0
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		if whole, last := v.rejoin(tokens, i); last > i {
			mended, i = append(mended, whole), last
			continue
		}
		if v.unknown(t) && tried < maxMended && len(t.Text) <= maxGlued*letter {
			tried++
			if words := v.repair(t.Text); words != nil {
				mended = appendParts(mended, t, words)
				continue
			}
		}
		mended = append(mended, t)
	}
	for i, t := range mended {
		// A mended numeral may go on from a whole one.
		if (t.Kind == Number || t.Kind == Ordinal) && isNumeral(t.Text) && multiple(t.Text) == 0 {
			mended[i].Kind = Word
		}
	}
	return readNumerals(mended)
}

// rejoin joins «коли- чество», and returns the index of the last token used.
func (v *vocabulary) rejoin(tokens []Token, i int) (Token, int) {
	first, last := tokens[i], i+1
	if last < len(tokens) && tokens[last].Is("-") && !tokens[last].Spaced {
		last++
	}
	if last >= len(tokens) || !isCyrillicWord(first.Text) || !isCyrillicWord(tokens[last].Text) ||
		!v.unknown(tokens[last]) && !v.unknown(first) || tokens[last].Capital || !v.knows(first.Text+tokens[last].Text) {
		return first, i
	}
	first.Kind, first.Text, first.End = Word, first.Text+tokens[last].Text, tokens[last].End
	return first, last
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

// repair returns the known words that an unknown one stands for, or nil.
func (v *vocabulary) repair(word string) []string {
	if distinct(word) {
		return nil
	}
	if meant := v.soundsLike(word); meant != "" {
		return []string{meant}
	}
	parts, meant := v.unglue(word), v.corrections(word)
	// A stray letter is likelier a slip than a word, but for a last «в».
	switch {
	case len(meant) == 0, parts != nil && parts[len(parts)-1] == "в", parts != nil && len(word) < longWord*letter && len(parts[len(parts)-1]) > letter:
		return parts
	case v.oneWord(meant):
		return meant[:1]
	}
	return nil // Cover may still tell by the sense
}

// soundsLike returns the one known word that is spelt otherwise but sounds the same, or "".
func (v *vocabulary) soundsLike(word string) string {
	if len(word) < (minSlip-1)*letter {
		return ""
	}
	meant := ""
	for _, swap := range [...][2]string{
		{"а", "о"}, {"о", "а"}, {"е", "и"}, {"и", "е"}, {"й", "и"}, {"ы", "и"}, {"ово", "ого"}, {"ево", "его"},
		{"ца", "тся"}, {"цца", "тся"}, {"нн", "н"}, {"лл", "л"}, {"щ", "ш"},
	} {
		for at := letter; at < len(word); at += letter {
			if !strings.HasPrefix(word[at:], swap[0]) {
				continue
			}
			switch candidate := word[:at] + swap[1] + word[at+len(swap[0]):]; {
			case v.lookUp(candidate)[0] == 0:
			case meant != "", delicate(candidate), isNumeral(candidate), strings.HasPrefix(candidate, "не") != strings.HasPrefix(word, "не"):
				return ""
			default:
				meant = candidate
			}
		}
	}
	return meant
}

// unglue parts a word into the fewest known ones.
func (v *vocabulary) unglue(word string) []string {
	best := make([][]string, len(word)/2+1)
	for end := 2; end <= len(word); end += 2 {
		for start := 0; start < end; start += 2 {
			before, part := best[start/2], word[start:end]
			if start > 0 && before == nil || best[end/2] != nil && len(before)+1 >= len(best[end/2]) {
				continue
			}
			if standsAlone(part) && v.knows(part) {
				best[end/2] = append(slices.Clone(before), part)
			}
		}
	}
	parts := best[len(word)/2]
	// Short words spell too many longer ones by chance.
	if len(parts) > 2 && len(word) < len(parts)*len("ход") && !slices.ContainsFunc(parts, isNumeral) {
		return nil
	}
	return parts
}

// standsAlone keeps letters and abbreviations out of glued words.
func standsAlone(part string) bool {
	switch part {
	case "в", "и", "у", "с", "а", "не", "на", "из", "за", "по", "до", "от", "во", "но", "то", "он", "их", "ее", "бы":
		return true
	}
	return len(part) > len("не")
}

// corrections returns the known words that are a letter away, or none if a
// slip could have made or lost a numeral, a negation or a comparison.
func (v *vocabulary) corrections(word string) []string {
	if len(word) < (minSlip-1)*letter || len(word) > maxGlued*letter || distinct(word) {
		return nil
	}
	var meant []string
	for _, candidate := range v.slips(word) {
		switch {
		case isNumeral(candidate):
			return nil
		case v.lookUp(candidate)[0] == 0 || len(candidate) < minSlip*letter || slices.Contains(meant, candidate):
		case delicate(candidate) || strings.HasPrefix(candidate, "не") != strings.HasPrefix(word, "не"):
			return nil
		default:
			meant = append(meant, candidate)
		}
	}
	return meant
}

// oneWord reports that all the words are forms of one of the first word's terms.
func (v *vocabulary) oneWord(words []string) bool {
	first := v.lookUp(words[0])
	return !slices.ContainsFunc(words[1:], func(word string) bool {
		terms := v.lookUp(word)
		return !slices.ContainsFunc(terms[:], func(term int32) bool { return term != 0 && slices.Contains(first[:], term) })
	})
}

// slips lists the words with one letter changed, added, lost or swapped that
// begin with a stem. The first letter stays: a change there is another prefix,
// and another meaning.
func (v *vocabulary) slips(word string) []string {
	var found []string
	for i := range v.used {
		stem, same := v.stem(i), 0
		for same+letter <= min(len(word), len(stem)) && word[same] == stem[same] && word[same+1] == stem[same+1] {
			same += letter
		}
		switch {
		case same == 0:
		case same+letter <= len(stem):
			found = appendEdits(found, word, same, string(stem[same:same+letter]), string(stem[same:]))
		case v.used[i] != 1<<exact && len(word)-same <= len("ается") && same > 2*letter, len(word)-same == letter:
			for at := same; at <= len(word); at += letter {
				for added := range strings.FieldsSeq("а в е и й л м н о с т у х ы ь ю я") {
					found = appendEdits(found, word, at, added, "")
				}
			}
		}
	}
	return found
}

// letter is the length of a Russian letter in bytes.
const letter = 2

// appendEdits adds the edits at one place after which the word goes on with want.
func appendEdits(found []string, word string, at int, added, want string) []string {
	try := func(middle string, from int) {
		rest := word[from:]
		if len(want) <= len(middle) && strings.HasPrefix(middle, want) || strings.HasPrefix(want, middle) && strings.HasPrefix(rest, want[len(middle):]) {
			found = append(found, word[:at]+middle+rest)
		}
	}
	try(added, at)
	if at+letter <= len(word) {
		try(added, at+letter)
		try("", at+letter)
	}
	if at+2*letter <= len(word) && word[at+letter:at+2*letter] == added {
		try(added+word[at:at+letter], at+2*letter)
	}
	return found
}

// delicate reports a comparison, a negation or a word that holds a number.
func delicate(word string) bool {
	return StartsWithAny(word, "больш более меньш менее равн ровн превы четн нечет кратн некратн нельз невоз никак никог удво удва утро утра учетв упят")
}

// distinct reports a real word that is a letter away from, or made up of,
// words that statements use, and that means something else.
func distinct(word string) bool {
	return StartsWithAny(word, "добр разн черн честн кратк устро усво поигр удел поруч обня добив правы прост несколь "+
		"переда перед подряд вместо вместе затем зато потом иначе пока сторон наход уход заход доход поход выход "+
		"вход сход собра выбра избра сбав отбав вычис побег повер половин удачн отним")
}
