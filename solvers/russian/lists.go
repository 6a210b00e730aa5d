package russian

import "strings"

// Among reports whether a word is in a list that white space separates.
func Among(word, list string) bool {
	return anyListed(list, func(each string) bool { return each == word })
}

// StartsWithAny reports whether a word starts with one in such a list.
func StartsWithAny(word, list string) bool {
	return anyListed(list, func(prefix string) bool { return strings.HasPrefix(word, prefix) })
}

// anyListed goes by bytes, several times as fast as strings.FieldsSeq on Russian.
func anyListed(list string, fits func(string) bool) bool {
	from := 0
	for i := range len(list) + 1 {
		if i == len(list) || list[i] <= ' ' {
			if i > from && fits(list[from:i]) {
				return true
			}
			from = i + 1
		}
	}
	return false
}
