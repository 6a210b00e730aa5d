package russian

import (
	"hash/fnv"
	"math/bits"
	"strings"
)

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
	// spellings holds the stems end to end, and bounds where each begins, in four bytes.
	spellings, bounds []byte
	// used has a bit for each inflection that a stem has been given.
	used []uint8
	// index is a hash table of the stems' numbers plus one, in two bytes each.
	index []byte
}

// termSet holds the terms that a token is a form of, padded with zeros.
type termSet [6]int32

func termOf(stem int32, how inflection) int32 { return 1 + stem*int32(inflections) + int32(how) }

func stemOf(term int32) int32 { return (term - 1) / int32(inflections) }

func newVocabulary(stems []string, used []uint8) vocabulary {
	// The index stays at least half empty, and its size is a power of two.
	v := vocabulary{used: used, bounds: order.AppendUint32(nil, 0), index: make([]byte, 4<<bits.Len(uint(len(stems))))}
	for i, stem := range stems {
		v.spellings = append(v.spellings, stem...)
		v.bounds = order.AppendUint32(v.bounds, uint32(len(v.spellings)))
		order.PutUint16(v.slot(stem), uint16(i+1))
	}
	return v
}

func (v *vocabulary) stem(i int) []byte { return entry(v.spellings, v.bounds, i) }

// slot returns the place in the index where a stem is, or else would go.
func (v *vocabulary) slot(stem string) []byte {
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(stem)) // a hash never fails
	for at := hash.Sum32() >> 8; ; at++ {
		slot := v.index[2*at&uint32(len(v.index)-1):]
		if held := order.Uint16(slot); held == 0 || string(v.stem(int(held)-1)) == stem {
			return slot
		}
	}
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
		stem := int32(order.Uint16(v.slot(word[:cut]))) - 1
		if stem < 0 || word[cut:] == "ев" && strings.HasSuffix(word[:cut], "ч") { // «кучев» is «куче в»
			continue
		}
		for how := range inflections {
			if v.used[stem]&(1<<how) != 0 && n < len(set) && how.allows(word[:cut], word[cut:]) {
				set[n] = termOf(stem, how)
				n++
			}
		}
	}
	return set
}

func (how inflection) allows(stem, ending string) bool {
	switch how {
	case nominal:
		return nominalEnding(ending)
	case verbal:
		return verbalEnding(stem, ending)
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
