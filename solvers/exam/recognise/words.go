package recognise

import (
	"strings"
	"unicode"
)

// words drops numbers and signs, which say little about the topic.
func words(text string) []string {
	return strings.FieldsFunc(strings.ReplaceAll(strings.ToLower(text), "ё", "е"), func(r rune) bool { return !unicode.IsLetter(r) })
}
