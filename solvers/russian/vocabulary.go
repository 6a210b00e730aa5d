package russian

import "strings"

// inflection says which endings a pattern's word takes.
type inflection uint8

const (
	exact inflection = iota
	nominal
	verbal
	inflections
)

// maxEnding is the length in bytes of the longest ending.
const maxEnding = len("ывающимися")

// vocabulary numbers the words and stems of a grammar. A term is a stem with
// one of its inflections; no term is 0.
type vocabulary struct {
	stems map[string]int32
	// used has a bit for each inflection that a stem has been given.
	used []uint8
	// listed has the stems in the order of their numbers.
	listed []string
}

// termSet holds the terms that a token is a form of, padded with zeros.
type termSet [6]int32

func termOf(stem int32, how inflection) int32 { return 1 + stem*int32(inflections) + int32(how) }

func (v *vocabulary) add(text string, how inflection) int32 {
	stem, ok := v.stems[text]
	if !ok {
		stem = int32(len(v.used))
		v.stems[text], v.used, v.listed = stem, append(v.used, 0), append(v.listed, text)
	}
	v.used[stem] |= 1 << how
	return termOf(stem, how)
}

func (v *vocabulary) terms(t Token) termSet {
	if t.Kind == Super || t.Kind == Sub {
		return termSet{}
	}
	return v.lookUp(t.Text)
}

func (v *vocabulary) lookUp(word string) (set termSet) {
	n := 0
	// A Russian letter takes two bytes.
	for cut := len(word); cut > 0 && cut >= len(word)-maxEnding; cut -= 2 {
		stem, ok := v.stems[word[:cut]]
		if !ok || word[cut:] == "ев" && strings.HasSuffix(word[:cut], "ч") { // «кучев» is «куче в»
			continue
		}
		for how := range inflections {
			if v.used[stem]&(1<<how) != 0 && n < len(set) && how.allows(word[cut:]) {
				set[n] = termOf(stem, how)
				n++
			}
		}
	}
	return set
}

func (how inflection) allows(ending string) bool {
	switch how {
	case nominal:
		return nominalEnding(ending)
	case verbal:
		return verbalEnding(ending)
	default:
		return ending == ""
	}
}

// knows reports a word of the grammar or a numeral.
func (v *vocabulary) knows(word string) bool {
	return v.lookUp(word)[0] != 0 || isNumeral(word)
}

func isNumeral(word string) bool {
	kind, _, _ := numeral(word)
	return kind != Word || multiple(word) > 0
}
