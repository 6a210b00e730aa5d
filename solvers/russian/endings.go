package russian

import "strings"

// nominalEnding reports an ending of a noun, a pronoun or an adjective, or none.
func nominalEnding(ending string) bool {
	switch ending {
	case "", "а", "я", "у", "ю", "е", "и", "ы", "о", "ь", "й", "ью", "ом", "ем", "ой", "ей", "ою", "ов", "ев",
		"ам", "ям", "ах", "ях", "ами", "ями":
		return true
	}
	return adjectiveEnding(ending)
}

func adjectiveEnding(ending string) bool {
	switch ending {
	case "ый", "ий", "ой", "ей", "ая", "яя", "ое", "ее", "ую", "юю", "ого", "его", "ому", "ему",
		"ым", "им", "ом", "ем", "ые", "ие", "ых", "их", "ыми", "ими":
		return true
	}
	return false
}

// verbalEnding reports what may follow a verb's root: a suffix, then the ending
// of a tense, a participle or a noun of action. It is generous, since it has
// only to tell a form of the verb from another word or two glued ones.
func verbalEnding(root, ending string) bool {
	ending = strings.TrimSuffix(strings.TrimSuffix(ending, "ся"), "сь")
	vowelRoot := strings.ContainsAny(root[max(len(root)-letter, 0):], "аяиеу")
	for _, suffix := range [...]string{"", "а", "я", "и", "е", "у", "ыва", "ива", "ава", "ова", "ля", "ле", "ну"} {
		if rest, ok := strings.CutPrefix(ending, suffix); ok && tenseEnding(rest, suffix != "" || vowelRoot) {
			return true
		}
	}
	return false
}

func tenseEnding(ending string, afterVowel bool) bool {
	switch ending {
	case "ть", "ти", "т", "ет", "еть", "ют", "ем", "ешь", "ете", "л", "ла", "ло", "ли", "я", "ь", "ьте", "ю", "и", "у":
		return true
	case "м", "шь", "те", "й", "йте", "в", "н", "на", "но", "ны":
		return afterVowel
	}
	for _, participle := range [...]string{"вш", "ющ", "щ", "нн", "ем"} {
		if rest, ok := strings.CutPrefix(ending, participle); ok && adjectiveEnding(rest) {
			return true
		}
	}
	rest, ok := strings.CutPrefix(ending, "ни")
	return ok && afterVowel && rest != "" && nominalEnding(rest)
}
