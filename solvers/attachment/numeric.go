package attachment

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// withOldTitle lets a file of numbers through whatever the encoding of its title,
// which no task needs: each byte that is not UTF-8 becomes U+FFFD. Any other
// text is left as it is.
func withOldTitle(text string) string {
	const longestTitle = 300
	if utf8.ValidString(text) {
		return text
	}
	isWord := func(r rune) bool { return r == utf8.RuneError || unicode.IsLetter(r) }
	last := strings.LastIndexFunc(text, isWord)
	length := strings.IndexByte(text[last:], '\n')
	if last > longestTitle || length < 0 || !strings.ContainsFunc(text[last+length:], unicode.IsDigit) {
		return text
	}
	return string([]rune(text[:last+1])) + text[last+1:]
}
